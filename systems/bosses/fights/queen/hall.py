"""The Queen's level: her hall, a walled-up tunnel to the east of it, an airlock, and space."""

from random import Random

import numpy as np

from components import TILE, Level
from resources.caves.rows import rows_of
from resources.chance import below
from systems.bosses.arena import WALL, octagon, place_in
from systems.cave.digging import BULKHEAD_HALF, DOOR_HALF

# In cells.
WIDTH, HEIGHT, CORNER = 58, 42, 9
TUNNEL, SPACE = 120, 48
"""Their lengths."""
TUNNEL_HALF = 6
STRAIGHT, SLANT = 10, 7
"""The tunnel runs straight, and then slants up or down, by turns."""

# In pixels east of the hall's centre.
BREACH = WIDTH / 2 * TILE
"""The middle of the wall between the hall and the tunnel."""
BREACH_RADIUS = 46.0
AIRLOCK = BREACH + TUNNEL * TILE


def hall(rng: Random) -> Level:
    room = octagon(WIDTH, HEIGHT, CORNER)
    rock = np.ones((HEIGHT, WIDTH + TUNNEL + SPACE), np.bool_)
    rock[:, :WIDTH] = room
    for column, middle in enumerate(_tunnel_rows(rng), WIDTH + WALL):
        to_airlock = WIDTH + TUNNEL - BULKHEAD_HALF - column
        half = max(DOOR_HALF, min(TUNNEL_HALF, DOOR_HALF + to_airlock))
        rock[middle - half : middle + half, column] = False
    rock[1:-1, WIDTH + TUNNEL + BULKHEAD_HALF : -1] = False
    return Level(rows_of(rock), place_in(room, -18, -8), boss=place_in(room, 0, 0))


def _tunnel_rows(rng: Random) -> list[int]:
    """The middle of each of its columns. It leaves the middle row three times, and comes back."""
    middle, rows = HEIGHT // 2, []
    for _ in range(3):
        side = 1 if below(rng, 2) else -1
        slant = [middle + side * step for step in range(SLANT)]
        rows += [middle] * STRAIGHT + slant + [middle + side * SLANT] * STRAIGHT + slant[::-1]
    return rows + [middle] * (TUNNEL - WALL + BULKHEAD_HALF - len(rows))
