"""Sweeps each hitbox along this tick's move, stops it at rock, and reports each `Hit` in order.

What a hit means is up to the listeners: see combat/impacts.py and ship/wreck.py.
"""

from collections import defaultdict

import esper

from components import Cave, Hit, Hitbox, Position
from systems.physics.broad_phase import Body, near_pairs
from systems.physics.contact import meet, sweep
from systems.physics.queries import ship_of_target
from systems.seats import ship_behind
from systems.world import emit, find, the

Contact = tuple[float, int]
"""The share of the move at which it happens, and the entity that is met."""


class Collision(esper.Processor):
    def process(self, dt: float) -> None:
        bodies = esper.get_components(Position, Hitbox)
        hitting: defaultdict[str, list[Body]] = defaultdict(list)
        for body in bodies:
            for group in body[1][1].hits:
                hitting[group].append(body)
        stops = _stops(hitting.pop("rock", []))
        met = _contacts(bodies, hitting)

        # Listeners may move things, so each move is noted first. esper's order depends on what
        # was deleted before; the order of ids does not.
        found = []
        for entity in sorted(stops.keys() | met.keys()):
            at = esper.component_for_entity(entity, Position)
            move = at.x - at.last_x, at.y - at.last_y
            found.append((entity, at, *move, stops.get(entity), sorted(met[entity])))
        for hits in found:
            _report(*hits)


def _stops(bodies: list[Body]) -> dict[int, float]:
    """The share of its move at which each one that met rock did so."""
    cave, stops = the(Cave), {}
    for entity, (at, hitbox) in bodies:
        x, y = at.last_x, at.last_y
        if (stop := sweep(cave, x, y, at.x - x, at.y - y, hitbox.radius)) is not None:
            stops[entity] = stop
    return stops


def _contacts(bodies: list[Body], hitting: dict[str, list[Body]]) -> dict[int, list[Contact]]:
    met = defaultdict(list)
    for group, movers in hitting.items():
        members = [body for body in bodies if body[1][1].group == group]
        for (entity, (at, box)), (other, (there, its)) in near_pairs(movers, members):
            if there is at:
                continue
            x, y = at.last_x - there.last_x, at.last_y - there.last_y
            distance = box.radius + box.reach + its.radius
            share = meet(x, y, at.x - there.x - x, at.y - there.y - y, distance)
            if share is not None:
                met[entity].append((share, other))
    return met


def _report(
    entity: int, position: Position, dx: float, dy: float, stop: float | None, met: list[Contact]
) -> None:
    """Emit one entity's hits, for as long as the listeners leave it a Hitbox."""
    x, y = position.last_x, position.last_y
    if stop is not None:
        position.x, position.y = x + dx * stop, y + dy * stop
    for share, other in met:
        if (stop is None or share <= stop) and _collides(entity) and _collides(other):
            ship = ship_behind(entity) or ship_behind(other)
            if ship is None or ship != ship_of_target(other):
                emit(Hit(entity, other, x + dx * share, y + dy * share, ship=ship))
    if stop is not None and _collides(entity):
        emit(Hit(entity, None, position.x, position.y, ship=ship_behind(entity)))


def _collides(entity: int) -> bool:
    return find(entity, Hitbox) is not None
