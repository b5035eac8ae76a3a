"""The ending's pictures: the hive in pieces, and the dawn in which the ship comes to rest."""

import numpy as np

from game.interface.scenes.ending import PIECE_COLUMNS, PIECE_SPACING
from scripts.art.kit.colors import COBALT, FIRE, GLASS, HULL, METAL, RUST, color, ramp
from scripts.art.kit.models import View
from scripts.art.kit.pixels import depth, facing, shifted
from scripts.art.kit.shapes import Field, circle, ellipse, line, polygon, rod, tube, union
from scripts.art.kit.sheet import Sheet
from scripts.art.kit.textures import cells, noise
from scripts.art.opening import whole_hive
from scripts.art.subjects.dart import dart

PIECE_ROWS = 2
PIECE_SIZE = 84

HORIZON = 112
SUN = (222, 104)
DAWN = ramp("0a0c2c 141850 282470 4c3088 84409c c05898 f08088 ffac80 ffd898 fff4c8")
SUNLIGHT = color("ffc890")
AGAINST_THE_SUN = (0.76, 0.62, 0.76)
DUSK = ramp("0a0818 140f2c 201840 342458 583470 a05880")


def pieces() -> list[Sheet]:
    """Row by row from the top left, each centred on its place in a grid over the hive."""
    whole = whole_hive()
    solid = whole.painted
    grid = np.array(list(np.ndindex(PIECE_ROWS, PIECE_COLUMNS)), float)
    middle = (whole.height / 2, whole.width / 2)
    centres = ((grid - grid.mean(axis=0)) * PIECE_SPACING + middle).astype(int)
    jagged = cells(whole, 9, 2)
    x, y = whole.x - jagged.right * 9, whole.y - jagged.down * 9
    sites = centres + np.random.default_rng(5).uniform(-13, 13, centres.shape)
    owners = np.argmin([np.hypot(x - column, y - row) for row, column in sites], axis=0)
    frames = []
    for number, (row, column) in enumerate(centres):
        piece = Sheet(whole.width, whole.height)
        piece.lay(whole, solid & (owners == number))
        heat = 1 - depth(owners == number, 5) / 5
        piece.shade(piece.painted & (heat > piece.grain * 0.4), FIRE, heat * 1.1)
        half = PIECE_SIZE // 2
        frames.append(piece.cropped(column - half, row - half, PIECE_SIZE, PIECE_SIZE))
    return frames


def core() -> Sheet:
    """The last generator, as it burns."""
    sheet = Sheet(150, 120)
    x, y = sheet.x - 75, sheet.y - 60
    rays = np.sin(np.arctan2(y, x) * 9) * np.sin(np.arctan2(y, x) * 4 + 1)
    heat = 1 - np.hypot(x / 75, y / 60) * (1.3 + rays * 0.3)
    sheet.shade(heat * 3 > sheet.grain, FIRE, heat * 1.25, 0.9)
    return sheet


def escape() -> list[Sheet]:
    """The ship, ever nearer."""
    frames = [Sheet(104, 44) for _ in range(8)]
    for sheet, near in zip(frames, np.linspace(0, 1, len(frames)), strict=True):
        view = View(68, 22, 0.2 + 0.42 * near, yaw=26 - 20 * near, tilt=56, roll=-12 * (1 - near))
        dart(sheet, view, thrust=66, rim=FIRE[3])
    return frames


def blast() -> list[Sheet]:
    """A ball of fire that cools and hollows out."""
    frames = [Sheet(48, 48) for _ in range(7)]
    for number, sheet in enumerate(frames):
        age = number / (len(frames) - 1)
        reach = np.hypot(sheet.x - 24, sheet.y - 24) / (9 + 11 * age**0.5)
        reach += noise(sheet, 6, 3, 2) * 0.2
        heat = 1.5 - reach * 0.9 - age * 0.75 + noise(sheet, 4, 9) * 0.12
        sheet.glow(24, 24, 23, FIRE[3], 0.6 * (1 - age))
        sheet.shade((reach < 1) & (reach > (age - 0.4) * 1.4), FIRE, heat, 0.4)
    return frames


def dawn() -> Sheet:
    sheet = Sheet(320, 180)
    to_sun = np.hypot((sheet.x - SUN[0]) / 2.4, sheet.y - SUN[1])
    height = (HORIZON - sheet.y) / HORIZON
    tone = 0.56 * (1 - height).clip(0) ** 1.7 + 0.36 * np.exp(-to_sun / 36) + 0.03
    sheet.shade(sheet.everywhere, DAWN, tone, 0.9)
    chance = np.random.default_rng(4).random(tone.shape)
    sheet.fill((chance < 0.012) & (tone < 0.3), HULL[4], (chance * 80 - tone * 1.5).clip(0))
    _planet(sheet)
    sheet.shade(circle(*SUN, 17), ramp("fff0b8 fffce0 ffffff"), (HORIZON - sheet.y) / 20, 0.8)
    _clouds(sheet, tone)
    _mountains(sheet, tone)
    _lake(sheet)
    return sheet


def _planet(sheet: Sheet) -> None:
    """Ringed, and lit from the sun below it."""
    with sheet.at(62, 46, angle=-18):
        ball = circle(0, 0, 25)
        rings = ellipse(0, 0, 56, 11) - ellipse(0, 0, 35, 6.4) - ellipse(0, 0, 47, 9).edge(0.7)
        sheet.fill(rings, DAWN[6], 0.55)
        bands = np.sin(sheet.distance(ellipse(0, -90, 150, 60)) * 0.7) * 0.035
        lit = (sheet.distance(circle(-10, -9, 27)) + 14) / 24
        sheet.shade(ball, DAWN, 0.13 + lit.clip(0) ** 2 * 0.55 + bands, 0.8)
        near_side = polygon((-60, 0), (60, 0), (60, 20), (-60, 20))
        sheet.fill(rings & ball & near_side, DAWN[5], 0.85)


def _clouds(sheet: Sheet, sky_tone: Field) -> None:
    band = np.exp(-(((sheet.y - 84) / 20) ** 2))
    cloud = (noise(sheet, 6, 12, 3, stretch=9) + band * 0.9 > 1.12) & (band > 0.1)
    sheet.shade(cloud, DAWN, sky_tone - 0.13, 0.6)
    sheet.shade(facing(cloud, 0, 1), DAWN, sky_tone + 0.24, 0.6)


def _mountains(sheet: Sheet, sky_tone: Field) -> None:
    """They part for the sun, and the nearer range is the darker."""
    valley = np.clip(abs(sheet.x - SUN[0]) / 80 - 0.12, 0, 1)
    for seed, tallest, haze in ((3, 30, 0.66), (8, 15, 0.4)):
        peaks = 1 - abs(noise(sheet, 200, seed, 4, stretch=0.22)[:1])
        land = sheet.y > HORIZON - 1 - tallest * valley * peaks.clip(0.1)
        sheet.shade(land, DAWN, sky_tone[HORIZON - 8] * haze + (sheet.y - HORIZON) / 260, 0.8)
        sunward = np.where(sheet.x < SUN[0], facing(land, 1, 0), facing(land, -1, 0))
        sheet.shade(sunward, DAWN, sky_tone * haze + 0.24)


def _lake(sheet: Sheet) -> None:
    ripples = noise(sheet, 1.3, 5, stretch=14)
    below = sheet.y - HORIZON
    rows = np.clip(HORIZON - 1 - below * 1.25, 0, HORIZON).astype(int)
    columns = np.clip(sheet.x + ripples * (1.5 + below / 7), 0, sheet.width - 1).astype(int)
    water = below >= 0
    sheet.fill(water, sheet.rgba[rows, columns, :3] * (0.84, 0.66, 0.8))
    path = np.exp(-(((sheet.x - SUN[0]) / (13 + below * 0.35)) ** 2)) * (1 - below / 90)
    glitter = water & (ripples + path * 1.3 > 0.95) & (path > 0.08)
    sheet.shade(glitter, DAWN, 0.62 + path * 0.42, 0)
    sheet.shade(below == 0, DAWN, 0.45 + path * 0.55)


def shore() -> Sheet:
    """The grassy headland on which the ship lands. Its top is 14 pixels down."""
    sheet = Sheet(320, 68)
    outline = [(-9, 8), (40, 11), (120, 14), (190, 14), (214, 15), (217, 20), (205, 30), (209, 42)]
    land = polygon(*outline, (232, 54), (290, 58), (329, 48), (329, 80), (-9, 80))
    mask = sheet.mask(land.grown(noise(sheet, 7, 3, 2) * 1.2))
    stones = cells(sheet, 8, 4, 1.8)
    relief = stones.right * 0.3 - stones.down * 0.3 - (stones.border < 1) * 0.3
    sheet.shade(mask, DUSK, (1 - depth(mask, 22) / 22) * (0.6 + relief), 0.5)
    sheet.fill(facing(mask, 1, 0) | facing(mask, 0, -1), DUSK[5])
    rng = np.random.default_rng(2)
    for x in rng.integers(0, 196, 70):
        y, tall = mask[:, x].argmax(), rng.uniform(1, 5)
        sheet.fill(line((x, y + 1), (x - tall / 3, y - tall)), DUSK[2])
        if tall > 4.3:
            sheet.fill(circle(round(x - tall / 3), round(y - tall), 0.6), SUNLIGHT)
    return sheet


def landing_ship() -> Sheet:
    """With its legs down, in the low sun."""
    sheet = Sheet(124, 56)
    view = View(58, 30, 1.12, yaw=9, tilt=76, pitch=2)
    for x, y in ((26, 0), (-18, -16), (-18, 16)):
        top, foot = view.project((x, y, -3))[:2], view.project((x + 2, y, -16))[:2]
        sheet.solid(line(top, foot, width=2) | ellipse(*foot, 4, 1.2), METAL, tone=0.2)
    dart(sheet, view)
    mask = sheet.painted
    sheet.rgba[..., :3] *= AGAINST_THE_SUN
    inside = mask & shifted(mask, -1, 1)
    sheet.fill(inside & ~shifted(mask, -2, 2), SUNLIGHT, np.clip(sheet.x / 100, 0.4, 1))
    return sheet


def resting_pilot() -> list[Sheet]:
    """Sitting on the edge with the helmet off, swinging a boot, with a scarf in the wind."""
    frames = [Sheet(48, 44) for _ in range(4)]
    for number, sheet in enumerate(frames):
        swing, wave = (0, 1, 2, 1)[number], np.sin(number * np.pi / 2 + np.arange(3) * 1.7)
        with sheet.at(28, 29):
            sheet.solid(circle(-20, -4, 4.6), HULL, tone=-0.05, rim=SUNLIGHT)
            sheet.solid(ellipse(-18, -4, 2.8, 2.2), GLASS, outline=None)
            scarf = [(-7 - 4 * along, -16 + wave[along] - along * 0.5, 1.2) for along in range(3)]
            sheet.solid(tube((-3, -15, 1.5), *scarf), FIRE, tone=-0.05, gloss=False)
            lower_leg = rod((9, -2, 2.3), (10 + swing, 6, 1.8), (13 + swing, 7, 1.4))
            body = union([rod((-3, -12, 3.6), (0, -3, 3.5), (9, -2, 2.5)), lower_leg])
            sheet.solid(body, COBALT, tone=-0.24, gloss=False, rim=DAWN[6])
            sheet.solid(rod((-4, -12, 2), (-8, -6, 1.6), (-10, -1, 1.5)), COBALT, tone=-0.16)
            sheet.solid(circle(-2, -20, 3.7), RUST, tone=0.1, gloss=False)
            sheet.fill(circle(-3, -21.4, 3.9) - circle(0.6, -18.6, 3), RUST[0])
            sheet.fill(rod((-4, -15.5, 1), (0, -15, 1)), FIRE[2])
        sheet.rgba[..., :3] *= AGAINST_THE_SUN
    return frames


SPRITE_FOLDER = "scenes"
PICTURES = {
    "ending_pieces": pieces,
    "ending_core": core,
    "ending_escape": escape,
    "ending_blast": blast,
    "ending_dawn": dawn,
    "ending_shore": shore,
    "ending_ship": landing_ship,
    "ending_pilot": resting_pilot,
}
