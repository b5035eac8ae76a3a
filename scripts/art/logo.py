"""The logo: WARP in leaning chrome, and BROOD as living flesh, whose two O's are eyes."""

import numpy as np

from scripts.art.kit.colors import BLUE, COBALT, FLESH, HULL, INK, POD, WHITE, ramp
from scripts.art.kit.pixels import Mask, facing, shifted, shrunk, spread
from scripts.art.kit.shapes import Shape, circle, ellipse, polygon, rod, tube, union
from scripts.art.kit.sheet import Sheet
from scripts.art.kit.textures import cells

HEIGHT = 32
"""Of a letter, at full size."""
LEAN = 0.25
SKY = ramp("8498cc b4c8f0 e4f0ff ffffff")
GROUND = ramp("14247c 2048c0 3080f8 58ccff b8f6ff")

# Each letter of WARP: where it starts, its outline, and the hole in it.
# fmt: off
CHROME = (
    (0, [(0, 0), (9, 0), (11.5, 17), (16, 5), (23, 5), (27.5, 17), (30, 0), (39, 0), (33, 32),
         (24.5, 32), (19.5, 18), (14.5, 32), (6, 32)], []),
    (37, [(0, 32), (11, 0), (22, 0), (33, 32), (23.5, 32), (21.8, 26), (11.2, 26), (9.5, 32)],
     [(16.5, 8), (20, 19), (13, 19)]),
    (73, [(0, 0), (21, 0), (27, 5), (27, 15), (21.5, 20), (29, 32), (18.5, 32), (12.5, 21), (9, 21),
          (9, 32), (0, 32)], [(9, 7), (17, 7), (18, 8), (18, 13), (17, 14), (9, 14)]),
    (105, [(0, 0), (21, 0), (27, 5), (27, 17), (21, 22), (9, 22), (9, 32), (0, 32)],
     [(9, 7), (17, 7), (18, 8), (18, 14), (17, 15), (9, 15)]),
)
# fmt: on
EYES = (216.5, 248.5)
"""The middle of each O."""


def logo(scale: float = 1.0) -> Sheet:
    sheet = Sheet(round(308 * scale), round(56 * scale))
    top = round(9 * scale) - 0.5
    with sheet.at(3 * scale, top, scale=scale):
        warp = sheet.mask(_warp())
        brood = _brood()
        green = sheet.mask(union(brood))
        thickness = max(1, round(3 * scale))
        sheet.halo(warp, BLUE, round(6 * scale), 0.8)
        sheet.halo(green, POD[2], round(6 * scale), 0.6)
        for mask, side in ((warp, COBALT), (green, POD)):
            _extrude(sheet, mask, side, thickness)
        down = (sheet.y - top) / (HEIGHT * scale)
        _chrome(sheet, warp, down)
        scales = cells(sheet, 5, seed=3)
        for letter in brood:
            bumps = np.minimum(scales.border, 1.6) * 0.5 * (scale > 0.7)
            tone = 0.24 - 0.22 * down.clip(0, 1)
            sheet.solid(letter, POD, bevel=4.5 * scale, bumps=bumps, tone=tone, outline=POD[0])
        for x in EYES:
            _eye(sheet, x, pupil=scale < 1)
    return sheet


def _warp() -> Shape:
    def leaning(points: list[tuple[float, float]], left: float) -> Shape:
        return polygon(*((left + x + (HEIGHT - y) * LEAN, y) for x, y in points))

    return union(
        leaning(outline, left) - leaning(hole, left) if hole else leaning(outline, left)
        for left, outline, hole in CHROME
    )


def _brood() -> list[Shape]:
    horn = tube((4, 4, 3.6), (0.5, -1, 2), (0, -7, 0.3))
    stem = tube((4, 4, 4.4), (4.6, 16, 3.9), (4, 28, 4.5)).melted(horn, 2)
    upper = tube((5, 3.4, 3.5), (14, 3, 3.4), (20, 8.5, 4), (15, 15, 3), (6, 15.5, 2.6))
    lower = tube((12, 15.5, 2.6), (19, 17.5, 3.4), (22, 23.5, 4.2), (15, 29, 3.5), (5, 28.6, 3.5))
    bowl = tube((5, 3.4, 3.5), (14, 3, 3.4), (20.5, 9.5, 4), (15, 17, 3.2), (6, 17.5, 2.8))
    claw = tube((12, 18, 3), (18, 23, 4), (22, 31, 3.4), (21.5, 37, 1.8), (18, 41, 0.3))
    arc = tube(
        (5, 3.4, 3.5), (13, 3.4, 3.5), (21, 8, 4), (23.5, 16, 4.4), (21, 24, 4), (13, 28.6, 3.5)
    ) | rod((13, 28.6, 3.5), (5, 28.6, 3.5))
    ring = ellipse(0, 16, 15, 17) - ellipse(0, 16, 7.2, 9.6)
    return [
        stem.melted(upper | lower, 1.5).melted(_drip(12, 7), 3).moved(143, 0),
        stem.melted(bowl | claw, 1.5).moved(173, 0),
        ring.moved(EYES[0], 0),
        ring.melted(_drip(4, 5), 3).moved(EYES[1], 0),
        stem.melted(arc, 1.5).melted(_drip(5, 8), 3).moved(266, 0),
    ]


def _drip(x: float, length: float) -> Shape:
    return rod((x, 30, 2), (x, 30 + length * 0.7, 0.8), (x, 31 + length, 1.7))


def _extrude(sheet: Sheet, mask: Mask, side: np.ndarray, thickness: int) -> None:
    layers = [shifted(mask, 0, drop) for drop in range(thickness + 1)]
    sheet.fill(spread(np.logical_or.reduce(layers), 1 + (thickness > 2)), INK)
    for drop in range(thickness, 0, -1):
        sheet.fill(layers[drop], side[1] if drop > 1 else side[0])


def _chrome(sheet: Sheet, mask: Mask, down: np.ndarray) -> None:
    """It mirrors a pale sky over a blue horizon."""
    horizon = 0.53
    sheet.shade(mask, SKY, 1.15 - down / horizon, 0.6)
    sheet.shade(mask & (down > horizon), GROUND, (down - horizon) / (1 - horizon), 0.6)
    slant = (sheet.x + sheet.y * 0.8) / sheet.width * 308 % 47
    sheet.fill(shrunk(mask) & ((slant < 4) | (abs(slant - 6.5) < 0.6)), WHITE, 0.3)
    sheet.fill(facing(mask, 1, 0), HULL[2])
    sheet.fill(facing(mask, 0, 1), GROUND[4])
    sheet.fill(facing(mask, -1, 0) | facing(mask, 0, -1), WHITE)


def _eye(sheet: Sheet, x: float, pupil: bool) -> None:
    """The title draws the pupils of the large logo, so that they can follow the ship."""
    sheet.fill(ellipse(x, 16, 7.2, 9.6), INK)
    ball = ellipse(x, 16.2, 5.8, 8.2)
    sheet.shade(ball, FLESH, 0.36 - sheet.distance(ball.moved(0, 2)) / 12, 0.5)
    sheet.darken(ball - circle(x, 22, 11), 0.45)
    if pupil:
        sheet.fill(ellipse(x, 16, 2.2, 6), INK)


def pupil() -> Sheet:
    sheet = Sheet(5, 13)
    sheet.fill(ellipse(2, 6, 1.7, 6.4), INK)
    sheet.fill(rod((1, 3, 0.5), (1, 4, 0.5)), WHITE)
    return sheet


SPRITE_FOLDER = "scenes"
PICTURES = {"logo": logo, "logo_small": lambda: logo(0.5), "logo_pupil": pupil}
