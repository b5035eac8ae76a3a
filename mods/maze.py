"""The cave is a maze of wide halls, with loops so that few of them are dead ends."""

from collections.abc import Iterator
from random import Random

import numpy as np
from numpy.typing import NDArray

from game import App, Layer

HALL, WALL = 12, 3
PITCH = HALL + WALL
LOOPS = 0.3
"""The chance of a door in a wall that a perfect maze would keep."""
STEPS = 8


def maze(rng: Random, width: int, height: int) -> Iterator[NDArray[np.bool_]]:
    """Knock down walls in a random order. The title plays the grids that are yielded."""
    columns, rows = (width - WALL) // PITCH, (height - WALL) // PITCH
    left, bottom = (width - columns * PITCH + WALL) // 2, (height - rows * PITCH + WALL) // 2
    rock = np.ones((height, width), bool)

    def hollow(first: tuple[int, int], last: tuple[int, int]) -> None:
        x1, y1 = left + first[0] * PITCH, bottom + first[1] * PITCH
        x2, y2 = left + last[0] * PITCH + HALL, bottom + last[1] * PITCH + HALL
        rock[y1:y2, x1 + 1 : x2 - 1] = rock[y1 + 1 : y2 - 1, x1:x2] = False

    joined = {(x, y): {(x, y)} for x in range(columns) for y in range(rows)}
    walls = [((x, y), to) for x, y in joined for to in ((x + 1, y), (x, y + 1)) if to in joined]
    walls.sort(key=lambda wall: rng.random())
    for room in joined:
        hollow(room, room)
    for number, (room, other) in enumerate(walls):
        if number % (len(walls) // STEPS + 1) == 0:
            yield rock.copy()
        if other not in joined[room] or rng.random() < LOOPS:
            hollow(room, other)
            both = joined[room] | joined[other]
            joined.update(dict.fromkeys(both, both))
    yield rock


def setup(app: App) -> None:
    app.set_cave(maze)
    app.set_star_direction(0, -1)
    app.set_nebula(
        [
            Layer("clouds", "#0f9678", strength=0.5, scale=2.4, parallax=0.07),
            Layer("wisps", "#c8a028", strength=0.3, scale=1.6, offset=(0.3, 0.6), parallax=0.15),
            Layer("stars", "#b4dcc8", strength=0.6, parallax=0.03),
            Layer("clouds", "#a0a0a0", strength=-0.25, scale=1.3, offset=(0.6, 0.2), parallax=0.3),
        ]
    )
