"""Fills a stage: bulkheads, generators and bugs in each bay, or a boss in its arena."""

from collections.abc import Iterator

import esper

from components import (
    TILE,
    Attack,
    Bug,
    Bulkhead,
    Catalogue,
    Cave,
    EggPod,
    Health,
    Level,
    Opening,
    Position,
    Sector,
    Tuning,
)
from systems.bugs.spawn import spawn_bug
from systems.geometry import NOTCHES, rotated
from systems.parts.goals import stock_job
from systems.physics.queries import free_share, is_rock
from systems.spawn import spawn_crate, spawn_door, spawn_generator
from systems.world import rng, the

PACK_SPREAD = 24.0
WALL_REACH, WALL_WAYS = 200, 8
"""A bug of the walls looks for one so far off, in so many directions."""
HATCH_TIME = 4.0
HATCH_REACH = 70.0
"""A pod warns, and then hatches, once the ship has spent HATCH_TIME within this of it."""
SHORT_BAY_GENERATOR = 2
"""The health of a generator in a sector that has a job."""


def stock_stage(level: Level, sector: Sector) -> None:
    cave, chance = the(Cave), rng()
    if sector.boss:
        spawn_bug(sector.boss, *(level.boss or (cave.width * TILE / 2, cave.height * TILE / 2)))
    if sector.hatching:
        for pod, _ in esper.get_component(EggPod):
            esper.add_component(pod, Attack(("hatch",), HATCH_TIME, HATCH_REACH))

    has_crate = chance.random() < the(Tuning).crate_chance
    for circuit, bay in enumerate(level.bays):
        esper.create_entity(Bulkhead(circuit, bay.cable), Position(*bay.doorway))
        spawn_door(*bay.doorway, circuit)
        generator = spawn_generator(*bay.generator, circuit)
        spots = iter(bay.spots)
        if has_crate and circuit == len(level.bays) - 1 and (spot := next(spots, None)):
            spawn_crate(*spot)
        for bug, spot in zip(_packs(sector), spots, strict=False):
            place_pack(bug, *spot)
        if sector.job:
            esper.component_for_entity(generator, Health).points = SHORT_BAY_GENERATOR
            if circuit == len(level.bays) - 1:
                stock_job(sector.job, bay, generator)
            else:
                # When to end the hunt is the player's choice, and never an upgrade's.
                esper.add_component(generator, Opening(aimed=True))


def _packs(sector: Sector) -> Iterator[Bug]:
    for bug in the(Catalogue).bugs.values():
        packs = sector.bugs.get(bug.name, 0) + bug.lives_in.get(sector.name, 0)
        if packs:
            yield from [bug] * max(1, round(packs * the(Tuning).bug_share))


def place_pack(bug: Bug, x: float, y: float) -> None:
    """A pack round a spot, or on the walls nearest to it."""
    reach = WALL_REACH if bug.home == "wall" else PACK_SPREAD * (bug.pack > 1)
    ways = bug.pack if bug.home == "air" else WALL_WAYS
    places = []
    for member in range(max(bug.pack, ways)):
        dx, dy = rotated(reach, 0, member * NOTCHES // ways)
        share = free_share((x, y), dx, dy, bug.radius + 1)
        places.append((share, x + dx * share, y + dy * share))
    for _, x, y in sorted(places)[: bug.pack]:
        if not is_rock(x, y, bug.radius):
            spawn_bug(bug.name, x, y, asleep=True)
