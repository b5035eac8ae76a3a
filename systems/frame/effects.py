"""Shapes that shaders draw in the cave: bolts, bursts, pieces of sprites, stains and warnings.

A shape is one row of numbers. `draw` shows it for this frame. `emit` makes particles, which the
shader moves and fades by their age, so that they cost no Python once they are made.
"""

from enum import IntEnum
from struct import Struct

import numpy as np
from numpy.typing import ArrayLike, NDArray

from components import Color
from resources.pictures import Picture

Rows = NDArray[np.float32]

X, Y, WAY_X, WAY_Y, SHAPE, SIZE, AGE, SEED, RED, GREEN, BLUE, ALPHA = range(12)
PICTURE, CELL_X, CELL_Y, BORN, LIFE = range(12, 17)
COLUMNS = 17

_pack = Struct(f"12f{(COLUMNS - 12) * 4}x").pack


class Shape(IntEnum):
    """Numbered as in resources/shaders/effects.glsl."""

    STAIN = 0
    """A blot that shows only on rock."""
    LANE = 1
    """The path of an attack, with chevrons that `seed` scrolls."""
    ZONE = 2
    """The circle of a blast, which fills as it ages."""
    STAR = 3
    CLOUD = 4
    DROP = 5
    RING = 6
    GEM = 7
    PIECE = 8
    """One cell of a picture, with a jagged edge."""
    BOLT = 9
    """A line that widens to a pointed head, with a white core."""
    BEAM = 10
    """A line of even width."""
    SPARK = 11


class Batch:
    """The shapes that one shader draws. Past `most` particles, the oldest go."""

    def __init__(self, most: int) -> None:
        self.most = most
        self.drawn = bytearray()
        self.particles: Rows = np.zeros((0, COLUMNS), np.float32)
        self._new: list[Rows] = []

    def add(self, rows: Rows) -> None:
        self._new.append(rows)

    def grow_older(self, now: float) -> None:
        if self._new:
            self.particles = np.concatenate([self.particles, *self._new])[-self.most :]
            self._new.clear()
        if len(rows := self.particles):
            rows[:, AGE] = (now - rows[:, BORN]) / rows[:, LIFE]
            self.particles = rows[rows[:, AGE] < 1]


class Effects:
    def __init__(self) -> None:
        self.ground = Batch(most=400)
        self.bursts = Batch(most=600)
        self.bolts = Batch(most=500)
        self.batches = self.ground, self.bursts, self.bolts
        """In the order of painting."""
        self.pictures: dict[Picture, int] = {}
        """What pieces are cut from, with the number that stands for each in a row."""
        self._batch_of = [self.batches[(s >= Shape.STAR) + (s >= Shape.BOLT)] for s in Shape]

    def draw(
        self,
        shape: Shape,
        x: float,
        y: float,
        size: float,
        color: Color,
        way_x: float = 0.0,
        way_y: float = 0.0,
        age: float = 0.0,
        seed: float = 0.0,
        alpha: float = 1.0,
    ) -> None:
        """`size` is a radius, or half a width. A line runs along `way`. `age` is from 0 to 1."""
        row = _pack(x, y, way_x, way_y, shape, size, age, seed, *color, alpha)
        self._batch_of[shape].drawn += row

    def emit(
        self,
        shape: Shape,
        places: ArrayLike,
        ways: NDArray[np.complex128],
        size: ArrayLike,
        color: Color,
        born: ArrayLike,
        life: ArrayLike,
        seed: ArrayLike,
    ) -> Rows:
        """A particle for each of `ways`, which it travels, slowing down. Places are complex."""
        rows = np.zeros((len(ways), COLUMNS), np.float32)
        starts = np.asarray(places)
        rows[:, X], rows[:, Y] = starts.real, starts.imag
        rows[:, WAY_X], rows[:, WAY_Y] = ways.real, ways.imag
        rows[:, SHAPE], rows[:, SIZE], rows[:, SEED] = shape, size, seed
        rows[:, RED : ALPHA + 1] = *color, 1
        rows[:, BORN], rows[:, LIFE] = born, life
        self._batch_of[shape].add(rows)
        return rows

    def cut(self, pieces: Rows, picture: Picture, cells: NDArray[np.complex128]) -> None:
        """Give new pieces their picture, and the centre of each one's cell in it."""
        pieces[:, PICTURE] = self.pictures.setdefault(picture, len(self.pictures))
        pieces[:, CELL_X], pieces[:, CELL_Y] = cells.real, cells.imag

    def clear(self, now: float) -> None:
        """Forget this frame's shapes, and the particles that have run out."""
        for batch in self.batches:
            batch.drawn.clear()
            batch.grow_older(now)
        if not len(self.bursts.particles):
            self.pictures.clear()
