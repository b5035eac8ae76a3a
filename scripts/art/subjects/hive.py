"""The hive from outside: a hollow rock, 190 by 96, flying right."""

import numpy as np

from scripts.art.kit.colors import BONE, CHITIN, CRUST, FLESH, HOT, INK, POD, color
from scripts.art.kit.pixels import Mask, shrunk
from scripts.art.kit.shapes import Shape, circle, ellipse, rod, tube
from scripts.art.kit.sheet import Sheet
from scripts.art.kit.textures import cells, noise
from scripts.art.subjects.brood import eye

CRATERS = ((-44, -12, 9), (-8, -22, 7), (-20, 16, 6), (22, -24, 5), (-60, 8, 5), (14, 26, 4))
NESTS = ((-36, 16, 7), (2, 2, 10), (-24, -6, 4), (28, 16, 5))
VENTS = ((-74, -12, 7), (-79, 3, 9), (-68, 18, 6))
"""Each is (x, y, radius)."""


def hive(sheet: Sheet) -> Mask:
    """Returns its pixels."""
    for x, y, lean in ((-40, -26, 14), (-14, -32, 16), (14, -34, 18), (42, -28, 16)):
        for up in (1, -0.9):
            horn = tube((x, y * up, 5), (x - 4, (y - 9) * up, 3), (x - lean, (y - 15) * up, 0.4))
            sheet.solid(horn, BONE, tone=-0.1)
    for x, y, radius in VENTS:
        sheet.solid(rod((x + 16, y * 0.8, radius * 0.7), (x, y, radius)), CHITIN, tone=-0.05)
        eye(sheet, ellipse(x - radius * 0.5, y, radius * 0.4, radius * 0.75))
    _jaw(sheet, -1)
    body = ellipse(-22, 0, 52, 29).melted(ellipse(28, -1, 48, 37), 12)
    body = body.grown(noise(sheet, 13, 3, 3) * 3)
    plates = cells(sheet, 9, 5, 1.3)
    bumps = np.minimum(plates.border, 2) * 0.8 + plates.chance * 1.2
    for x, y, radius in CRATERS:
        distance = sheet.distance(circle(x, y, radius))
        bumps += 2.4 * np.exp(-((distance / 1.8) ** 2)) + np.minimum(distance, 0) * 0.7
    tone = 0.04 - sheet.distance(ellipse(0, -34, 120, 34)).clip(-20, 30) / 110
    rim = color("3c58c8")
    mask = sheet.solid(body, CRUST, bevel=26, bumps=bumps, tone=tone, gloss=False, rim=rim)
    veins = (plates.border < 0.8) & (noise(sheet, 22, 8) > 0.15) & shrunk(mask, 3)
    sheet.halo(veins, HOT, 2, 0.7)
    sheet.fill(veins, FLESH[3])
    for x, y, radius in NESTS:
        _nest(sheet, circle(x, y, radius).grown(noise(sheet, 4, 2)), x, y, radius)
    for x, y, across, down in ((55, -9, 9, 4.2), (41, -16, 4.6, 2.6), (42, -3, 3, 2)):
        sheet.fill(ellipse(x, y, across + 2.5, down + 2.2, 24), INK)
        sheet.glow(x, y, across * 2.2, HOT, 0.5)
        eye(sheet, ellipse(x, y, across, down, 24))
    _jaw(sheet, 1)
    return sheet.painted


def _jaw(sheet: Sheet, side: int) -> None:
    jaw = tube((56, 19 * side, 7), (76, 22 * side, 5.5), (89, 14 * side, 3), (94, 3 * side, 0.4))
    tooth = rod((77, 20 * side, 3), (79, 9 * side, 0.4))
    sheet.solid(jaw | tooth, BONE, tone=0.05, shadow=2)


def _nest(sheet: Sheet, hole: Shape, x: float, y: float, radius: float) -> None:
    """A hole in the crust, with pods glowing inside it."""
    sheet.fill(hole.grown(1.2).moved(0.6, 0.8), CRUST[4])
    sheet.fill(hole.grown(0.8), INK)
    sheet.shade(hole, POD, 0.1)
    for right, down, size in ((0.35, -0.15, 0.36), (-0.4, 0.1, 0.4), (0.15, 0.45, 0.4)):
        egg = circle(x + right * radius, y + down * radius, size * radius)
        sheet.solid(egg & hole, POD, tone=0.25, outline=POD[0])
    sheet.glow(x, y, radius * 2, POD[3], 0.25)
