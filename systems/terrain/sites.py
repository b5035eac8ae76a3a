"""Finds places for terrain in a sector. It works in cells, and never changes the rock."""

from collections.abc import Callable, Iterator
from random import Random

import numpy as np
from msgspec.structs import replace

from components import HEADINGS, TILE, Level
from components.level import Bay, Feature, Place
from resources.caves.fields import Grid, distances, room
from resources.caves.rows import grid_of
from resources.chance import below
from systems.cave.digging import BULKHEAD_HALF, Cell, dig

STEPS = tuple((round(x), round(y)) for x, y in HEADINGS)
"""From a cell to the next, for each heading."""

# In cells.
MOST_ROOM = 6
FROM_START, FROM_DOOR, FROM_GENERATOR, FROM_POD = 7, 8, 5, 2.5
RUNWAY = 12
DETOUR = 10
"""A cell is on the way if passing through it makes the flight no more than this much longer."""


class Sites:
    def __init__(self, rng: Random, level: Level) -> None:
        self.rng, self.level = rng, level
        self.rock = grid_of(level.rows)
        self.room = room(self.rock, MOST_ROOM)
        """From each cell to the nearest rock: 1 beside it."""
        self.free = np.ones_like(self.rock)
        """False near what terrain must leave alone, and near the terrain placed so far."""
        self.features: list[Feature] = []
        self._steps: dict[Cell, np.ndarray] = {}

        self.walls = {
            cell_of(bay.doorway)[0] + aside
            for bay in level.bays
            for aside in range(-BULKHEAD_HALF, BULKHEAD_HALF)
        }
        """The columns of the bulkheads. Their doors are not in `rock`, but they start shut."""

        start = cell_of(level.spawn)
        self.claim(start, step(start, 0, RUNWAY), FROM_START)
        for bay in level.bays:
            self.claim(cell_of(bay.doorway), cell_of(bay.doorway), FROM_DOOR)
            self.claim(cell_of(bay.generator), cell_of(bay.generator), FROM_GENERATOR)
        for pod in level.pods:
            self.claim(cell_of(pod.place), cell_of(pod.place), FROM_POD)

    def ways(self) -> Iterator[tuple[Bay, Grid]]:
        """Each bay, with the cells on the way from its entry, by its generator, to its door."""
        entry = cell_of(self.level.spawn)
        from_entry = self.steps_from(entry)
        for bay in self.level.bays:
            (column, row), door = cell_of(bay.generator), cell_of(bay.doorway)
            from_generator, from_door = self.steps_from((column, row)), self.steps_from(door)
            way = from_entry + from_generator <= from_entry[row, column] + DETOUR
            way |= from_generator + from_door <= from_door[row, column] + DETOUR
            way &= np.isfinite(from_generator)
            way[:, : entry[0]] = way[:, door[0] :] = False
            yield bay, way
            entry, from_entry = door, from_door

    def steps_from(self, cell: Cell) -> np.ndarray:
        """To each cell, for a ship that keeps a cell away from the rock. Each answer is kept."""
        if cell not in self._steps:
            source = np.array([cell[1] * self.rock.shape[1] + cell[0]])
            self._steps[cell] = distances(self.room >= 2, source)
        return self._steps[cell]

    def picks(self, among: Grid, most: int) -> Iterator[Cell]:
        """Random cells, each of them free at the time that it is given."""
        cells = np.flatnonzero(among)
        for _ in range(most):
            if (cells := cells[self.free.ravel()[cells]]).size:
                row, column = divmod(int(cells[below(self.rng, cells.size)]), among.shape[1])
                yield column, row

    def shuffled(self, *headings: int) -> list[int]:
        return sorted(headings, key=lambda _: self.rng.random())

    def run(self, cell: Cell, heading: int, most: int, room: int = 1, free: bool = False) -> int:
        """How many steps can be taken along a heading through cells with this much room."""
        (column, row), (across, up) = cell, STEPS[heading % len(STEPS)]
        room_at, is_free, walls = self.room.item, self.free.item, self.walls
        for count in range(most):
            column, row = column + across, row + up
            blocked = room_at(row, column) < room or column in walls
            if blocked or (free and not is_free(row, column)):
                return count
        return most

    def claim(self, first: Cell, last: Cell, radius: float) -> None:
        dig(self.free, first, last, radius)

    def add(self, terrain: str, first: Cell, heading: int, last: Cell) -> None:
        self.features.append(Feature(terrain, centre_of(first), heading, centre_of(last)))

    def finished(self) -> Level:
        return replace(self.level, features=(*self.level.features, *self.features))


def scattered(terrain: str, count: int, room: float = 16.0) -> Callable[[Random, Level], Level]:
    """A Terrain's `scatter`: up to `count` on each bay's way, with `room` pixels clear of rock."""
    cells = min(MOST_ROOM, 1 + room // TILE)

    def scatter(rng: Random, level: Level) -> Level:
        sites = Sites(rng, level)
        for _, way in sites.ways():
            for cell in sites.picks(way & (sites.room >= cells), count):
                sites.add(terrain, cell, below(rng, len(HEADINGS)), cell)
                sites.claim(cell, cell, 2 * cells)
        return sites.finished()

    return scatter


def cell_of(place: Place) -> Cell:
    return int(place[0] // TILE), int(place[1] // TILE)


def centre_of(cell: Cell) -> Place:
    return (cell[0] + 0.5) * TILE, (cell[1] + 0.5) * TILE


def step(cell: Cell, heading: int, count: int = 1) -> Cell:
    across, up = STEPS[heading % len(STEPS)]
    return cell[0] + across * count, cell[1] + up * count


def length_of(way: Grid) -> int:
    """The columns that a way spans."""
    return int(way.any(axis=0).sum())
