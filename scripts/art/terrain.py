"""Rails' joints, and portals: a whirlpool in a ring, with a colour and studs for each pair."""

from functools import partial

import numpy as np

from scripts.art.kit.colors import METAL, ORANGE, VIOLET, Ramp, ramp
from scripts.art.kit.shapes import circle
from scripts.art.kit.sheet import Sheet

SIDE, FRAMES, ARMS = 33, 12, 3
MIDDLE = SIDE / 2
SILVER = ramp("181828 3c3c54 70748c a8acc0 d8dce8 ffffff")


def portal(colors: Ramp, studs: int) -> list[Sheet]:
    return [_frame(colors, studs, number / FRAMES) for number in range(FRAMES)]


def _frame(colors: Ramp, studs: int, phase: float) -> Sheet:
    sheet = Sheet(SIDE, SIDE)
    x, y = sheet.x - MIDDLE, sheet.y - MIDDLE
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    arms = np.cos(ARMS * angle + radius * 0.75 + phase * 2 * np.pi)
    sheet.outline(radius < 12)
    sheet.shade(radius < 12, colors, np.clip(radius / 11 * (0.42 + 0.36 * arms), 0, 1), dither=0.3)
    sheet.shade((radius > 10.2) & (radius < 12), colors, 0.78 - (x + y) / 70, dither=0)
    for stud in range(studs):
        turn = (stud - phase) / studs * 2 * np.pi
        at = MIDDLE + 12.3 * np.cos(turn), MIDDLE + 12.3 * np.sin(turn)
        sheet.solid(circle(*at, 2.4), METAL[2:])
        sheet.fill(circle(*at, 0.9), colors[-1])
    return sheet


def rail_joint() -> Sheet:
    sheet = Sheet(17, 17)
    sheet.solid(circle(8.5, 8.5, 7), METAL[2:])
    sheet.shade(circle(8.5, 8.5, 5), METAL, 0.4, dither=0)
    return sheet


SPRITE_FOLDER = "terrain"
PICTURES = {
    "rail_joint": rail_joint,
    "portal_0": partial(portal, VIOLET, 3),
    "portal_1": partial(portal, ORANGE, 4),
    "portal_2": partial(portal, SILVER, 6),
}
