"""What a pilot knows of the cave: how far each place is from rock, and from a goal."""

import numpy as np
from numpy.typing import NDArray

from components import TILE, Cave
from resources.caves.fields import distances, room
from resources.caves.tiles import cells_of, pixels_of

Floats = NDArray[np.float64]

GRAIN = 2
"""The pixels a side of one entry in the clearance field."""
FAR = 24
UNREACHED = 4000.0


class Chart:
    def __init__(self) -> None:
        self.cave: Cave | None = None
        self.version = -1
        self.goals: list[int] = []
        self.clearances = np.zeros((1, 1), np.uint8)
        self.routes = np.zeros((1, 1))

    def update(self, cave: Cave, goals: list[tuple[float, float]]) -> None:
        if cave is not self.cave:
            self.cave, self.version = cave, -1
        cells = sorted(
            min(max(int(y // TILE), 1), cave.height - 2) * cave.width
            + min(max(int(x // TILE), 1), cave.width - 2)
            for x, y in goals
        )
        if cave.version != self.version:
            pixels = pixels_of(cave)
            rock = pixels[::GRAIN, ::GRAIN] | pixels[1::GRAIN, 1::GRAIN] | pixels[1::GRAIN, ::GRAIN]
            self.clearances = room(rock, FAR // GRAIN)
        if (cave.version, cells) != (self.version, self.goals):
            self.routes = _routes(cave, cells)
        self.version, self.goals = cave.version, cells

    def clearance(self, x: Floats, y: Floats) -> Floats:
        """Pixels to the nearest rock, up to FAR."""
        return _look_up(self.clearances, x / GRAIN, y / GRAIN) * float(GRAIN) - GRAIN / 2

    def route(self, x: Floats, y: Floats) -> Floats:
        """Pixels to fly to the nearest goal."""
        return _look_up(self.routes, x / TILE, y / TILE)


def _look_up(field: NDArray[np.uint8] | Floats, x: Floats, y: Floats) -> Floats:
    places = y.astype(np.intp) * field.shape[1] + x.astype(np.intp)
    return np.asarray(field.take(places, mode="clip"), np.float64)


def _routes(cave: Cave, goals: list[int]) -> Floats:
    """By way of roomy cells; the cells along the walls take their neighbours' value, and more."""
    rock = cells_of(cave)
    roomy = room(rock, 2) >= 2
    for goal in goals:
        row, column = divmod(goal, cave.width)
        roomy[row - 1 : row + 2, column - 1 : column + 2] = True
    roomy &= ~rock
    roomy[[0, -1], :] = roomy[:, [0, -1]] = False
    steps = distances(roomy, np.array(goals, np.intp))
    for _ in range(2):
        inner = steps[1:-1, 1:-1]
        beside = np.minimum.reduce(
            [steps[2:, 1:-1], steps[:-2, 1:-1], steps[1:-1, 2:], steps[1:-1, :-2]]
        )
        np.copyto(inner, beside + 1.5, where=np.isinf(inner) & ~rock[1:-1, 1:-1])
    return np.minimum(steps * TILE, UNREACHED)
