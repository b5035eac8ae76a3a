"""Digging tunnels in a grid of rock, and finding clear places in it."""

from collections.abc import Iterable
from random import Random

import numpy as np

from components import TILE
from resources.caves.fields import Grid, crowd, distances
from resources.chance import below

Cell = tuple[int, int]
"""A column and a row. As a place, it is that cell's bottom-left corner."""


BULKHEAD_HALF, DOOR_HALF = 2, 4
"""The cells from a doorway's centre to the bulkhead's face, and to the door's top."""


def disc(rock: Grid, centre: Cell, radius: float) -> Grid:
    """A grid of the same size, in which only the cells within `radius` are set."""
    marked = np.ones_like(rock)
    dig(marked, centre, centre, radius)
    return ~marked


def dig(rock: Grid, start: Cell, end: Cell, radius: float) -> None:
    """Open every cell whose centre is within `radius` of a line."""
    margin = int(radius) + 1
    left, bottom = (max(0, min(a, b) - margin) for a, b in zip(start, end, strict=True))
    box = rock[bottom : max(start[1], end[1]) + margin, left : max(start[0], end[0]) + margin]
    x = np.arange(box.shape[1]) + (left + 0.5 - start[0])
    y = np.arange(box.shape[0])[:, None] + (bottom + 0.5 - start[1])
    if start != end:
        dx, dy = end[0] - start[0], end[1] - start[1]
        share = ((x * dx + y * dy) / (dx * dx + dy * dy)).clip(0, 1)
        x, y = x - dx * share, y - dy * share
    box &= x * x + y * y > radius * radius


def close_border(rock: Grid) -> None:
    rock[[0, -1], :] = rock[:, [0, -1]] = True


def build_bulkheads(rock: Grid, doorways: Iterable[Cell]) -> None:
    """A wall from the top of the cave to its bottom through each doorway, which stays as it is."""
    for column, row in doorways:
        wall = rock[:, column - BULKHEAD_HALF : column + BULKHEAD_HALF]
        wall[: row - DOOR_HALF] = wall[row + DOOR_HALF :] = True


def flyable_from(rock: Grid, start: Cell) -> Grid:
    """The cells that can be reached from one without passing next to rock."""
    column, row = start
    return np.isfinite(distances(crowd(rock) == 0, np.array([row * rock.shape[1] + column])))


def clear_spots(
    rng: Random, allowed: Grid, most: int, spacing: float
) -> tuple[tuple[float, float], ...]:
    """Places for bugs, apart from each other, in random order."""
    allowed, spots = allowed.copy(), []
    for _ in range(most):
        if (cells := np.flatnonzero(allowed)).size:
            row, column = divmod(int(cells[below(rng, cells.size)]), allowed.shape[1])
            dig(allowed, (column, row), (column, row), spacing)
            spots.append(((column + 0.5) * TILE, (row + 0.5) * TILE))
    return tuple(spots)


def pixels(cell: Cell) -> tuple[float, float]:
    return float(cell[0] * TILE), float(cell[1] * TILE)
