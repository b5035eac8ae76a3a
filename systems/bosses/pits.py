"""The arenas of one screen in which a swarm's ships fight the Warden or the Wyrm."""

from collections.abc import Callable

from msgspec.structs import replace

from components import TILE, Level
from components.level import Circuit
from resources.caves.fields import Grid
from systems.bosses.arena import arena_level, boulder, octagon, place_in
from systems.bosses.fights.warden import CAGE_RADIUS
from systems.geometry import Vector

WIDTH, HEIGHT = 41, 23
STARTS = ((-13, 5, 6), (13, 5, 4), (13, -5, 2), (-13, -5, 0))
"""Cells from the centre, and a heading."""


def _pit(rock: Grid, boss: Vector) -> Level:
    starts = tuple((place_in(rock, x, y), heading) for x, y, heading in STARTS)
    crates = tuple(place_in(rock, x, 0) for x in (-10, 10))
    generators = tuple(place_in(rock, x, 0) for x in (-17, 17))
    level = arena_level(rock, STARTS[0][:2], boss)
    return replace(level, starts=starts, crates=crates, circuits=(Circuit(generators, ()),))


def warden_pit() -> Level:
    room = octagon(WIDTH, HEIGHT, 4)
    cage = boulder(room, 0, 0, CAGE_RADIUS / TILE) & ~boulder(room, 0, 0, 3.8)
    return _pit(room | cage, (0, 0))


def wyrm_pit() -> Level:
    room = octagon(WIDTH, HEIGHT, 4)
    return _pit(room & ~boulder(room, 0, -8.5, 2.2), (0, -8.5))


PITS: dict[str, Callable[[], Level]] = {"warden": warden_pit, "wyrm": wyrm_pit}
"""By the name of the boss's row."""
