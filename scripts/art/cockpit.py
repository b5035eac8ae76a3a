"""The pilot in the cockpit, face on. The opening and the ending both use it."""

import numpy as np

from scripts.art.kit.colors import (
    COBALT,
    CYAN,
    FIRE,
    FLESH,
    GLASS,
    GOLD,
    HOT,
    HULL,
    INK,
    METAL,
    PINK,
    WHITE,
)  # fmt: skip
from scripts.art.kit.pixels import shrunk
from scripts.art.kit.shapes import (
    box,
    circle,
    curve,
    ellipse,
    lettering,
    line,
    polygon,
    rod,
    tube,
    union,
)
from scripts.art.kit.sheet import Sheet

VISOR = box(-26, -12, 53, 33, 14).melted(ellipse(0, 12, 17, 12), 4)


def cockpit() -> Sheet:
    """The canopy's frame, the seat, and a blank panel on the right."""
    sheet = Sheet(320, 140)
    with sheet.at(130, 0):
        for _ in sheet.both_sides():
            sheet.solid(tube((60, -6, 4), (106, 36, 5), (128, 112, 7)), METAL, bevel=3, tone=0.05)
            for x, y in ((80, 9), (100, 29), (113, 55), (121, 83)):
                sheet.solid(circle(x, y, 1.4), METAL, tone=0.4)
        sheet.solid(ellipse(0, -10, 110, 17), METAL, bevel=3)
        wall = polygon((0, 84), (70, 88), (120, 104), (200, 104), (200, 150), (0, 150)).symmetric()
        sheet.solid(wall, METAL, bevel=3, tone=-0.22)
        sheet.solid(box(-44, 16, 89, 130, 20), METAL, bevel=9, tone=-0.1, shadow=4)
        for _ in sheet.both_sides():
            sheet.solid(box(36, 44, 14, 60, 6), COBALT, tone=-0.26, gloss=False)
            hose = tube((50, 98, 3), (70, 100, 3), (84, 118, 3), (82, 144, 3))
            sheet.solid(hose, METAL, bumps=np.sin(sheet.x + sheet.y) * 0.9, tone=0.1)
    for number in range(5):
        sheet.solid(box(226 + number * 7, 124, 4, 3), COBALT if number % 3 else FLESH, tone=0.2)
    _panel(sheet)
    return sheet


def _panel(sheet: Sheet) -> None:
    sheet.solid(rod((268, 104, 6), (280, 144, 8)), METAL)
    sheet.solid(box(212, 26, 100, 82, 6), METAL, bevel=3, tone=0.14, shadow=4)
    screen = box(218, 32, 88, 62, 3)
    sheet.outline(screen)
    sheet.shade(screen, GLASS, 0.05 + 0.1 * (sheet.y % 2), 0)
    stripes = sheet.mask(box(219, 98, 52, 5))
    sheet.fill(stripes, INK)
    sheet.fill(stripes & ((sheet.x + sheet.y) % 8 < 4), GOLD[2])
    for x in (281, 290, 299):
        sheet.solid(circle(x, 100, 2.6), METAL, tone=0.3)


def pilot() -> Sheet:
    sheet = Sheet(124, 126)
    with sheet.at(62, 42):
        _suit(sheet)
        for _ in sheet.both_sides():
            sheet.solid(rod((35, -2, 1.2), (39, -26, 0.7)), METAL, tone=0.3)
            sheet.solid(box(29, -8, 11, 26, 5), COBALT, tone=0.05)
        shell = circle(0, -2, 34).melted(ellipse(0, 20, 25, 17), 6)
        sheet.solid(shell, HULL, tone=0.14, rim=PINK, shadow=5)
        stripe = (box(-5, -40, 11, 30) | box(8, -40, 2, 30).symmetric()) & shell
        sheet.shade(stripe, COBALT, 0.8 - (sheet.y - 8) / 60 - (sheet.x - 56) / 60)
        sheet.solid(VISOR.grown(2.6), METAL, bevel=2, tone=0.1)
        _visor(sheet)
        sheet.solid(box(-9, 28, 19, 9, 3), METAL, bevel=2, tone=0.12)
        sheet.fill(union(box(x, 30, 1, 5) for x in range(-6, 7, 3)), INK)
    return sheet


def _suit(sheet: Sheet) -> None:
    for _ in sheet.both_sides():
        sheet.solid(rod((44, 58, 12), (49, 90, 11)), COBALT, tone=-0.12, gloss=False)
    sheet.solid(box(-38, 38, 77, 70, 18), COBALT, bevel=14, tone=-0.08, gloss=False, shadow=2)
    for _ in sheet.both_sides():
        sheet.solid(ellipse(42, 52, 17, 12, 32), HULL, tone=0.1, rim=PINK, shadow=3)
        sheet.solid(line((25, 42), (20, 64), (6, 80), width=7), METAL, bevel=1.5, shadow=2)
        sheet.solid(box(17, 56, 9, 6, 1), HULL, bevel=1.5)
    sheet.solid(circle(0, 80, 8), HULL, bevel=3, shadow=2)
    sheet.solid(circle(0, 80, 3.5), COBALT, tone=0.3)
    sheet.solid(ellipse(0, 38, 27, 10), METAL, bevel=4, tone=0.14, shadow=3)


def _visor(sheet: Sheet) -> None:
    glass = sheet.mask(VISOR)
    sheet.shade(glass, GLASS, (sheet.y - 34) / 62, 0.9)
    sheet.fill(sheet.mask(VISOR.grown(-1) - VISOR.moved(-2, -2.5)), GLASS[3])
    sheet.fill(tube((-22, 3, 0.6), (-19, -5, 1.6), (-10, -8.5, 0.6)), CYAN)
    sheet.fill(circle(-19, -5, 1.2), WHITE)
    sheet.outline(shrunk(glass))


def eyes() -> list[Sheet]:
    """Ahead, at the lever, at the panel, and smiling."""
    frames = [Sheet(36, 24) for _ in range(4)]
    for sheet, look in zip(frames, (0, -2.4, 2.4, None), strict=True):
        for x in (9, 26):
            if look is None:
                sheet.fill(tube((x - 5, 15, 0.9), (x, 10, 1.4), (x + 5, 15, 0.9)), WHITE)
                continue
            white = ellipse(x, 14, 5.4, 7 if look else 5.4)
            sheet.fill(white, HULL[3])
            sheet.fill(white & white.moved(0, 2), WHITE)
            sheet.fill(ellipse(x + look, 14, 2.6, 3.4), INK)
            sheet.fill(box(round(x + look) - 1, 12, 1, 2), WHITE)
            inward = 1 if x < 18 else -1
            worry = 1.5 if look else -1.5
            sheet.fill(
                line((x - 4 * inward, 4 + worry), (x + 4 * inward, 4 - worry), width=2), HULL[2]
            )
    return frames


def lever() -> Sheet:
    """A glove holds up the brake lever, which has come off."""
    sheet = Sheet(76, 112)
    sheet.solid(rod((40, 62, 9), (54, 112, 12)), COBALT, tone=-0.08, gloss=False, rim=PINK)
    sheet.solid(ellipse(42, 68, 12, 5.5, -15), METAL, tone=0.2)
    with sheet.at(34, 48, angle=11):
        for end, ramp in (((-13, 50), FIRE), ((-1, 56), FLESH), ((7, 48), GOLD)):
            wire = line(*curve([(0, 30), (end[0] * 0.2 - 2, 41), end]), width=2)
            sheet.solid(wire, ramp, tone=0.15, gloss=False)
        snapped = polygon((-3.5, -24), (3.5, -24), (3.5, 30), (1.5, 35), (0, 30), (-3.5, 37))
        sheet.solid(snapped, METAL, tone=0.34)
        grip = box(-23, -38, 47, 16, 6)
        sheet.solid(grip, FLESH, bevel=4, tone=-0.08)
        sheet.solid(ellipse(6, 2, 11, 13), HULL, tone=0.08, rim=PINK)
        for y in (10, 4, -2, -8):
            sheet.solid(rod((-7, y, 3.2), (3, y, 3.2)), HULL, tone=0.16, shadow=1)
        sheet.solid(tube((13, -2, 4), (9, -12, 3.6), (1, -15, 3)), HULL, tone=0.16, shadow=1)
    sheet.fill(lettering("BRAKE", 23, 19, slope=0.19), WHITE)
    return sheet


def alarm() -> Sheet:
    """Red light from above."""
    sheet = Sheet(200, 90)
    sheet.glow(100, 0, 96, HOT, 0.5)
    sheet.solid(ellipse(100, 1, 13, 8), FLESH, tone=0.35)
    return sheet


SPRITE_FOLDER = "scenes"
PICTURES = {
    "cockpit": cockpit,
    "cockpit_pilot": pilot,
    "cockpit_eyes": eyes,
    "cockpit_lever": lever,
    "cockpit_alarm": alarm,
}
