"""The shapes of the second edition's places: open enough for a swarm and a fast ship.

Each is a cave generator, as a mod would write one. A screen is 40 cells by 22.
"""

from collections.abc import Iterator
from random import Random

import numpy as np
from numpy.typing import NDArray

from resources.caves.automaton import smoothed
from resources.caves.fields import Grid
from resources.chance import below, noise

Numbers = NDArray[np.int64]


def docks(rng: Random, width: int, height: int) -> Iterator[Grid]:
    """A wide hall, with piers along its walls and a few stacks of cargo."""
    row, column = np.ogrid[:height, :width]
    rock = np.broadcast_to((row < 6) | (row >= height - 6), (height, width)).copy()
    for number, x in enumerate(range(below(rng, 10), width, 13)):
        rock |= _block(column - x, row - number % 2 * (height - 1), 3, 10 + below(rng, 4), 2)
    for x, y in _staggered(rng, width, (20, 31), 26):
        rock |= _block(column - x, row - y, 3 + below(rng, 3), 2 + below(rng, 2), 1)
    yield rock


def combs(rng: Random, width: int, height: int) -> Iterator[Grid]:
    """Great round brood cells, each open to its neighbours."""
    row, column = np.ogrid[:height, :width]
    rock, shift = np.ones((height, width), np.bool_), below(rng, 30)
    for upper, x in enumerate(range(-shift, width + 15, 15)):
        y = 39 if upper % 2 else 12
        rock &= ~_disc(column - x, row - y, 9.8 + rng.random())
        rock &= ~_block(column - x - 15, row - y, 7, 4, 0)
        along, across = row - 26 + column - x - 7, row - 26 - column + x + 7
        along, across = (across, along) if upper % 2 else (along, across)
        rock &= ~_block(along, across, 14, 5, 0)
    yield smoothed(rock)


def flues(rng: Random, width: int, height: int) -> Iterator[Grid]:
    """Three long ducts, with wide shafts between them."""
    row, column = np.ogrid[:height, :width]
    rock = np.broadcast_to((row < 2) | (row >= height - 2), (height, width)).copy()
    for y in (17, height - 18):
        for x in range(below(rng, 30) - 10, width + 10, 32):
            rock |= _block(column - x, row - y, 9 + below(rng, 3), 2, 1)
    yield rock


def burrows(rng: Random, width: int, height: int) -> Iterator[Grid]:
    """Winding ways, gnawed round lumps of rock."""
    row, column = np.ogrid[:height, :width]
    rock = np.zeros((height, width), np.bool_)
    for x, y in _staggered(rng, width, (0, 17, 34, height - 1), 23):
        for _ in range(4):
            across, up = below(rng, 9) - 4, below(rng, 5) - 2
            rock |= _disc(column - x - across, row - y - up, 2.5 + 1.6 * rng.random())
    rock |= (row < 2) | (row >= height - 2)
    yield smoothed(smoothed(rock ^ (noise(rng, width, height) < 0.12)))


def geode(rng: Random, width: int, height: int) -> Iterator[Grid]:
    """Spikes of crystal from the floor and the roof, and slanting slabs between them."""
    row, column = np.ogrid[:height, :width]
    rock = np.zeros((height, width), np.bool_)
    for depth in (row, height - 1 - row):
        for x in range(below(rng, 9), width + 9, 11):
            rock |= _diamond(column - x - below(rng, 4), depth, 6 + below(rng, 9))
    for x, y in _staggered(rng, width, (19, 32), 26):
        along, across = column - x + (row - y), column - x - (row - y)
        if below(rng, 2):
            along, across = across, along
        rock |= (np.abs(along) <= 8 + 2 * below(rng, 2)) & (np.abs(across) <= 3)
    yield rock


def sidings(rng: Random, width: int, height: int) -> Iterator[Grid]:
    """An open yard, with short trains of wagons standing in it."""
    row, column = np.ogrid[:height, :width]
    rock = np.zeros((height, width), np.bool_)
    for depth in (row, height - 1 - row):
        for x in range(0, width, 9):
            rock |= (depth < 4 + 2 * below(rng, 3)) & (column >= x) & (column < x + 9)
    for x, y in _staggered(rng, width, (19, 33), 38):
        for wagon in range(2 + below(rng, 2)):
            rock |= _block(column - x - 7 * wagon, row - y, 2, 1, 0)
            rock[y, max(0, x) : max(0, x + 7 * wagon)] = True
    yield rock


def reactors(rng: Random, width: int, height: int) -> Iterator[Grid]:
    """A row of round chambers. Each has a core, inside a broken ring."""
    row, column = np.ogrid[:height, :width]
    rock = np.ones((height, width), np.bool_)
    centres = range(below(rng, 20), width + 24, 40)
    for x in centres:
        rock &= ~_disc(column - x, row - height // 2, 24)
    for x in centres:
        across, up = column - x, row - height // 2
        ring = _disc(across, up, 15) & ~_disc(across, up, 10.5)
        gaps = np.minimum(np.abs(across), np.abs(up)) < 6
        if below(rng, 2):
            gaps = np.abs(np.abs(across) - np.abs(up)) < 8
        rock |= (ring & ~gaps) | _block(across, up, 2, 2, 1)
    yield rock


def wards(rng: Random, width: int, height: int) -> Iterator[Grid]:
    """Two floors of square rooms, with a wide doorway in every wall."""
    rock, middle = np.zeros((height, width), np.bool_), height // 2
    rock[:3] = rock[-3:] = rock[middle - 2 : middle + 2] = True
    for left in range(below(rng, 8), width, 25):
        rock[:, left : left + 4] = True
        for floor in (3, middle + 2):
            bottom = floor + 3 + below(rng, 5)
            rock[bottom : bottom + 11, left : left + 4] = False
        gap = left + 7 + below(rng, 5)
        rock[middle - 2 : middle + 2, gap : gap + 11] = False
    yield rock


def nave(rng: Random, width: int, height: int) -> Iterator[Grid]:
    """Two rows of diamond pillars, under a roof of arches."""
    row, column = np.ogrid[:height, :width]
    shift = below(rng, 24)
    rib = (column + shift) % 24 - 12
    rock = np.minimum(row, height - 1 - row) < 2 + rib * rib // 18
    for x in range(12 - shift, width + 4, 24):
        for y in (17, height - 18):
            rock |= _diamond(column - x, row - y, 5 + below(rng, 2))
    yield rock


def _staggered(
    rng: Random, width: int, rows: tuple[int, ...], spacing: int
) -> Iterator[tuple[int, int]]:
    """Places along some rows, roughly evenly. Each row's lie between the last row's."""
    shift = below(rng, spacing)
    for number, y in enumerate(rows):
        for x in range((shift + number * spacing // 2) % spacing, width, spacing):
            yield x + below(rng, 5) - 2, y + below(rng, 3) - 1


def _disc(x: Numbers, y: Numbers, radius: float) -> Grid:
    return x * x + y * y <= radius * radius


def _diamond(x: Numbers, y: Numbers, radius: int) -> Grid:
    """Round a cell's corner, so that each tip is two cells wide and tiles as a point."""
    inside: Grid = np.abs(2 * x + 1) + np.abs(2 * y + 1) <= 2 * radius
    return inside


def _block(x: Numbers, y: Numbers, half_width: int, half_height: int, corner: int) -> Grid:
    """A box round the origin, with so many cells cut off each corner."""
    x, y = np.abs(x), np.abs(y)
    inside: Grid = (x <= half_width) & (y <= half_height)
    return inside & (x + y <= half_width + half_height - corner)
