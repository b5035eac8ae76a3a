"""The places from which a target can be shot."""

import esper

from components import HEADINGS, Cave, Creature, Hitbox, Position
from game.pilot.openings import WAYS, headings_of, wounding_shots
from systems import cast_ray, find, the
from systems.geometry import Vector
from systems.physics.contact import sweep, touches

DISTANCES = 40, 52, 64, 76, 88
"""From the target's edge."""
ELBOW_ROOM = 9.0
"""From rock."""


def firing_places(targets: list[int]) -> list[Vector]:
    """On the lines that would wound one of them now. With none, places to wait at."""
    places = [
        place
        for target in targets
        for heading in headings_of(wounding_shots(target))
        for place in _unblocked(target, _line(target, heading))
    ]
    return places or [
        place for target in targets[:2] for way in WAYS for place in _line(target, way)[1:]
    ]


def _line(target: int, heading: int) -> list[Vector]:
    """Places from which a shot along the heading meets no rock before the target."""
    at, cave, (dx, dy) = esper.component_for_entity(target, Position), the(Cave), HEADINGS[heading]
    edge = hitbox.radius if (hitbox := find(target, Hitbox)) else 0.0
    longest = edge + DISTANCES[-1]
    stop = sweep(cave, at.x, at.y, -dx * longest, -dy * longest, 1.0)
    free = longest if stop is None else longest * stop
    places = [(at.x - dx * far, at.y - dy * far) for d in DISTANCES if (far := edge + d) <= free]
    return [place for place in places if not touches(cave, *place, ELBOW_ROOM)]


def _unblocked(target: int, line: list[Vector]) -> list[Vector]:
    """The line, unless the boss's own body or the like is in the way. A small bug will move."""
    if not line:
        return line
    at, (x, y) = esper.component_for_entity(target, Position), line[0]
    hit = cast_ray(x, y, at.x - x, at.y - y)
    if hit is None or hit.entity in (None, target):
        return line
    return line if find(hit.entity, Creature) and wounding_shots(hit.entity or 0) else []
