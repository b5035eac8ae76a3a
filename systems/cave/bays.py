"""From a seed to a stage of the Raid's first edition: bays in a row, with bulkheads between."""

from functools import lru_cache
from itertools import pairwise
from random import Random

from components.level import Bay
from resources.caves.fields import crowd, room
from resources.caves.tiles import cave_of
from resources.chance import below, seeded
from systems.cave.clutches import plant
from systems.cave.digging import (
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


@lru_cache(maxsize=2)
def lay_out_bays(generator: CaveGenerator, seed: str, bays: int, pods: int) -> Layout:
    """Whatever the generator grows, tunnels join each entry to its generator and its door."""
    rng = seeded(seed, "bays")
    rock = grids(generator, rng, bays * BAY_WIDTH + EXIT_WIDTH, BAY_HEIGHT)[-1]
    entries = [(8, BAY_HEIGHT // 2)]
    entries += [((bay + 1) * BAY_WIDTH, 14 + below(rng, BAY_HEIGHT - 28)) for bay in range(bays)]
    routes = [_route(rng, entry, doorway) for entry, doorway in pairwise(entries)]

    (x, y), (exit_x, exit_y) = entries[0], entries[-1]
    dig(rock, (x, y), (x + 16, y), 5.5)
    for route in routes:
        for start, end in pairwise(route):
            dig(rock, start, end, TUNNEL_RADIUS)
        dig(rock, route[3], route[3], CHAMBER_RADIUS)
        dig(rock, route[-2], (route[-1][0] + 10, route[-1][1]), 4.6)
    for _ in range(2):  # Wear away spikes and lone cells.
        rock &= crowd(rock) >= 4
    rock[:, exit_x:] = True
    dig(rock, (exit_x, exit_y), (exit_x + EXIT_WIDTH, exit_y), 4.6)
    build_bulkheads(rock, entries[1:])
    close_border(rock)

    cave, clearance, spawn = cave_of(rock), room(rock, 3), pixels(entries[0])
    flyable = flyable_from(rock, entries[0])
    clutches, plans = [], []
    for route in routes:
        (left, _), (right, _), generator_cell = route[0], route[-1], route[3]
        inside = flyable & ~disc(rock, generator_cell, 4)
        inside[:, : left + 8] = inside[:, right - 8 :] = False
        clutches += plant(rng, cave, inside, spawn, 96, pods)
        spots = clear_spots(
            rng, inside & (clearance >= 3) & ~disc(rock, route[0], QUIET_ENTRY), SPOTS, SPOT_SPACING
        )
        cable = tuple(map(pixels, route[3:]))
        plans.append(Bay(pixels(generator_cell), pixels(route[-1]), cable, spots))
    return layout_of([rock], clutches, spawn, bays=tuple(plans))


@lru_cache(maxsize=2)
def lay_out_arena(generator: CaveGenerator, seed: str) -> Layout:
    """One room, open from the ship's place at the left to the boss's at the centre."""
    rock = grids(generator, seeded(seed, "arena"), ARENA_WIDTH, ARENA_HEIGHT)[-1]
    start, centre = (10, ARENA_HEIGHT // 2 - 7), (ARENA_WIDTH // 2, ARENA_HEIGHT // 2)
    dig(rock, start, (centre[0], start[1]), 4.6)
    dig(rock, centre, centre, 9)
    close_border(rock)
    return layout_of([rock], [], pixels(start))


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
