"""The bugs that have roles. Each is painted facing up the sheet, about its own (0, 0)."""

from functools import partial

from scripts.art.bugs import FOUR_STEPS, HEADINGS, body, core, eyes, frames, limb, part
from scripts.art.kit.colors import BONE, CHITIN, FLESH, HOT, PINK, WHITE
from scripts.art.kit.shapes import circle, ellipse, line, polygon, rod, star, tube
from scripts.art.kit.sheet import Sheet

SPRITE_FOLDER = "roles"


def sentry(sheet: Sheet, step: int) -> None:
    """A shut eye between horns. The game draws it open."""
    for angle in (45, 135, 225, 315):
        with sheet.at(0, 0, angle + step * 5):
            body(sheet, rod((0, -4, 2.2), (0, -10, 0.5)), BONE, 0.34)
    body(sheet, (circle(0, 4.4, 9.6) & circle(0, -4.4, 9.6)) | circle(0, 0, 5.6), tone=0.2)
    sheet.fill(ellipse(0, -0.6, 4.4, 3), PINK)
    sheet.fill(ellipse(-0.6, -1.6, 2.2, 1.1), WHITE)
    sheet.fill(line((-5, 0), (-2, 1.8), (2, 1.8), (5, 0), width=1.1), FLESH[1])


def slug(sheet: Sheet, step: int) -> None:
    """A snail's coil, on a foot with two eye stalks."""
    body(sheet, tube((0, -4.6, 2.6), (0, 1, 3.6), (step * 1.4, 9, 0.7)), tone=0.26)
    for side in sheet.both_sides():
        tip = 3.6 + step * side * 0.6, -8.2
        sheet.fill(line((1, -5), tip, width=1.1), HOT)
        sheet.fill(circle(*tip, 1.2), WHITE)
    sheet.solid(circle(0, 1.4, 5.6), BONE, tone=0.32, outline=FLESH[2], gloss=False)
    coil = (0, 1.4), (1.6, 0.4), (0, -1.4), (-2.8, 0.6), (-1.6, 4.2), (2.4, 4.2), (4.4, 1)
    sheet.fill(tube(*((x, y, 0.62) for x, y in coil)), HOT)


def mantis(sheet: Sheet, step: int) -> None:
    """Thin, behind two raised scythes."""
    for side in sheet.both_sides():
        limb(sheet, (1, 2), (4.6, 3 + step * side * 0.7), (5.6, 6.4))
        sheet.fill(line((1, -1), (6.4, 0), width=1.7), HOT)
        with sheet.at(6.6, 0, step * 9):
            body(sheet, tube((0, 0, 1.5), (0.4, -4.6, 1.7), (-2.8, -8.6, 0.4)), BONE, 0.42)
    body(sheet, rod((0, -2, 1.4), (0, 4, 2.7), (0, 8.6, 0.8)), tone=0.2)
    core(sheet, ellipse(0, 4, 0.7, 1.7))
    body(sheet, polygon((-3.2, -5.4), (3.2, -5.4), (0, -1)), tone=0.3)
    eyes(sheet, 2, -4.8)


def mimic(sheet: Sheet, step: int) -> None:
    """The ship's own arrowhead, grown out of flesh, with a feeler for its flame."""
    sheet.fill(line((0, 3), (step * 1.3, 6), (-step * 1.3, 8.4), width=1.2), PINK)
    hull = polygon(
        (0, -8.8), (3, -2), (7.8, 4 + step * 0.6), (7, 7), (2.4, 3.8), (0, 4.6)
    ).symmetric()
    hull |= polygon((-2, -3), (2, -3), (2, 4), (-2, 4))
    body(sheet, hull, tone=0.22)
    for _ in sheet.both_sides():
        sheet.fill(line((4, 0.6), (7, 4.6 + step * 0.6), (7, 6.4), width=1.4), BONE[4])
    sheet.fill(line((0, -8), (0, -5), width=1.2), BONE[4])
    core(sheet, ellipse(0, 0, 1.2, 2))


def leech(sheet: Sheet, step: int) -> None:
    """A round mouth of teeth, on a banded body that wriggles."""
    spine = (0, -3, 2.8), (step * 1.8, 1.4, 3.5), (-step * 0.6, 5.4, 2.6), (-step * 3, 8, 1)
    worm = tube(*spine)
    body(sheet, worm, tone=0.24)
    for y in (1.4, 4.6):
        sheet.fill(worm & line((-6, y), (6, y), width=1.05), PINK)
    part(sheet, circle(0, -4, 4.5), tone=0.3)
    sheet.fill(circle(0, -4, 3.3), WHITE)
    sheet.fill(star(0, -4, 3.1, 1.3 + abs(step) * 0.5, 4, 45), FLESH[1])


def crystal(sheet: Sheet, step: int) -> None:
    """A cut gem on six legs. A glint goes round its facets."""
    for side in sheet.both_sides():
        for y in (-3.4, 0, 3.4):
            limb(sheet, (3, y * 0.6), (7, y * 1.3), (8, y * 1.7 + step % 2 * side))
    corners = [(0, -9.4), (6, 0), (0, 9.4), (-6, 0)]
    for facet, shade in enumerate((3, 2, 3, 4)):
        face = polygon((0, 0), corners[facet], corners[(facet + 1) % 4]).grown(0.3)
        sheet.fill(face, FLESH[shade])
    sheet.fill(line(corners[step], corners[(step + 1) % 4], width=1.2), WHITE)
    core(sheet, polygon((0, -3.6), (2, 0), (0, 3.6), (-2, 0)))


def shielder(sheet: Sheet, step: int) -> None:
    """A jellyfish, with a bell of bone."""
    for number, x in enumerate((-5, -1.8, 1.8, 5)):
        sway = step * (-1) ** number * 0.9
        limb(sheet, (x, 0), (x + sway, 4), (x - sway, 8 - abs(x) * 0.3))
    bell = ellipse(0, 0, 7.4 + step * 0.5, 8 - step * 0.5) & polygon(
        (-9, -9), (9, -9), (9, 0), (-9, 0)
    )
    body(sheet, bell, BONE, 0.34)
    body(sheet, rod((-6.6, 0.4, 1.5), (6.6, 0.4, 1.5)), tone=0.3)
    sheet.fill(circle(0, -3.4, 3), HOT)
    core(sheet, circle(0, -3.4, 1.2))


def flea(sheet: Sheet, step: int) -> None:
    """Small, between knees that stand higher than its head."""
    for _ in sheet.both_sides():
        knee = 6.2, -4.6 + step * 0.8
        sheet.fill(line(knee, (6.4, 4.6), (7.6, 5.6), width=1.15), BONE[4])
        body(sheet, rod((2, 2.4, 2), (*knee, 1.1)), tone=0.3)
    body(sheet, circle(0, -3.2, 2.3), CHITIN, 0.34)
    part(sheet, ellipse(0, 1.6, 3.4, 4))
    core(sheet, circle(0, 1.6, 1.3))
    eyes(sheet, 1.1, -3.6)


def flea_leaping(sheet: Sheet, step: int) -> None:
    """Nearer the eye, and so larger, with its legs thrown back."""
    for _ in sheet.both_sides():
        sheet.fill(line((5, 4), (4 + step, 9.6), width=1.2), BONE[4])
        body(sheet, rod((2, -1, 2.2), (5.2, 4.4, 1.1)), tone=0.3)
        limb(sheet, (2, -5), (5, -7), (5.6, -9))
    body(sheet, circle(0, -6.6, 2.8), CHITIN, 0.34)
    part(sheet, ellipse(0, -1, 4.2, 5))
    core(sheet, circle(0, -1, 1.7))
    eyes(sheet, 1.3, -7.2)


def antlion(sheet: Sheet, step: int) -> None:
    """A bristling wedge, behind jaws that close into a ring."""
    for _ in sheet.both_sides():
        for y in (2.6, 5.2, 7.4):
            sheet.fill(line((2, y - 1), (9.4 - y * 0.6, y + 0.8), width=1.05), PINK)
        with sheet.at(2, -0.6, step * 8):
            jaw = tube((0, 0, 1.5), (3.6, -2.6, 1.4), (3, -6.6, 1.1), (-0.4, -8.4, 0.5))
            body(sheet, jaw | line((3.4, -4), (1, -4), width=1.05), BONE, 0.42)
    body(sheet, rod((0, 3.4, 4.6), (0, 7.4, 1.8)), tone=0.2)
    body(sheet, ellipse(0, -0.4, 3.4, 1.9), CHITIN, 0.36)
    core(sheet, ellipse(0, 4.2, 1.5, 1.3))
    eyes(sheet, 1.6, -0.8)


SIDE = 23
PICTURES = {
    "sentry": partial(frames, sentry, SIDE, FOUR_STEPS, [0]),
    "crystal": partial(frames, crystal, SIDE, range(4), [0]),
    "shielder": partial(frames, shielder, SIDE, FOUR_STEPS, [0]),
}
for bug in (slug, mantis, mimic, leech, flea, flea_leaping, antlion):
    PICTURES[bug.__name__] = partial(frames, bug, SIDE, FOUR_STEPS, HEADINGS[:1])
    PICTURES[f"{bug.__name__}_turning"] = partial(frames, bug, SIDE, FOUR_STEPS, HEADINGS)
