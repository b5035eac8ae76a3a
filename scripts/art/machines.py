"""Machines that pay, which are faceted steel round a gold diamond; and the heads of shots."""

from functools import partial

from scripts.art.bugs import frames
from scripts.art.kit.colors import GOLD, HULL, INK, METAL, PLASMA
from scripts.art.kit.shapes import box, circle, polygon, star
from scripts.art.kit.sheet import Sheet

SPRITE_FOLDER = ""


def diamond(sheet: Sheet, radius: float, shine: float) -> None:
    """Four facets, and a white middle of radius `shine`."""
    sheet.fill(star(0, 0, radius + 1, (radius + 1) * 0.707, 4), INK)
    for angle, shade in ((0, 3), (90, 2), (180, 3), (270, 4)):
        with sheet.at(0, 0, angle):
            sheet.fill(polygon((-0.1, 0.1), (-0.1, -radius), (radius, 0.1)), GOLD[shade])
    sheet.fill(star(0, 0, shine, shine * 0.5, 4), GOLD[5])


def generator(sheet: Sheet, step: int) -> None:
    sheet.solid(star(0, 0, 10.2, 9.45, 8, 22.5), HULL, bevel=2.5, tone=0.02, gloss=False)
    for quarter in range(4):
        with sheet.at(0, 0, quarter * 90):
            sheet.solid(box(-2, -10, 5, 3), METAL, bevel=1, tone=0.3, outline=None)
        with sheet.at(0, 0, quarter * 90 + 45):
            sheet.fill(box(-1, -7.4, 3, 2), GOLD[4 if quarter == step else 1])
    diamond(sheet, 6.5, 2.4 + abs(step - 2) * 0.9)


def crate(sheet: Sheet, step: int) -> None:
    sheet.solid(box(-6, -6, 13, 13, 2), GOLD, bevel=2, tone=0.08, gloss=False)
    sheet.fill(box(-4, -4, 9, 9), GOLD[1])
    diamond(sheet, 4.5, 1.5 + step)


def shot(radius: int) -> Sheet:
    """It is light, so it has no outline."""
    sheet = Sheet(2 * radius + 1, 2 * radius + 1)
    sheet.fill(star(radius, radius, radius + 0.6, radius * 0.72, 4), PLASMA[3])
    sheet.fill(circle(radius, radius, radius * 0.55), PLASMA[4])
    return sheet


PICTURES = {
    "bullet": partial(shot, 2),
    "big_bullet": partial(shot, 4),
    "generator": partial(frames, generator, 23, range(5), [0]),
    "crate": partial(frames, crate, 15, range(3), [0]),
}
