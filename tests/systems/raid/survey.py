"""Checks the stage of the current run, pixel by pixel, with none of the code that laid it out."""

from math import dist

import esper

from components import Boss, Bulkhead, Cave, Crate, Door, EggPod, Generator, Hitbox, Position
from resources.caves.tiles import pixels_of
from systems import despawn, is_rock, ship_position, the
from tests.systems.cave.survey import GRID, crowded, flood
from tests.systems.helpers import every, place_of

ROOMY = 12
"""A way counts only if a circle of this radius, four times the ship's, can pass along it."""
FREE_FLIGHT = 96
SHIP_ROOM = 40


def faults():
    """Every way in which the stage breaks its rules. It opens the doors as it goes."""
    x, y = spawn = ship_position().x, ship_position().y
    if any(is_rock(x + along, y, 3) for along in range(FREE_FLIGHT)):
        yield "there is no free flight ahead"
    for _, (at, hitbox) in esper.get_components(Position, Hitbox):
        if is_rock(at.x, at.y, min(hitbox.radius, 6)):
            yield f"something is in rock at {at}"
        if hitbox.group != "ship" and dist(spawn, (at.x, at.y)) < SHIP_ROOM + hitbox.radius:
            yield f"something is on the ship at {at}"

    def reach(radius, start):
        reached = flood(~crowded(pixels_of(the(Cave)), radius), start)
        return reached, lambda x, y: reached[int(y) // GRID, int(x) // GRID]

    reached, reaches = reach(ROOMY, spawn)
    for boss in every(Boss):
        if not reaches(*place_of(boss)):
            yield "the boss cannot be reached"
    generators = {part.circuit: entity for entity, part in esper.get_component(Generator)}
    left = 0
    for door, part in sorted(esper.get_component(Door)):
        door_x, door_y = place_of(door)
        if not reaches(*place_of(generators[part.circuit])):
            yield f"generator {part.circuit} cannot be reached"
        reached, reaches = reach(0.5, spawn)
        if reached[:, int(door_x) // GRID :].any():
            yield f"door {part.circuit} can be bypassed"
        for x, y in map(place_of, every(EggPod) + every(Crate)):
            if left < x < door_x and not reaches(x, y):
                yield f"the pod or crate at {x, y} cannot be reached"
        despawn(door)
        left = door_x
        reached, reaches = reach(ROOMY, spawn)
        if not reaches(door_x + 48, door_y):
            yield f"doorway {part.circuit} cannot be flown through"
    if len(generators) != len(every(Bulkhead)) or not (generators or every(Boss)):
        yield "a generator or a boss is missing"
