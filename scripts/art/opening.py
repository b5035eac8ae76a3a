"""The opening's pictures, apart from the cockpit."""

import numpy as np

from scripts.art.kit.colors import BLUE, FLESH, HOT, PINK, PLASMA, POD, ROCK, color
from scripts.art.kit.models import View
from scripts.art.kit.shapes import ellipse, polygon, rod, union
from scripts.art.kit.sheet import Sheet
from scripts.art.kit.textures import noise
from scripts.art.subjects.brood import pod
from scripts.art.subjects.dart import dart
from scripts.art.subjects.hive import VENTS, hive
from scripts.art.subjects.rock import rock_face


def whole_hive() -> Sheet:
    sheet = Sheet(200, 108)
    with sheet.at(100, 54):
        hive(sheet)
    return sheet


def wake() -> Sheet:
    """What shows that the hive is at warp: its exhaust, and the shock wave at its bow."""
    sheet = Sheet(320, 136)
    with sheet.at(200, 68):
        plumes = union(rod((x, y, radius), (x - radius * 12, y, 0.5)) for x, y, radius in VENTS)
        plumes = plumes.grown(noise(sheet, 2, 3, stretch=14))
        sheet.halo(plumes, HOT, 5, 0.6)
        sheet.shade(plumes, FLESH, 0.42 - sheet.distance(plumes) / 11, 0.8)
        for back, strength in ((0, 1.0), (10, 0.45), (24, 0.2)):
            wave = ellipse(-back - 10, 0, 116, 66) - ellipse(-back - 14, 0, 117, 66)
            fading = np.clip((sheet.x - 190 + back) / 100, 0, 1) * strength
            shown = sheet.mask(wave) & (fading * 1.4 > sheet.grain)
            sheet.halo(shown, BLUE, 4, 1.2)
            sheet.shade(shown, PLASMA, fading * 0.85)
    return sheet


def ship_from_the_side() -> Sheet:
    sheet = Sheet(112, 40)
    dart(sheet, View(76, 21, 0.62, yaw=-6, tilt=58), thrust=70, rim=PINK)
    return sheet


def ship_from_above() -> list[Sheet]:
    """Heading south-east, east and north-east."""
    frames = [Sheet(56, 56) for _ in range(3)]
    for sheet, yaw in zip(frames, (45, 0, -45), strict=True):
        dart(sheet, View(28, 28, 0.33, yaw=yaw), thrust=36)
    return frames


def tunnel() -> Sheet:
    sheet = Sheet(320, 140)
    roof = [(-9, 40), (28, 40), (44, 24), (92, 24), (106, 10), (176, 10), (184, 6), (266, 6)]
    roof += [(300, 40), (329, 40)]
    floor = [(329, 128), (236, 128), (204, 96), (176, 96), (146, 126), (60, 126), (50, 116)]
    air = sheet.mask(polygon(*roof, *floor, (-9, 116)))
    rock_face(sheet, ~air, ROCK, color("f08484"), fade=20, stone=8)
    return sheet


def pods() -> list[Sheet]:
    """Hanging, growing from a slope on the right, and standing."""
    frames = [Sheet(56, 56) for _ in range(3)]
    for sheet, angle in zip(frames, (180, -135, 0), strict=True):
        sheet.glow(28, 28, 22, POD[3], 0.45)
        with sheet.at(28, 28, angle), sheet.at(0, 16):
            pod(sheet)
    return frames


SPRITE_FOLDER = "scenes"
PICTURES = {
    "opening_hive": whole_hive,
    "opening_wake": wake,
    "opening_ship": ship_from_the_side,
    "opening_turn": ship_from_above,
    "opening_tunnel": tunnel,
    "opening_pod": pods,
}
