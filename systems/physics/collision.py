"""Sweeps each hitbox along this tick's move, stops it at rock, and reports each `Hit` in order.

What a hit means is up to the listeners: see combat/impacts.py and ship/wreck.py.
"""

import esper

from components import Cave, Hit, Hitbox, Position
from systems.physics.broad_phase import BroadPhase, Contact
from systems.physics.contact import sweep
from systems.seats import ship_behind
from systems.world import emit, the


class Collision(esper.Processor):
    def process(self, dt: float) -> None:
        cave = the(Cave)
        bodies = esper.get_components(Position, Hitbox)
        broad_phases: dict[str, BroadPhase] = {}
        found = []
        for entity, (position, hitbox) in bodies:
            if not hitbox.hits:
                continue
            x, y = position.last_x, position.last_y
            dx, dy = position.x - x, position.y - y
            stop, contacts, radius = None, [], hitbox.radius + hitbox.reach
            for group in hitbox.hits:
                if group == "rock":
                    stop = sweep(cave, x, y, dx, dy, hitbox.radius)
                    continue
                if group not in broad_phases:
                    broad_phases[group] = BroadPhase(bodies, group)
                contacts += broad_phases[group].contacts(position, dx, dy, radius)
            if contacts or stop is not None:
                found.append((entity, position, dx, dy, stop, sorted(contacts)))

        # esper's order depends on what was deleted before; the order of ids does not.
        for hits in sorted(found):
            _report(*hits)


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
            emit(Hit(entity, other, x + dx * share, y + dy * share, ship=ship))
    if stop is not None and _collides(entity):
        emit(Hit(entity, None, position.x, position.y, ship=ship_behind(entity)))


def _collides(entity: int) -> bool:
    return esper.entity_exists(entity) and esper.has_component(entity, Hitbox)
