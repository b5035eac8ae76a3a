"""The one large subject of each menu. Each stands on the bottom of its picture."""

from dataclasses import replace
from functools import partial

import numpy as np

from scripts.art.kit.colors import (
    BLUE,
    BONE,
    BRONZE,
    COBALT,
    CRUST,
    CYAN,
    FIRE,
    FLESH,
    GLASS,
    GOLD,
    HULL,
    INK,
    METAL,
    ORANGE,
    PLASMA,
    POD,
    ROCK,
    RUST,
    WHITE,
    Ramp,
    ramp,
)  # fmt: skip
from scripts.art.kit.models import Paint, View, block, draw_model, loft, mirrored
from scripts.art.kit.pixels import facing
from scripts.art.kit.shapes import (
    box,
    circle,
    ellipse,
    lettering,
    line,
    polygon,
    rod,
    star,
    tube,
    turned,
    union,
)  # fmt: skip
from scripts.art.kit.sheet import Sheet
from scripts.art.kit.textures import cells, noise
from scripts.art.subjects import dart as model
from scripts.art.subjects.brood import queen_head
from scripts.art.subjects.dart import dart

SMOKE = ramp("1c1830 302c48 484464 686484")


def ship() -> Sheet:
    sheet = Sheet(84, 72)
    dart(sheet, View(45, 35, 0.8, yaw=-40, tilt=40, roll=-6), thrust=26, rim=CYAN)
    return sheet


def wreck() -> Sheet:
    """Nose down in the rock, with one wing torn off."""
    sheet = Sheet(84, 72)
    for x, y, radius in ((48, 9, 7), (37, 8, 6), (28, 11, 5.4), (21, 16, 4)):
        puff = circle(x, y, radius).grown(noise(sheet, 4, x) * 1.2)
        sheet.solid(puff, SMOKE, tone=0.1, gloss=False, outline=None)
    left_wing = [part for part in mirrored(*model.WING) if part.faces[0][0, 1] < 0]
    parts = [model.FUSELAGE, model.CANOPY, *left_wing, *mirrored(*model.ENGINE, model.FIN)]
    hull = draw_model(sheet, parts, View(40, 43, 0.84, yaw=10, tilt=44, pitch=-20, roll=-4))
    sheet.darken(hull & (noise(sheet, 7, 5, 2) + (sheet.grain - 0.5) * 0.5 > 0.6), 0.5)
    flame = tube((14, 30, 4), (12, 23, 3.6), (17, 14, 0.4)) | tube((18, 30, 3), (22, 20, 0.4))
    sheet.glow(16, 26, 16, FIRE[3], 0.45)
    sheet.shade(flame, FIRE, 0.4 - sheet.distance(flame) / 6)
    relief = np.minimum(cells(sheet, 7, 1).border, 2)
    for x, y, across, down in ((72, 58, 10, 12), (50, 64, 24, 9), (20, 67, 16, 4)):
        boulder = ellipse(x, y, across, down).grown(noise(sheet, 5, x) * 1.5) & box(1, 0, 82, 71)
        sheet.solid(boulder, CRUST, bumps=relief, gloss=False, tone=-0.04, shadow=2)
    draw_model(sheet, model.WING, View(27, 45, 0.58, yaw=8, tilt=20, roll=-20))
    return sheet


def trophy() -> Sheet:
    """A gold cup, with the Queen's skull in it."""
    sheet = Sheet(84, 100)
    with sheet.at(41.5, 0):
        sheet.glow(0, 46, 41, GOLD[3], 0.3)
        for _ in sheet.both_sides():
            handle = tube((20, 46, 2.2), (32, 42, 2.6), (36, 52, 2.4), (27, 63, 2), (15, 67, 1.8))
            sheet.solid(handle, GOLD, tone=0.06)
        sheet.solid(ellipse(0, 42, 25, 5), GOLD, tone=-0.3, gloss=False)
        with sheet.at(0, 29, scale=0.82):
            queen_head(sheet, rim=BONE[2])
        sheet.solid(rod((0, 68, 4), (0, 76, 2.6), (0, 83, 5)) | ellipse(0, 84, 14, 3.6), GOLD)
        sheet.solid(ellipse(0, 74, 7, 2.4), GOLD, tone=0.1)
        bowl = (ellipse(0, 42, 24, 30) & box(-30, 42, 61, 40)) - ellipse(0, 40, 24, 5)
        sheet.outline(bowl)
        across = sheet.x - 41.5
        width = 24 * np.sqrt(np.clip(1 - ((sheet.y - 42) / 30) ** 2, 0.01, 1))
        polish = np.interp(across / width, (-1, -0.55, -0.2, 0.6, 1), (0.5, 1.02, 0.62, 0.25, 0.5))
        sheet.shade(bowl, GOLD, polish - (sheet.y - 48).clip(0) / 130)
        sheet.solid(
            tube((-24, 42, 1.8), (-13, 45.5, 2), (13, 45.5, 2), (24, 42, 1.8)), GOLD, tone=0.2
        )
        sheet.solid(star(0, 58, 8, 3.6, 5), GOLD, bevel=2, tone=0.3, outline=GOLD[1])
        sheet.solid(box(-21.5, 86, 44, 13, 1.5), METAL, bevel=2, tone=0.05)
        sheet.solid(box(-11.5, 90, 24, 5), GOLD, bevel=1, tone=0.05)
    _sparkles(sheet, (9, 24, 4), (74, 18, 3), (68, 74, 3))
    return sheet


def _sparkles(sheet: Sheet, *places: tuple[int, int, int]) -> None:
    for x, y, reach in places:
        across, down = abs(sheet.x - x), abs(sheet.y - y)
        sheet.fill((across + down <= 1) | (across * down == 0) & (across + down <= reach), WHITE)


def recorder() -> Sheet:
    """A flight recorder, throwing a hologram of the ship."""
    sheet = Sheet(84, 100)
    striped = Paint(ORANGE, [(HULL, lambda x, y, z: abs((x + z) % 12 - 6) < 1.6)], tone=0.05)
    parts = [
        block((-29, -15, 0), (29, 15, 3), Paint(METAL, tone=0.1)),
        block((-25, -12, 3), (8, 12, 22), Paint(ORANGE, tone=0.08), 2.5),
        loft([(8, 10, 10), (23, 10, 10), (26, 7, 7)], striped, z=12, sides=10),
        block((-15, -6, 22), (-2, 6, 25), Paint(METAL, tone=0.15)),
    ]
    view = View(42, 84, 1.15, yaw=-14, tilt=62)
    draw_model(sheet, parts, view)
    sheet.fill(lettering("REC", 24, 88, slope=-0.12), WHITE)
    sheet.solid(circle(48, 82, 2.4), FLESH, tone=0.25)
    x, y, _ = view.project((-8.5, 0, 25))
    beam = sheet.mask(polygon((x - 3, y), (3, 22), (80, 22), (x + 3, y)))
    sheet.light(beam * (sheet.y - 22) / (y - 22), BLUE, 0.7)
    sheet.fill(ellipse(x, y, 4.5, 1.8), PLASMA[3])
    ghost = Sheet(sheet.width, sheet.height)
    dart(ghost, View(40, 26, 0.74, yaw=-20, tilt=50))
    tone = ghost.rgba[..., 1] / 255 - 0.16 * (sheet.y % 3 == 0)
    sheet.halo(ghost.painted, BLUE, 3, 0.6)
    sheet.shade(ghost.painted, PLASMA, tone * 0.9, 0)
    return sheet


def workbench() -> Sheet:
    """A robot arm lowers an engine on to the ship."""
    sheet = Sheet(84, 100)
    sheet.solid(box(68, 82, 14, 17, 2), METAL, bevel=2, tone=0.1)
    joints = [(75, 82), (76, 38), (58, 9), (30, 15)]
    for start, end, radius in zip(joints, joints[1:], (4.4, 3.8, 3), strict=False):
        sheet.solid(line(start, end, width=radius * 2), ORANGE, bevel=2, tone=0.08)
    for joint in joints:
        sheet.solid(circle(*joint, 5), METAL, bevel=2, tone=0.25)
        sheet.solid(circle(*joint, 1.6), HULL)
    for x in (16, 52):
        sheet.solid(box(x, 82, 5, 14), METAL, tone=0.15)
    stand = box(4, 92, 62, 7, 1)
    sheet.solid(stand, METAL, bevel=1.5)
    sheet.fill(sheet.mask(stand.grown(-1.5)) & ((sheet.x + sheet.y) % 8 < 4), GOLD[3])
    dart(sheet, View(35, 69, 0.72, yaw=24, tilt=54))
    engine = [replace(part, paint=Paint(GOLD, seams=(-17, -24))) for part in model.ENGINE]
    sheet.glow(29, 33, 22, GOLD[3], 0.35)
    draw_model(sheet, engine, View(47, 32, 0.85, yaw=18, tilt=54))
    with sheet.at(30, 18):
        for _ in sheet.both_sides():
            sheet.solid(rod((2, 0, 1.8), (7, 6, 1.8), (5, 13, 1)), HULL, tone=-0.05)
    for y in (42, 46):
        sheet.fill(line((26, y), (29, y + 3), (32, y)), CYAN)
    _sparkles(sheet, (10, 22, 3), (50, 38, 2))
    return sheet


def console() -> Sheet:
    """Dials, sliders and a stick."""
    sheet = Sheet(84, 100)
    sheet.solid(box(4, 6, 76, 56, 7), METAL, bevel=3, tone=0.14)
    screen = box(10, 12, 64, 19, 2)
    sheet.outline(screen)
    sheet.shade(screen, GLASS, 0.12 + 0.1 * (sheet.y % 2), 0)
    wave = line(*((x, 21 + np.sin(x / 2.6) * 6 * np.sin((x - 12) / 19)) for x in range(12, 72)))
    sheet.halo(wave, BLUE, 2, 1)
    sheet.fill(wave, CYAN)
    for x, angle in ((20, -50), (42, 20), (64, 75)):
        _dial(sheet, x, 45, angle)
    sheet.solid(box(2, 84, 80, 15, 2), METAL, bevel=2, tone=-0.1)
    sheet.solid(polygon((7, 60), (76, 60), (82, 88), (1, 88)), METAL, bevel=2, tone=0.3, shadow=2)
    for x, y, knob in ((13, 78, COBALT), (23, 69, POD), (33, 74, GOLD)):
        sheet.fill(box(x, 65, 2, 19), INK)
        sheet.solid(box(x - 3, y - 2, 8, 5, 1), knob, bevel=2, tone=0.2, shadow=2)
    for number, lamp in enumerate((COBALT, COBALT, GOLD, METAL, METAL)):
        sheet.solid(box(9 + number * 8, 92, 5, 3), lamp, tone=0.25)
    for y, across in ((80, 12), (77, 9), (74, 6)):
        sheet.solid(ellipse(60, y, across, across * 0.45), METAL, tone=-0.05, shadow=1)
    sheet.solid(rod((60, 74, 2), (64, 60, 2)), HULL, shadow=3)
    sheet.solid(circle(65, 58, 7), FLESH, tone=0.08, shadow=3)
    return sheet


def _dial(sheet: Sheet, x: int, y: int, angle: float) -> None:
    with sheet.at(x, y):
        sheet.solid(circle(0, 0, 9.4), HULL, bevel=2, tone=-0.05)
        sheet.fill(circle(0, 0, 7.4), GLASS[0])
        marks = union(circle(*turned(0, -5.6, mark), 0.7) for mark in range(-120, 121, 40))
        sheet.fill(marks, CYAN)
        sheet.fill(line((0, 0), turned(0, -6, angle), width=1.4), WHITE)
        sheet.fill(circle(0, 0, 1.5), RUST[4])


def medal(metal: Ramp, ribbon: Ramp, stars: int) -> Sheet:
    """The better the medal, the more stars it has, so that colour is not all that tells."""
    sheet = Sheet(40, 56)
    with sheet.at(19.5, 0):
        for side in sheet.both_sides():
            strap = polygon((5, 0.5), (17, 0.5), (5, 24), (-6, 24))
            sheet.solid(strap, ribbon, bevel=1, tone=-side * 0.08, gloss=False, shadow=2)
            sheet.fill(line((11, 1), (0, 23), width=2.4), BONE[4] if side < 0 else BONE[3])
        sheet.solid(box(-5.5, 18, 12, 5, 1), metal, tone=0.1)
        sheet.solid(star(0, 38, 17, 15, 16), metal, bevel=3, tone=0.16)
        face = sheet.mask(circle(0, 38, 12))
        sheet.shade(face, metal, 0.36 + (sheet.x + sheet.y - 58) / 130)
        sheet.fill(facing(face, -1, -1), metal[1])
        sheet.fill(facing(face, 1, 1), metal[4])
        places = {1: [(0, 0)], 2: [(-5, 0), (5, 0)], 3: [(0, -5), (-5, 3), (5, 3)]}[stars]
        for x, y in places:
            reach = 9 if stars == 1 else 5.6
            emblem = star(x, 38.5 + y, reach, reach * 0.48, 5)
            sheet.solid(emblem, metal, bevel=2, tone=0.34, outline=metal[1])
    return sheet


def rock_tile() -> Sheet:
    """It repeats both ways."""
    sheet = Sheet(32, 32)
    stones = cells(sheet, 6.4, seed=4, stretch=1.3, wrap=True)
    relief = (stones.chance - 0.5) * 0.25 - stones.right * 0.2 - stones.down * 0.45
    sheet.shade(sheet.everywhere, ROCK, 0.56 + relief - (stones.border < 1) * 0.35, 0.3)
    return sheet


SPRITE_FOLDER = "scenes"
PICTURES = {
    "ui_rock": rock_tile,
    "ui_ship": ship,
    "ui_wreck": wreck,
    "ui_trophy": trophy,
    "ui_recorder": recorder,
    "ui_workbench": workbench,
    "ui_console": console,
    "ui_medal_gold": partial(medal, GOLD, FLESH, 3),
    "ui_medal_silver": partial(medal, HULL, COBALT, 2),
    "ui_medal_bronze": partial(medal, BRONZE, POD, 1),
}
