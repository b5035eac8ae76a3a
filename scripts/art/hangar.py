"""The hangar: a wall with a window on the hive, and the pad that the chosen ship floats over."""

import numpy as np

from scripts.art.kit.colors import BLUE, CRUST, CYAN, HOT, INK, METAL, PINK, WHITE, ramp
from scripts.art.kit.pixels import spread
from scripts.art.kit.shapes import box, circle, ellipse, polygon
from scripts.art.kit.sheet import Sheet
from scripts.art.kit.textures import cells, noise

NEBULA = ramp("07061a 120e3c 221868 44208c 7c2ca0 c044a8 ff80b0")
FLOOR = 72
PAD = 81, 94


def hangar() -> Sheet:
    sheet = Sheet(320, 110)
    _sky(sheet)
    _room(sheet)
    _pad(sheet)
    return sheet


def _sky(sheet: Sheet) -> None:
    x, y = sheet.x, sheet.y
    light = np.exp(-(((x - 132) / 62) ** 2) - ((y - 40) / 32) ** 2)
    sheet.shade(
        sheet.everywhere, NEBULA, 0.24 + 0.5 * light + noise(sheet, 18, 5, 3, 2) * 0.13, 0.8
    )
    stars = np.random.default_rng(3).random(x.shape)
    sheet.fill(stars > 0.992, WHITE, 0.8)
    for row, length in ((35, 16), (40, 24), (44, 14)):
        sheet.fill(box(131 - length, row, length, 1), PINK, 0.55)
    plates = np.minimum(cells(sheet, 5, 1).border, 1.5) * 0.8
    rock = circle(139, 40, 9).grown(noise(sheet, 5, 2) * 1.5)
    sheet.solid(rock, CRUST, bumps=plates, gloss=False, rim=PINK)
    for eye in (circle(142, 42, 2.4), circle(135, 37, 1.4), circle(135, 44, 1)):
        sheet.outline(eye)
        sheet.fill(eye, HOT)
    sheet.fill(circle(139, 40, 12.5).edge() & box(147, 0, 20, 80), WHITE, 0.7)


def _room(sheet: Sheet) -> None:
    x, y, room = sheet.x, sheet.y, Sheet(sheet.width, sheet.height)
    panes = sheet.mask(
        polygon((16, 25), (146, 25), (156, 35), (156, 58), (148, 66), (14, 66), (6, 58), (6, 35))
    )
    for foot, lean in ((48, 0.2), (114, -0.2)):
        panes &= abs(x - foot - (66 - y) * lean) > 2
    seams, rivets = (x % 32 == 0) | (y % 24 == 22), (x % 32 == 3) & (y % 24 == 1)
    room.shade(~panes, METAL, 0.2 - 0.2 * seams + 0.4 * rivets, 0)
    room.fill(spread(panes, 3) & ~panes, METAL[2])
    room.outline(panes, METAL[3])
    depth = np.maximum(y - 24, 1)
    lines = (abs((x - PAD[0]) / depth * 3 % 1 - 0.5) < 1.6 / depth) | np.isin(y, (77, 85, 97))
    room.shade(y >= FLOOR, METAL, 0.36 - (y - FLOOR) / 220 - lines, 0.8)
    room.fill(box(0, FLOOR - 2, sheet.width, 3), METAL[0])
    room.fill(sheet.mask(box(0, FLOOR - 2, sheet.width, 2)) & ((x + y) % 8 < 4), METAL[3])
    room.darken(~panes, np.clip(np.hypot(x - PAD[0], (y - 60) * 1.2) / 170 - 0.25, 0, 0.5))
    sheet.lay(room)


def _pad(sheet: Sheet) -> None:
    (x, y), top = PAD, ellipse(*PAD, 64, 9.6)
    sheet.solid(ellipse(x, y + 3, 72, 12.5), METAL, bevel=1, tone=-0.3, gloss=False)
    sheet.solid(ellipse(x, y, 72, 12.5), METAL, bevel=2, gloss=False)
    sheet.fill(top, METAL[2])
    dashes = np.floor(np.arctan2((sheet.y - y) * 6, sheet.x - x) * 5.1) % 4 > 0
    ring = sheet.mask(top.edge(1.2)) & dashes
    sheet.halo(ring, BLUE, 3, 1.6)
    sheet.fill(ring, CYAN)
    beam = (abs(sheet.x - x) < 64) & (sheet.y < y) & ~sheet.mask(top)
    sheet.light(beam * np.clip((sheet.y - 50) / 50, 0, 1), CYAN, 0.14)
    sheet.glow(x, y - 3, 60, BLUE, 0.3)
    sheet.fill(sheet.mask(ellipse(x, y, 44, 5.5)) & (sheet.grain < 0.75), INK, 0.55)


SPRITE_FOLDER = "scenes"
PICTURES = {"ui_hangar": hangar}
