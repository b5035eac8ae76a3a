"""The 16 shapes of rock. Collision and the picture both come from these drawings."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from components import TILE, Cave
from resources.caves.fields import Grid, crowd, walled

UP, RIGHT, DOWN, LEFT = 8, 4, 2, 1
AIR = 16
"""Stands for an open cell in a grid of shapes."""

BODY, EDGE = 1, 2


def shapes_of(rock: Grid) -> NDArray[np.uint8]:
    """Each cell's shape, read from its neighbours. Beyond the grid is rock."""
    near = walled(rock)
    bits = near[2:, 1:-1] * UP + near[1:-1, 2:] * RIGHT
    bits += near[:-2, 1:-1] * DOWN + near[1:-1, :-2] * LEFT
    return np.where(rock, bits, AIR).astype(np.uint8)


@cache
def drawings(size: int = TILE) -> NDArray[np.uint8]:
    """The pixels of each shape, indexed [shape, y, x]: 0, BODY or EDGE."""
    y, x = np.mgrid[:size, :size]
    last = size - 1
    slopes = {DOWN | RIGHT: x - y, UP | LEFT: y - x, UP | RIGHT: x + y - last}
    slopes[DOWN | LEFT] = last - x - y
    sides = {UP: last - y, RIGHT: last - x, DOWN: y, LEFT: x}

    pixels = np.zeros((AIR + 1, size, size), np.uint8)
    for shape in range(AIR):
        faces = [inward for side, inward in sides.items() if not shape & side]
        depth = slopes[shape] if shape in slopes else np.min([x * 0 + size, *faces], axis=0)
        pixels[shape][depth > 0] = BODY
        pixels[shape][depth == 0] = EDGE
    return pixels


def bitmap(shapes: NDArray[np.uint8]) -> Grid:
    """A grid of shapes as pixels: True for rock."""
    rows, columns = shapes.shape
    # A tile's row of 8 pixels moves as one 64-bit number.
    tile_rows = (drawings() > 0).view(np.uint64)[:, :, 0]
    by_row = np.ascontiguousarray(tile_rows[shapes].transpose(0, 2, 1))
    return by_row.view(np.bool_).reshape(rows * TILE, columns * TILE)


def cave_of(rock: Grid) -> Cave:
    """A Cave of this rock, as yet with no tile entities."""
    height, width = rock.shape
    pixels = bytearray(bitmap(shapes_of(rock)).data)
    return Cave(width, height, bytearray(rock.tobytes()), pixels, roomy_cells(rock))


def roomy_cells(rock: Grid) -> bytes:
    return np.equal(crowd(rock), 0).tobytes()


def cells_of(cave: Cave) -> Grid:
    """A live view of the cave's cells."""
    return np.frombuffer(cave.solid, np.bool_).reshape(cave.height, cave.width)


def pixels_of(cave: Cave) -> Grid:
    """A live view of the cave's pixels."""
    return np.frombuffer(cave.pixels, np.bool_).reshape(cave.height * TILE, cave.width * TILE)
