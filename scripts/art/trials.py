"""The Trials' map: each world's rock and emblem, the levels' nodes, and the author's medal."""

from itertools import pairwise

import numpy as np

from game.interface.trials.worlds import ACROSS, FIRST_X, PITCH_X, ROCK_X, WAVE
from scripts.art.kit.colors import (
    BRONZE,
    COBALT,
    CRUST,
    CYAN,
    FLESH,
    GOLD,
    HOT,
    HULL,
    INK,
    METAL,
    ORANGE,
    PINK,
    POD,
    VIOLET,
    WHITE,
    Ramp,
    ramp,
)
from scripts.art.kit.pixels import facing
from scripts.art.kit.shapes import Shape, box, circle, ellipse, line, polygon, rod, star, union
from scripts.art.kit.sheet import Sheet
from scripts.art.kit.textures import cells, noise
from scripts.art.menus import medal

TEAL = ramp("061c24 0c3c48 126c70 18a498 58f0d0 d0fff4")
ROCKS = (
    ramp("08140e 122c1c 20482c 38703c 62a04c a8d878"),
    ramp("061218 0c2830 14464c 22706c 40a498 90e0d0"),
    ramp("080c24 101c48 1c3474 2c54a8 4c84d8 9cc8ff"),
    ramp("10081e 22143e 3c2468 5c3c9c 8c64d0 c8a8f8"),
    ramp("180c0e 38181a 60301e 94502a c87c3c f8c078"),
    ramp("180614 380e2a 601a42 90305c c45480 f8a0c0"),
    CRUST,
)
RIMS = POD, TEAL, COBALT, VIOLET, ORANGE, FLESH, HULL
WIDTH, HEIGHT = 2 * ROCK_X - 3, 23
MIDDLE = HEIGHT // 2
NODES = [(FIRST_X - 2 + n * PITCH_X, MIDDLE - WAVE[n % 2]) for n in range(ACROSS)]


def world(number: int) -> Sheet:
    """A slab of rock, with a tunnel through the places of its levels."""
    sheet, stone = Sheet(WIDTH, HEIGHT), ROCKS[number]
    slab = box(6, 3, WIDTH - 10, HEIGHT - 6, 7).grown(noise(sheet, 7, number, 2) * 2 + 0.4)
    stones = cells(sheet, 5, seed=number, stretch=1.5)
    relief = (stones.chance - 0.5) * 0.25 - stones.right * 0.2 - stones.down * 0.4
    mask = sheet.mask(slab)
    sheet.outline(mask)
    sheet.shade(mask, stone, 0.74 - sheet.y / 50 + relief - (stones.border < 0.9) * 0.3, 0.3)
    sheet.fill(facing(mask, 0, -1), stone[5])
    way = [(12, MIDDLE), *NODES]
    tunnel = sheet.mask(rod(*((x, y, 3.2) for x, y in way)))
    sheet.fill(tunnel, stone[0])
    sheet.fill(facing(tunnel, 0, 1), stone[3])
    for (_, y), (far_x, far_y) in pairwise(way):
        with sheet.at(far_x - 10, (y + far_y) // 2):
            _track(sheet, number, far_x // PITCH_X % 2 * 2 - 1)
    return sheet


def _track(sheet: Sheet, number: int, side: int) -> None:
    """The world's terrain, in the few pixels between two nodes."""
    rim = RIMS[number]
    if number == 1:
        sheet.fill(line((-2, 2 * side), (2, -2 * side)), rim[5])
    elif number == 2:
        sheet.fill(line((-1, -2), (1, 0), (-1, 2)), CYAN)
    elif number == 3:
        sheet.fill(circle(0, 0, 1.9).edge(), rim[4])
    elif number == 4:
        sheet.fill(box(-4, -1, 9, 3), METAL[3])
        sheet.fill(box(-4, 0, 9, 1), rim[4])
    elif number == 5:
        sheet.fill(box(0, -2, 1, 5) if side > 0 else box(0, -2, 1, 1) | box(0, 2, 1, 1), PINK)
    else:
        sheet.fill(box(-4, 0, 9, 1), CYAN)


def _dart(sheet: Sheet, x: float, y: float, angle: float, size: float = 1) -> None:
    with sheet.at(x, y, angle, size):
        dart = polygon((5, 0), (-3.5, 3.6), (-1.8, 0), (-3.5, -3.6))
        sheet.outline(dart)
        sheet.fill(dart, WHITE)
        sheet.fill(dart & box(-9, 1, 18, 9), CYAN)


def emblem(number: int) -> Sheet:
    sheet, rim = Sheet(21, 21), RIMS[number]
    with sheet.at(10, 10):
        sheet.solid(circle(0, 0, 9.4), rim, bevel=2, tone=0.12)
        face = circle(0, 0, 7.5)
        sheet.shade(face, rim, 0.24 - np.hypot(sheet.x - 10, sheet.y - 10) / 30)
        if number == 0:
            sheet.fill(line((-6, 3), (-2, 3), (0, 1)), CYAN)
            _dart(sheet, 1.5, -1, -45)
        elif number == 1:
            sheet.fill(line((-6, 1), (1, 1), (1, -6)), CYAN)
            sheet.fill(line((-2, 5), (5, -2), width=2), WHITE)
        elif number == 2:
            for x in (-4, 0, 4):
                sheet.fill(line((x - 2, -3), (x + 1, 0), (x - 2, 3), width=1.5), rim[4 + (x > 0)])
        elif number == 3:
            angle, away = np.arctan2(sheet.y - 10, sheet.x - 10), sheet.distance(circle(0, 0, 0))
            sheet.shade(face, rim, away / 12 + 0.25 + 0.35 * np.sin(angle * 2 + away), 0)
        elif number == 4:
            track = line((-7, 3), (-1, 3), (5, -4), width=4) & face
            sheet.fill(track, METAL[4])
            sheet.fill(track.grown(-1), rim[3])
            sheet.fill(polygon((0, -5), (6, -5.5), (5.5, 1)) & face, rim[5])
        elif number == 5:
            sheet.fill(box(-4, -5, 3, 11), HOT)
            sheet.fill(box(-3, -5, 1, 11), WHITE)
            sheet.fill(union(box(3, y, 1, 1) for y in (-2, 0, 2)), PINK)
            for x, y in np.ndindex(2, 2):
                sheet.fill(box(6 * x - 4, 9 * y - 5, 3, 2), HULL[3])
        else:
            sheet.solid(ellipse(0, 0, 3.6, 4.8), POD, tone=0.2)
    return sheet


def node(metal: Ramp | None, sign: Shape | None) -> Sheet:
    """Each medal has a sign of its own, so that colour is not all that tells."""
    sheet = Sheet(15, 15)
    with sheet.at(7, 7):
        if metal is None or sign is None:
            sheet.solid(circle(0, 0, 6.4), HULL, bevel=1.5, tone=0.1, gloss=False)
            sheet.fill(circle(0, 0, 4.9), INK)
        else:
            sheet.solid(circle(0, 0, 6.4), metal, bevel=2, tone=0.06)
            sheet.outline(sign, metal[1])
            sheet.fill(sign, metal[5])
    return sheet


CROWN = polygon(
    *[(-3.6, 3.2), (-4.4, -3.4), (-1.6, -0.4), (0, -4.4), (1.6, -0.4), (4.4, -3.4), (3.6, 3.2)]
)


def nodes() -> list[Sheet]:
    return [
        node(None, None),
        node(BRONZE, circle(0, 0, 1.9)),
        node(HULL, star(0, 0, 3.8, 2.6, 4)),
        node(GOLD, star(0, 0.3, 5.2, 2.3, 5)),
        node(VIOLET, CROWN),
    ]


def author_medal() -> Sheet:
    sheet = medal(VIOLET, GOLD, 1)
    with sheet.at(19.5, 38):
        sheet.shade(circle(0, 0, 10.8), VIOLET, 0.36 + (sheet.x + sheet.y - 58) / 130)
    with sheet.at(19.5, 38.5, scale=2):
        sheet.solid(CROWN, GOLD, bevel=2, tone=0.22, outline=VIOLET[0])
    return sheet


SPRITE_FOLDER = "trials"
PICTURES = {
    "trial_world": lambda: [world(number) for number in range(len(ROCKS))],
    "trial_emblem": lambda: [emblem(number) for number in range(len(ROCKS))],
    "trial_node": nodes,
    "ui_medal_author": author_medal,
}
