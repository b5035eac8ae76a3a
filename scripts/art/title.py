"""The layers of the title, from back to front."""

from math import cos, sin, tau

import numpy as np

from scripts.art.kit.colors import CYAN, INK, PINK, PLASMA, POD, ROCK, WHITE, color, ramp
from scripts.art.kit.models import View
from scripts.art.kit.shapes import circle, rod, star, turned, union
from scripts.art.kit.sheet import Sheet
from scripts.art.kit.textures import noise
from scripts.art.subjects.brood import leg, mite, pod, queen_head
from scripts.art.subjects.dart import dart
from scripts.art.subjects.rock import rock_face

SHADOWED = ramp("0a0516 160a2a 281044 44185c 74287c c05ca0")
BACKLIGHT = ramp("34187c 54209c 8428a8 c040a8 f868ac ffa0b4 ffd4c4")
QUEEN_RIM = color("6c1860")


def light() -> Sheet:
    """The glow behind the Queen, with rays."""
    sheet = Sheet(240, 130)
    x, y = sheet.x - 152, sheet.y - 68
    reach = np.hypot(x / np.where(x < 0, 150, 150), y / 66)
    rays = np.sin(np.arctan2(y, x) * 13) * 0.05 * np.minimum(reach * 3, 1)
    tone = 1.12 - reach * 1.16 + (noise(sheet, 12, 4, 3, stretch=3) * 0.07 + rays) * (reach < 1)
    sheet.shade(sheet.everywhere, BACKLIGHT, tone, 0.9)
    sheet.rgba *= (np.floor(np.clip((1 - reach) * 3, 0, 1) * 4 + sheet.grain) / 4)[..., None]
    return sheet


def ship() -> list[Sheet]:
    """From a turn to its right, through level flight, to a turn to its left."""
    frames = []
    for turn in np.linspace(-1, 1, 7):
        sheet = Sheet(184, 84)
        view = View(121, 42, 1.2, yaw=-3 - turn * 14, tilt=51 - turn * 3, roll=turn * 2)
        dart(sheet, view, thrust=62, rim=PINK)
        frames.append(sheet)
    return frames


def queen() -> list[Sheet]:
    """Against the light, she treads and works her jaws."""
    return [_queen(number / 6 * tau) for number in range(6)]


def _queen(phase: float) -> Sheet:
    sheet = Sheet(128, 104)
    with sheet.at(64, 48, angle=5):
        for side in sheet.both_sides():
            a, b = sin(phase + side) * 1.6, cos(phase + side) * 1.6
            leg(
                sheet,
                [(8, -2), (40, -25 + a), (57, -6 + a), (56 + b, 34)],
                3.4,
                SHADOWED,
                QUEEN_RIM,
            )
            leg(sheet, [(8, 6), (36, -4 - b), (47, 20 - b), (41 - a, 54)], 3.8, SHADOWED, QUEEN_RIM)
        with sheet.at(0, 3, scale=1.32):
            queen_head(sheet, 0.5 + sin(phase) / 2, SHADOWED, SHADOWED, QUEEN_RIM)
    return sheet


def mites() -> list[Sheet]:
    frames = [Sheet(24, 24) for _ in range(4)]
    for number, sheet in enumerate(frames):
        with sheet.at(12, 11.5, angle=-90, scale=0.85):
            mite(sheet, number / len(frames))
    return frames


def burst() -> list[Sheet]:
    """A shot lands: a star, then a ring of puffs that thins out."""
    frames = [Sheet(40, 40) for _ in range(6)]
    for number, sheet in enumerate(frames):
        with sheet.at(20, 20):
            sheet.glow(0, 0, 19, CYAN, 0.6 - number * 0.1)
            if number < 2:
                sheet.fill(star(0, 0, 12 + number * 5, 5 + number * 2, 7, number * 20), CYAN)
                sheet.fill(star(0, 0, 8 + number * 4, 4 + number * 2, 7, number * 20), WHITE)
                continue
            spokes = [turned(3 + number * 1.7, 0, angle * 51) for angle in range(7)]
            puffs = union(circle(x, y, 7.4 - number * 1.1) for x, y in spokes)
            sheet.solid(
                puffs - circle(0, 0, number * 1.8), PLASMA, tone=0.5 - number * 0.1, outline=None
            )
            for x, y in spokes:
                x, y = turned(x, y, 25)
                sheet.fill(rod((x * 1.3, y * 1.3, 0.4), (x * 1.6, y * 1.6, 0.7)), PINK)
    return frames


def glint() -> list[Sheet]:
    """A four-pointed star that shrinks."""
    frames = [Sheet(17, 17) for _ in range(4)]
    for number, sheet in enumerate(frames):
        across, down, reach = abs(sheet.x - 8), abs(sheet.y - 8), 8 - number * 2
        sheet.glow(8, 8, reach + 1, CYAN, 0.7)
        arms = (across * down == 0) & (across + down <= reach)
        sheet.fill(arms | (across + down <= reach * 0.4), WHITE)
    return frames


def floor() -> Sheet:
    """It repeats sideways. The menu stands on its dark part."""
    sheet = Sheet(320, 72)
    surface = 23 + noise(sheet, 200, 5, 3, stretch=0.25)[:1] * 3
    for x, size, sway in (
        (150, 0.55, -2),
        (161, 0.8, 1),
        (171, 0.5, 3),
        (284, 0.6, -2),
        (294, 0.5, 2),
    ):
        with sheet.at(x, surface[0, x] + 1, scale=size):
            sheet.glow(0, -14, 20, POD[3], 0.45)
            pod(sheet, sway)
    rock_face(sheet, sheet.y > surface, ROCK, color("f08484"), fade=16)
    return sheet


def roof() -> Sheet:
    sheet = Sheet(320, 56)
    surface = 13 + noise(sheet, 200, 9, 3, stretch=0.2)[:1] * 6
    # Its shadow sets the logo off.
    sheet.fill(sheet.everywhere, INK, np.clip((56 - sheet.y) / 24, 0, 1) * 0.6)
    rock_face(sheet, sheet.y < surface, ROCK[:5], color("8c4468"), fade=15)
    return sheet


SPRITE_FOLDER = "scenes"
PICTURES = {
    "title_light": light,
    "title_queen": queen,
    "title_mite": mites,
    "title_ship": ship,
    "title_burst": burst,
    "title_glint": glint,
    "title_floor": floor,
    "title_roof": roof,
}
