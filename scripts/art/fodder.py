"""The three kinds of fodder. Each is painted facing up the sheet, about its own (0, 0)."""

from functools import partial

from scripts.art.bugs import FOUR_STEPS, HEADINGS, body, core, frames
from scripts.art.kit.colors import BONE, CHITIN, HOT, PINK, WHITE
from scripts.art.kit.shapes import circle, ellipse, line, polygon
from scripts.art.kit.sheet import Sheet

SPRITE_FOLDER = "fodder"
SIDE = 13


def mite(sheet: Sheet, step: int) -> None:
    """A bead on scurrying legs."""
    for side in sheet.both_sides():
        stride = step * side
        sheet.fill(line((2, -1), (4.4, -1.8 + stride), width=1.05), PINK)
        sheet.fill(line((2, 1.4), (4, 3 - stride), width=1.05), HOT)
    body(sheet, circle(0, -3, 1.7), BONE, 0.3)
    body(sheet, ellipse(0, 0.5, 2.9, 3.2))
    core(sheet, circle(0, 0.4, 0.8))


def midge(sheet: Sheet, step: int) -> None:
    """A spark between three whirling blades."""
    for blade in range(3):
        with sheet.at(0, 0, blade * 120 + step * 30):
            sheet.fill(line((0, -2), (1, -4), (2.4, -4), width=1.3), BONE[4])
    body(sheet, circle(0, 0, 2.9))
    core(sheet, circle(0, 0, 0.8))


def locust(sheet: Sheet, step: int) -> None:
    """An arrowhead, with swept wings that beat."""
    for _ in sheet.both_sides():
        wing = polygon((0.5, -3), (4.6 + step * 0.8, 2.6 - step * 1.2), (3, 3.6), (0.5, 1))
        body(sheet, wing, CHITIN, 0.35)
        sheet.fill(line((1.4, -2), (4.4 + step * 0.7, 2.4 - step * 1.2), width=1.05), PINK)
    body(sheet, ellipse(0, -0.4, 2, 4.4))
    sheet.fill(ellipse(0, -1, 0.9, 1.7), WHITE)


PICTURES = {"midge": partial(frames, midge, SIDE, range(4), [0])}
for bug in (mite, locust):
    PICTURES[bug.__name__] = partial(frames, bug, SIDE, FOUR_STEPS, HEADINGS[:1])
    PICTURES[f"{bug.__name__}_turning"] = partial(frames, bug, SIDE, FOUR_STEPS, HEADINGS)
