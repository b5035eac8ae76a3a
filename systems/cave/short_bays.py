"""From a seed to a sector of the second edition: a bay to hunt in, and one shaped for a job."""

from functools import lru_cache
from itertools import pairwise
from random import Random

import numpy as np

from components import Job
from components.level import Bay
from resources.caves.fields import Grid, crowd, room
from resources.caves.tiles import cave_of
from resources.chance import below, seeded
from systems.cave.clutches import plant
from systems.cave.digging import (
    BULKHEAD_HALF,
    Cell,
    build_bulkheads,
    clear_spots,
    close_border,
    dig,
    disc,
    flyable_from,
    pixels,
)
from systems.cave.layout import CaveGenerator, Layout, grids, layout_of

# In cells.
HEIGHT = 52
FIRST_WIDTH = 76
FIRST_GROWTH, JOB_GROWTH = 12, 32
"""What each deck after the first adds to the width of the first bay, and of a job's."""
EXIT_WIDTH = 28
TUNNEL_RADIUS = 4.2
CHAMBER_RADIUS = 9.0
DOORWAY_RADIUS = 4.6
HALL_HALF_HEIGHT = 10
HALL_CORNER = 4
TO_DOOR = 17
"""From a generator, along the hive. With the way across, it is under five seconds of flight."""
QUIET_ENTRY = 16
"""No bug is placed within this of where the ship comes into a bay."""
SPOTS, SPOT_SPACING = 24, 7


@lru_cache(maxsize=2)
def lay_out_sector(
    generator: CaveGenerator, seed: str, job: Job, pods: int, deck: int = 0
) -> Layout:
    """Whatever the generator grows, tunnels join each entry to its generator and its door."""
    rng = seeded(seed, "short bays")
    first_width = FIRST_WIDTH + FIRST_GROWTH * deck
    exit_x = first_width + job.width + (0 if job.hall else JOB_GROWTH * deck)
    rock = grids(generator, rng, exit_x + EXIT_WIDTH, HEIGHT)[-1]
    start, door = (8, HEIGHT // 2), (first_width, _row(rng))
    last_door = exit_x, door[1] if job.hall else _row(rng)
    job_route = _hall_route if job.hall else _escape_route if job.generator_first else _route
    routes = [_route(rng, start, door), job_route(rng, door, last_door)]

    rock[:, exit_x:] = True
    if job.hall:
        _make_hall(rock, door, last_door)
    dig(rock, start, (start[0] + 14, start[1]), 6)
    for route, generator_cell in routes[: 1 if job.hall else 2]:
        for begin, end in pairwise(route):
            dig(rock, begin, end, TUNNEL_RADIUS)
        dig(rock, generator_cell, generator_cell, CHAMBER_RADIUS)
    for column, row in (door, last_door):
        dig(rock, (column - 8, row), (column + 8, row), DOORWAY_RADIUS)
    dig(rock, last_door, (exit_x + EXIT_WIDTH, last_door[1]), DOORWAY_RADIUS)
    for _ in range(2):  # Wear away spikes and lone cells.
        rock &= crowd(rock) >= 4
    build_bulkheads(rock, (door, last_door))
    close_border(rock)

    cave, clearance, spawn = cave_of(rock), room(rock, 3), pixels(start)
    flyable = flyable_from(rock, start)
    clutches, bays = [], []
    for route, generator_cell in routes:
        inside = flyable & ~disc(rock, generator_cell, 4)
        inside[:, : route[0][0] + 6] = inside[:, route[-1][0] - 6 :] = False
        clutches += plant(rng, cave, inside, spawn, 96, pods)
        allowed = inside & (clearance >= 3) & ~disc(rock, route[0], QUIET_ENTRY)
        cable = tuple(map(pixels, route[route.index(generator_cell) :]))
        spots = clear_spots(rng, allowed, SPOTS, SPOT_SPACING)
        bays.append(Bay(pixels(generator_cell), pixels(route[-1]), cable, spots))
    return layout_of([rock], clutches, spawn, bays=tuple(bays))


def _row(rng: Random) -> int:
    return 14 + below(rng, HEIGHT - 28)


def _route(rng: Random, entry: Cell, door: Cell) -> tuple[list[Cell], Cell]:
    """The bends from an entry to a door, and the one of them at which the generator stands."""
    (left, entry_row), (right, door_row) = entry, door
    inwards = 1 if door_row < HEIGHT / 2 else -1
    generator = right - TO_DOOR, door_row + inwards * (8 + below(rng, 6))
    # The way there swings to the other side of the bay.
    bend = (left + generator[0]) // 2, HEIGHT // 2 - inwards * (6 + below(rng, 10))
    return [entry, (left + 12, entry_row), bend, generator, (right - 7, door_row), door], generator


def _hall_route(rng: Random, entry: Cell, door: Cell) -> tuple[list[Cell], Cell]:
    generator = (entry[0] + door[0]) // 2, entry[1] + (3 if below(rng, 2) else -3)
    return [entry, generator, (door[0] - 7, door[1]), door], generator


def _escape_route(rng: Random, entry: Cell, door: Cell) -> tuple[list[Cell], Cell]:
    """The generator comes first, and then bends of 45 degrees or less."""
    generator = entry[0] + 24, min(max(entry[1] + (6 if below(rng, 2) else -6), 12), HEIGHT - 12)
    bends = [entry, (entry[0] + 12, entry[1]), generator]
    for column in range(generator[0] + 22, door[0] - 28, 22):
        row = bends[-1][1] + (8 + below(rng, 12)) * (1 if bends[-1][1] < HEIGHT / 2 else -1)
        bends.append((column, row))
    return [*bends, (door[0] - 9, door[1]), door], generator


def _make_hall(rock: Grid, entry: Cell, door: Cell) -> None:
    """One screen of air between two doors, with its corners cut."""
    row, column = np.ogrid[:HEIGHT, entry[0] : door[0]]
    half_width = (door[0] - entry[0]) / 2 - BULKHEAD_HALF
    x, y = abs(column + 0.5 - (entry[0] + door[0]) / 2), abs(row + 0.5 - entry[1])
    cut = x + y > half_width + HALL_HALF_HEIGHT - HALL_CORNER
    rock[:, entry[0] : door[0]] = (x > half_width) | (y > HALL_HALF_HEIGHT) | cut
