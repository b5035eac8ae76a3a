"""The shop: its cave, the Scrapper who keeps it, and the light behind a card's icon."""

import numpy as np

from scripts.art.kit.colors import FIRE, GOLD, INK, METAL, RUST, WHITE, Ramp, color, ramp
from scripts.art.kit.shapes import box, circle, curve, ellipse, line, polygon, rod, star, tube
from scripts.art.kit.sheet import Sheet
from scripts.art.kit.textures import cells

WALL = ramp("0a0814 160e20 24162c 38203a 523040")
LAMP = color("ff9040")
CABLES = (
    ((0, 17), (22, 23), (58, 15)),
    ((58, 15), (130, 22), (200, 14), (260, 21), (320, 15)),
)


def wall() -> Sheet:
    sheet = Sheet(320, 180)
    stones = cells(sheet, 15, seed=4, stretch=1.2)
    relief = -stones.down * 0.45 + (stones.chance - 0.5) * 0.35 - (stones.border < 1.2) * 0.5
    lit = 0.66 - np.hypot(sheet.x - 40, sheet.y - 50) / 620
    sheet.shade(sheet.everywhere, WALL, lit + relief)
    sheet.glow(28, 46, 84, LAMP, 0.36)
    for cable in CABLES:
        sheet.fill(line(*curve(cable), width=2), INK)
    return sheet


def scrapper() -> list[Sheet]:
    """A hermit bug in an engine bell. It stares, eyes the cards, blinks, and laughs."""
    return [_scrapper(), _scrapper(gaze=1.6), _scrapper(blink=True), _scrapper(laugh=True)]


def _scrapper(gaze: float = 0.0, blink: bool = False, laugh: bool = False) -> Sheet:
    sheet = Sheet(58, 64)
    with sheet.at(28, 0):
        _bell(sheet)
        sheet.solid(ellipse(0, 48 - laugh, 16, 13), RUST, tone=0.1)
        for x, y in ((-11, 43), (-8, 40), (11, 44)):
            sheet.fill(circle(x, y, 1.1), RUST[2])
        _eye(sheet, -8, 32 - 2 * laugh, 5, RUST, gaze, 1.0 if blink or laugh else 0.35)
        _eye(sheet, 8, 30 - 2 * laugh, 6.4, GOLD, gaze, float(blink))
        sheet.fill(ellipse(1, 44, 9, 7.5 if laugh else 5) & box(-9, 44, 20, 9), INK)
        for x, tooth in ((-5, WHITE), (-1, WHITE), (3, GOLD[3])):
            sheet.fill(box(x, 44, 3, 2), tooth)
        sheet.solid(box(-31, 56, 60, 8), RUST, bevel=2, gloss=False)
        sheet.fill(line((-28, 60), (27, 60)) & box(-22, 0, 38, 64), RUST[1])
        for _ in sheet.both_sides():
            y = 53 - 5 * laugh
            claw = ellipse(20, y, 7.5, 5.5, -25) - rod((20, y, 0.6), (11, y + 4, 2.4))
            sheet.solid(claw, RUST, tone=0.2, shadow=2)
        for x, y in ((-5, 56), (4, 56), (0, 53)):
            sheet.solid(circle(x, y, 3.4), GOLD, tone=0.25, bevel=1.5)
            sheet.fill(circle(x, y, 1.1), INK)
    return sheet


def _bell(sheet: Sheet) -> None:
    sheet.solid(tube((8, 9, 2), (13, 5, 2), (19, 7, 1.5)), METAL, tone=0.15)
    sheet.glow(21, 11, 9, LAMP, 0.6)
    sheet.solid(circle(21, 11, 2.8), FIRE, tone=0.45)
    shell = polygon((-15, 15), (-8, 6), (8, 6), (16, 15), (25, 55), (-25, 55))
    sheet.solid(shell, METAL, bevel=9, tone=0.2, rim=RUST[3])
    for y, half in ((14, 14), (22, 16)):
        sheet.fill(line(*curve([(-half, y), (0, y + 2), (half + 1, y)])), METAL[1])
    for x in (-11, -4, 4, 11):
        sheet.fill(box(x, 19, 1, 1), METAL[5])
    sheet.fill(ellipse(0, 44, 20, 18), INK)


def _eye(sheet: Sheet, x: int, y: int, radius: float, rim: Ramp, gaze: float, shut: float) -> None:
    sheet.solid(rod((x * 0.75, 42, 1.8), (x, y, 1.8)), RUST)
    sheet.solid(circle(x, y, radius), rim, bevel=2, tone=0.1)
    ball = circle(x, y, radius - 1.7)
    sheet.fill(ball, WHITE)
    sheet.fill(circle(x + 0.4 + gaze, y + 0.5, radius / 3), INK)
    sheet.fill(box(round(x + gaze), y - 1, 1, 1), WHITE)
    sheet.fill(ball & box(x - 7, y - 7 - 14 * (1 - shut) + 3 * (0 < shut < 1), 15, 14), RUST[3])
    if shut == 1:
        sheet.fill(ball & line((x - 5, y + 1), (x + 5, y + 1)), INK)


def rays() -> list[Sheet]:
    """White, to be tinted. They turn by one pair of rays over the frames."""
    frames = []
    for step in range(8):
        sheet = Sheet(57, 39)
        x, y = sheet.x - 28, sheet.y - 19
        ray = (np.arctan2(y, x) / np.pi * 6 + step / 8) % 1 < 0.5
        light = (0.85 - np.hypot(x / 44, y / 36)).clip(0) + 0.16 * ray
        sheet.fill(sheet.everywhere, color("ffffff"), np.floor(light * 8 + sheet.grain) / 8)
        for number, (left, top) in enumerate(((6, 7), (50, 30), (49, 6), (8, 32))):
            size = (1.2, 2.4, 3.6, 2.4)[(step // 2 + number) % 4]
            sheet.fill(star(left, top, size, 0.7, 4), color("ffffff"))
        frames.append(sheet)
    return frames


SPRITE_FOLDER = "scenes"
PICTURES = {"shop_wall": wall, "shop_keeper": scrapper, "shop_rays": rays}
