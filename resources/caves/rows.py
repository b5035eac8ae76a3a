"""A grid of rock as the rows of text that a Level holds, and back."""

import numpy as np

from components.level import AIR, ROCK
from resources.caves.fields import Grid


def rows_of(rock: Grid) -> tuple[str, ...]:
    letters = np.where(rock[::-1], ord(ROCK), ord(AIR)).astype(np.uint8)
    return tuple(row.tobytes().decode() for row in letters)


def grid_of(rows: tuple[str, ...]) -> Grid:
    letters = np.frombuffer("".join(reversed(rows)).encode(), np.uint8)
    return np.asarray(letters == ord(ROCK)).reshape(len(rows), -1)
