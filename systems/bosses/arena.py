"""Shapes of rock for a boss's arena, and the Level made of them.

A Grid is True where there is rock, and its rows run from the bottom up. Combine grids with
`|`, `&` and `~`. Sizes are in cells: the screen is 40 by 22.5.
"""

from collections.abc import Iterable

import numpy as np

from components import TILE
from components.level import Feature, Level
from resources.caves.fields import Grid
from resources.caves.rows import rows_of
from systems.geometry import Vector

WALL = 2


def octagon(width: int, height: int, corner: int) -> Grid:
    """A grid of rock: a room inside a wall, with so many cells cut off each corner."""
    rows, columns = np.indices((height, width))
    across = np.minimum(columns, width - 1 - columns) - WALL
    up = np.minimum(rows, height - 1 - rows) - WALL
    return np.asarray((across < 0) | (up < 0) | (across + up < corner))


def boulder(room: Grid, x: float, y: float, radius: float) -> Grid:
    """A disc of rock, in a grid of the room's size. It is placed from the room's centre."""
    rows, columns = np.indices(room.shape)
    across, up = columns + 0.5 - room.shape[1] / 2 - x, rows + 0.5 - room.shape[0] / 2 - y
    return np.asarray(across * across + up * up <= radius * radius)


def place_in(room: Grid, x: float, y: float) -> Vector:
    """In pixels, the place that is so many cells from the room's centre."""
    return (room.shape[1] / 2 + x) * TILE, (room.shape[0] / 2 + y) * TILE


def arena_level(
    rock: Grid, ship: Vector, boss: Vector = (0, 0), features: Iterable[Feature] = ()
) -> Level:
    """For a Sector's `level`. Places are in cells from the centre. The ship sets off east."""
    spawn, stand = place_in(rock, *ship), place_in(rock, *boss)
    return Level(rows_of(rock), spawn, features=tuple(features), boss=stand)
