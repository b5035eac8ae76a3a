"""What a pilot knows of the cave: how far each place is from rock, and from a goal."""

import numpy as np
from numpy.typing import NDArray

from components import HEADINGS, TILE, Cave, Position
from game.pilot.walls import walls_of
from resources.caves.fields import Grid, distances, room, spread
from resources.caves.tiles import cells_of, pixels_of
from systems.geometry import Vector

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]

UNIT_X, UNIT_Y = np.array(HEADINGS).T.copy()

GRAIN = 2
"""The pixels a side of one entry in the clearance field."""
FAR = 12
UNREACHED = 4000.0
BEYOND_SHIP = 24
"""Routes are worked out to so many cells further from the goal than the ship is."""


class Chart:
    def __init__(self) -> None:
        self.cave: Cave | None = None
        self.version = -1
        self.goals: list[int] | None = None
        self.clearances = np.zeros((1, 1))
        self.roomy: Grid = np.zeros((1, 1), np.bool_)
        self.routes = np.zeros((1, 1))
        self.charted = 0.0
        """The routes hold while the ship is no further than this from the goal."""

    def update(self, cave: Cave, goals: list[Vector], ship: Position) -> None:
        changed = cave is not self.cave or cave.version != self.version
        if changed:
            self.cave, self.version = cave, cave.version
            pixels = pixels_of(cave)
            rock = pixels[::GRAIN, ::GRAIN] | pixels[1::GRAIN, 1::GRAIN] | pixels[1::GRAIN, ::GRAIN]
            self.clearances = room(rock, FAR // GRAIN) * float(GRAIN) - GRAIN / 2
            self.roomy = room(cells_of(cave), 2) >= 2
            self.roomy[[0, -1], :] = self.roomy[:, [0, -1]] = False
        cells, here = sorted({_cell(cave, *goal) for goal in goals}), _cell(cave, ship.x, ship.y)
        if (walls := walls_of(cave)) is not None:
            self.goals = None
            self._route_round_boss(walls, cells, here)
        elif changed or cells != self.goals or self.charted < self.routes.flat[here] < UNREACHED:
            self.goals = cells
            self._route_round_rock(cave, cells, here)

    def clearance(self, x: Floats, y: Floats) -> Floats:
        """Pixels to the nearest rock, up to FAR."""
        return _look_up(self.clearances, x, y, GRAIN)

    def route(self, x: Floats, y: Floats) -> Floats:
        """Pixels to fly to the nearest goal."""
        return _look_up(self.routes, x, y, TILE)

    def _route_round_rock(self, cave: Cave, goals: list[int], here: int) -> None:
        air, roomy = ~cells_of(cave), self.roomy.copy()
        for cell in (*goals, here):
            row, column = divmod(cell, cave.width)
            roomy[row - 1 : row + 2, column - 1 : column + 2] = True
        steps = self._steps(roomy & air, goals, here)
        self.routes = _filled(steps, air, rounds=2, each=1.5)

    def _route_round_boss(self, walls: Grid, goals: list[int], here: int) -> None:
        """To the goals on the ship's side of the walls, or else to the widest space there."""
        free, width = self.roomy & ~walls, walls.shape[1]
        cells = np.flatnonzero(free)
        up, across = cells // width - here // width, cells % width - here % width
        nearest = [(up * up + across * across).argmin()] if cells.size else []
        side = np.isfinite(distances(free, cells[nearest]))
        widths = room(~side, 6)
        goals = [goal for goal in goals if widths.flat[goal] >= 2] or [int(widths.argmax())]
        steps = self._steps(side, goals, here)
        self.routes = _filled(steps, np.ones_like(side), rounds=8, each=6)

    def _steps(self, passable: Grid, goals: list[int], here: int) -> Floats:
        """From each cell to a goal; infinite where there is no way."""
        passable[[0, -1], :] = passable[:, [0, -1]] = False
        steps = np.full(passable.shape, np.inf)
        self.charted = UNREACHED
        for step, front in enumerate(spread(passable, np.array(goals, np.intp))):
            steps.put(front, step)
            if step > steps.flat[here] + BEYOND_SHIP:
                steps[passable & np.isinf(steps)] = step
                self.charted = (step - BEYOND_SHIP / 2) * TILE
                break
        return steps


def _filled(steps: Floats, allowed: Grid, rounds: int, each: float) -> Floats:
    """In pixels. Cells beside a route take their neighbours' steps, and so many more each."""
    inner = steps[1:-1, 1:-1]
    for _ in range(rounds):
        beside = np.minimum(
            np.minimum(steps[2:, 1:-1], steps[:-2, 1:-1]),
            np.minimum(steps[1:-1, 2:], steps[1:-1, :-2]),
        )
        np.copyto(inner, beside + each, where=np.isinf(inner) & allowed[1:-1, 1:-1])
    return np.minimum(steps * TILE, UNREACHED)


def _look_up(field: Floats, x: Floats, y: Floats, grain: int) -> Floats:
    places = (y * (1 / grain)).astype(np.intp)
    places *= field.shape[1]
    places += (x * (1 / grain)).astype(np.intp)
    return np.asarray(field.take(places, mode="clip"))


def _cell(cave: Cave, x: float, y: float) -> int:
    """The nearest that is not on the border."""
    row = min(max(int(y // TILE), 1), cave.height - 2)
    return row * cave.width + min(max(int(x // TILE), 1), cave.width - 2)
