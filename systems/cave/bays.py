"""From a seed to a stage of the Raid: bays in a row, sealed from each other by bulkheads."""

from functools import lru_cache
from itertools import pairwise
from random import Random

import numpy as np

from components import TILE
from components.level import Bay
from resources.caves.fields import Grid, crowd, distances, room
from resources.caves.tiles import cave_of
from resources.chance import below, seeded
from systems.cave.clutches import plant
from systems.cave.layout import BULKHEAD_HALF, DOOR_HALF, CaveGenerator, Layout, grids, layout_of

BAY_WIDTH, BAY_HEIGHT = 112, 80
EXIT_WIDTH = 32
ARENA_WIDTH, ARENA_HEIGHT = 60, 42
TUNNEL_RADIUS = 3.2
CHAMBER_RADIUS = 10.0
"""In cells, as are all of the above."""
SPOTS = 56
SPOT_SPACING = 8
QUIET_ENTRY = 26
"""No bug is placed within this many cells of where the ship comes into a bay."""

Cell = tuple[int, int]
"""A column and a row. As a place, it is that cell's bottom-left corner."""


@lru_cache(maxsize=2)
def lay_out_bays(generator: CaveGenerator, seed: str, bays: int, pods: int) -> Layout:
    """Whatever the generator grows, tunnels join each entry to its generator and its door."""
    rng = seeded(seed, "bays")
    rock = grids(generator, rng, bays * BAY_WIDTH + EXIT_WIDTH, BAY_HEIGHT)[-1]
    entries = [(8, BAY_HEIGHT // 2)]
    entries += [((bay + 1) * BAY_WIDTH, 14 + below(rng, BAY_HEIGHT - 28)) for bay in range(bays)]
    routes = [_route(rng, entry, doorway) for entry, doorway in pairwise(entries)]

    (x, y), (exit_x, exit_y) = entries[0], entries[-1]
    _dig(rock, (x, y), (x + 16, y), 5.5)
    for route in routes:
        for start, end in pairwise(route):
            _dig(rock, start, end, TUNNEL_RADIUS)
        _dig(rock, route[3], route[3], CHAMBER_RADIUS)
        _dig(rock, route[-2], (route[-1][0] + 10, route[-1][1]), 4.6)
    rock &= crowd(rock) >= 4
    rock &= crowd(rock) >= 4
    rock[:, exit_x:] = True
    _dig(rock, (exit_x, exit_y), (exit_x + EXIT_WIDTH, exit_y), 4.6)
    for column, row in entries[1:]:
        wall = rock[:, column - BULKHEAD_HALF : column + BULKHEAD_HALF]
        wall[: row - DOOR_HALF] = wall[row + DOOR_HALF :] = True
    rock[[0, -1], :] = rock[:, [0, -1]] = True

    cave, clearance, spawn = cave_of(rock), room(rock, 3), _pixels(entries[0])
    flyable = np.isfinite(distances(crowd(rock) == 0, np.array([y * rock.shape[1] + x])))
    clutches, plans = [], []
    for route in routes:
        (left, _), (right, _), generator_cell = route[0], route[-1], route[3]
        inside = flyable & ~_disc(rock, generator_cell, 4)
        inside[:, : left + 8] = inside[:, right - 8 :] = False
        clutches += plant(rng, cave, inside, spawn, 96, pods)
        spots = _spots(rng, inside & (clearance >= 3) & ~_disc(rock, route[0], QUIET_ENTRY))
        cable = tuple(map(_pixels, route[3:]))
        plans.append(Bay(_pixels(generator_cell), _pixels(route[-1]), cable, spots))
    return layout_of([rock], clutches, spawn, bays=tuple(plans))


@lru_cache(maxsize=2)
def lay_out_arena(generator: CaveGenerator, seed: str) -> Layout:
    """One room, open from the ship's place at the left to the boss's at the centre."""
    rock = grids(generator, seeded(seed, "arena"), ARENA_WIDTH, ARENA_HEIGHT)[-1]
    start, centre = (10, ARENA_HEIGHT // 2 - 7), (ARENA_WIDTH // 2, ARENA_HEIGHT // 2)
    _dig(rock, start, (centre[0], start[1]), 4.6)
    _dig(rock, centre, centre, 9)
    rock[[0, -1], :] = rock[:, [0, -1]] = True
    return layout_of([rock], [], _pixels(start))


def _route(rng: Random, entry: Cell, doorway: Cell) -> list[Cell]:
    """Seven bends from an entry to a doorway. The generator, at the fourth, is far from both."""
    (left, entry_row), (right, door_row) = entry, doorway
    low = entry_row + door_row > BAY_HEIGHT
    row = 14 + below(rng, 5) if low else BAY_HEIGHT - 14 - below(rng, 5)
    column = right - 30 - below(rng, 16)

    def bend(start: Cell, end: Cell) -> Cell:
        x, y = ((a + b) // 2 + below(rng, 13) - 6 for a, b in zip(start, end, strict=True))
        return x, y

    first, generator, last = (left + 14, entry_row), (column, row), (right - 11, door_row)
    return [entry, first, bend(first, generator), generator, bend(generator, last), last, doorway]


def _disc(rock: Grid, centre: Cell, radius: float) -> Grid:
    marked = np.ones_like(rock)
    _dig(marked, centre, centre, radius)
    return ~marked


def _dig(rock: Grid, start: Cell, end: Cell, radius: float) -> None:
    """Open every cell whose centre is within `radius` of a line."""
    margin = int(radius) + 1
    left, bottom = (max(0, min(a, b) - margin) for a, b in zip(start, end, strict=True))
    box = rock[bottom : max(start[1], end[1]) + margin, left : max(start[0], end[0]) + margin]
    row, column = np.ogrid[: box.shape[0], : box.shape[1]]
    x, y = column + left + 0.5 - start[0], row + bottom + 0.5 - start[1]
    dx, dy = end[0] - start[0], end[1] - start[1]
    share = np.clip((x * dx + y * dy) / max(dx * dx + dy * dy, 1), 0, 1)
    box &= np.square(x - dx * share) + np.square(y - dy * share) > radius * radius


def _spots(rng: Random, allowed: Grid) -> tuple[tuple[float, float], ...]:
    """Places for bugs, apart from each other, in random order."""
    allowed, spots = allowed.copy(), []
    for _ in range(SPOTS):
        if (cells := np.flatnonzero(allowed)).size:
            row, column = divmod(int(cells[below(rng, cells.size)]), allowed.shape[1])
            _dig(allowed, (column, row), (column, row), SPOT_SPACING)
            spots.append(((column + 0.5) * TILE, (row + 0.5) * TILE))
    return tuple(spots)


def _pixels(cell: Cell) -> tuple[float, float]:
    return float(cell[0] * TILE), float(cell[1] * TILE)
