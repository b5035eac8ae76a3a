"""The places from which a target can be shot."""

from collections.abc import Iterator
from typing import NamedTuple

import esper

from components import HEADINGS, Cave, Creature, Hitbox, Opening, Position
from game.pilot.openings import WAYS, headings_of, wounding_shots
from systems import cast_ray, find, stats, the
from systems.geometry import NOTCHES, Vector, heading_of, length, rotated
from systems.physics.contact import sweep, touches
from systems.terrain.shots import trace_shot

SHOOTING = 40, 52, 64, 76, 88
"""The distances from a target's edge at which to shoot at it."""
BANKING = 20, 32, 44, 56, 68
"""The same from a mirror, for a shot that must come off one."""
WAITING = 64, 80, 96
"""The distances at which to wait, while the target cannot be wounded."""
ROCK_MARGIN = 9.0
"""No place is nearer to rock than this."""
AROUND = [rotated(1, 0, notches) for notches in range(NOTCHES)]


class Bank(NamedTuple):
    """A shot along `heading` at this place on a mirror goes on to wound a target."""

    place: Vector
    heading: int
    room: float
    """How long its line is, before the mirror."""


def firing_places(targets: list[int]) -> list[Vector]:
    """On the lines that would wound one of them now. With none, places to wait at."""
    places = []
    for target in targets:
        for heading in headings_of(wounding_shots(target)):
            places += _unblocked(target, _facing(target, HEADINGS[heading], SHOOTING))
        for place, heading, room in banks(target):
            places += _line(place, HEADINGS[heading], [far for far in BANKING if far < room])
    return places or [
        place for target in targets[:1] for way in AROUND for place in _facing(target, way, WAITING)
    ]


def banks(target: int) -> Iterator[Bank]:
    """If it asks for a shot off a mirror. A shot's path is the same both ways, so trace from it."""
    opening = find(target, Opening)
    if not (opening and opening.mirrored):
        return
    at, clear = esper.component_for_entity(target, Position), _edge(target) + stats().bullet_reach
    for heading in headings_of(wounding_shots(target, mirrored=True)):
        back = _opposite(heading)
        path = trace_shot(at.x + HEADINGS[back][0] * clear, at.y + HEADINGS[back][1] * clear, back)
        for start, end in path.legs[1:3] if path.mirrored else ():
            dx, dy = start[0] - end[0], start[1] - end[1]
            yield Bank(start, heading_of(dx, dy), length(dx, dy))


def _opposite(heading: int) -> int:
    return (heading + len(WAYS) // 2) % len(WAYS)


def _edge(target: int) -> float:
    return hitbox.radius if (hitbox := find(target, Hitbox)) else 0.0


def _facing(target: int, way: Vector, distances: tuple[int, ...]) -> list[Vector]:
    """Places from which a shot that flies this way meets no rock before the target."""
    at, edge = esper.component_for_entity(target, Position), _edge(target)
    longest = edge + distances[-1]
    stop = sweep(the(Cave), at.x, at.y, -way[0] * longest, -way[1] * longest, 1.0)
    free = longest if stop is None else longest * stop
    return _line((at.x, at.y), way, [edge + far for far in distances if edge + far <= free])


def _line(end: Vector, way: Vector, distances: list[float]) -> list[Vector]:
    places = [(end[0] - way[0] * far, end[1] - way[1] * far) for far in distances]
    return [place for place in places if not touches(the(Cave), *place, ROCK_MARGIN)]


def _unblocked(target: int, line: list[Vector]) -> list[Vector]:
    """The line, unless the boss's own body or the like is in the way. A small bug will move."""
    if not line:
        return line
    at, (x, y) = esper.component_for_entity(target, Position), line[0]
    hit = cast_ray(x, y, at.x - x, at.y - y)
    if hit is None or hit.entity is None or hit.entity == target:
        return line
    return line if find(hit.entity, Creature) and wounding_shots(hit.entity) else []
