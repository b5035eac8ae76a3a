"""Spawning fodder, the weak bugs that come in numbers, in its formation."""

from collections.abc import Iterable
from itertools import takewhile

import esper

from components import HEADINGS, Catalogue, Hitbox, Velocity
from systems.bugs.spawn import spawn_bug
from systems.geometry import Vector
from systems.parts.formations import ROOM, Formation, Pattern, places_round
from systems.physics.queries import is_rock
from systems.seats import gap_to_ships
from systems.world import the

CLEAR_OF_SHIPS = 24.0
SPACING = 11.0
"""Between two members of a file, which is a line of them, one behind another."""


def in_file(count: int) -> list[Vector]:
    return [(-slot * SPACING, 0.0) for slot in range(count)]


def next_in_file(slot: int, count: int) -> Iterable[int]:
    return range(slot + 1, min(slot + 2, count))


PLAIN_FILE = Pattern(6, in_file, next_in_file)
"""For a bug whose row has no Formation."""


def is_fodder(name: str) -> bool:
    bug = the(Catalogue).bugs.get(name)
    return bug is not None and bug.fodder


def pattern_of(name: str) -> Pattern:
    bug = the(Catalogue).bugs.get(name)
    parts = bug.parts if bug else ()
    return next((part.pattern for part in parts if isinstance(part, Formation)), PLAIN_FILE)


def spawn_formation(
    name: str,
    x: float,
    y: float,
    heading: int = 0,
    count: int | None = None,
    worth: int | None = None,
) -> list[int]:
    """Fodder in its own formation, with its head or its centre here. It holds still for a second.

    It ends before the first member that would be in rock or on a ship, so it may be empty.
    """
    pattern = pattern_of(name)
    offsets = pattern.offsets(pattern.count if count is None else count)
    formation = Formation(pattern, x, y, heading, first_heading=heading)
    return spawn_members(name, formation, offsets, worth)


def spawn_members(
    name: str, formation: Formation, offsets: list[Vector], worth: int | None
) -> list[int]:
    """Fill a new formation, at offsets from its place."""
    places = places_round(formation.x, formation.y, formation.heading, offsets)
    formation.places = list(takewhile(has_room, places))
    formation.members = [spawn_bug(name, *place, worth) for place in formation.places]
    for member in formation.members:
        if esper.try_remove_component(member, Formation):
            _join_formation(member, formation.heading)
    esper.create_entity(formation)
    return list(formation.members)


def has_room(place: Vector) -> bool:
    x, y = place
    return gap_to_ships(x, y) >= CLEAR_OF_SHIPS and not is_rock(x, y, ROOM - 0.5)


def _join_formation(member: int, heading: int) -> None:
    """Its formation keeps it off the rock. Until that starts, it creeps, so as to face its way."""
    esper.component_for_entity(member, Hitbox).hits = ()
    velocity = esper.component_for_entity(member, Velocity)
    velocity.x, velocity.y = HEADINGS[heading][0] / 4, HEADINGS[heading][1] / 4
