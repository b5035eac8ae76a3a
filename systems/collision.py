"""Sweeps each hitbox along this tick's move, stops it at rock, and reports each `Hit` in order.

What a hit means is up to the listeners: see impacts.py and wreck.py.
"""

import esper

from components import Cave, Hit, Hitbox, Position
from resources.caves.contact import meet, sweep
from systems.buckets import Body, Buckets, extent
from systems.world import emit, the

Contact = tuple[float, int]
"""The share of the move at which it happens, and the entity that is met."""


class Collision(esper.Processor):
    def __init__(self) -> None:
        self.groups: dict[str, Buckets] = {}

    def process(self, dt: float) -> None:
        cave = the(Cave)
        bodies = esper.get_components(Position, Hitbox)
        self.groups = {}
        found = []
        for entity, (position, hitbox) in bodies:
            if not hitbox.hits:
                continue
            x, y = position.last_x, position.last_y
            dx, dy = position.x - x, position.y - y
            stop, contacts = None, []
            for group in hitbox.hits:
                if group == "rock":
                    stop = sweep(cave, x, y, dx, dy, hitbox.radius)
                else:
                    contacts += self._contacts(entity, position, hitbox, group, bodies)
            if contacts or stop is not None:
                found.append((entity, position, dx, dy, stop, sorted(contacts)))

        # esper's order depends on what was deleted before; the order of ids does not.
        for hits in sorted(found):
            _report(*hits)

    def _contacts(
        self, entity: int, position: Position, hitbox: Hitbox, group: str, bodies: list[Body]
    ) -> list[Contact]:
        if group not in self.groups:
            self.groups[group] = Buckets(body for body in bodies if body[1][1].group == group)
        radius = hitbox.radius + hitbox.reach
        near = self.groups[group].near(position.x, position.y, extent(position, radius))
        contacts = []
        for other, (place, box) in near:
            x, y = position.last_x - place.last_x, position.last_y - place.last_y
            dx, dy = position.x - place.x - x, position.y - place.y - y
            share = meet(x, y, dx, dy, radius + box.radius)
            if share is not None and other != entity:
                contacts.append((share, other))
        return contacts


def _report(
    entity: int, position: Position, dx: float, dy: float, stop: float | None, met: list[Contact]
) -> None:
    """Emit one entity's hits, for as long as the listeners leave it a Hitbox."""
    x, y = position.last_x, position.last_y
    if stop is not None:
        position.x, position.y = x + dx * stop, y + dy * stop
    for share, other in met:
        if (stop is None or share <= stop) and _collides(entity) and _collides(other):
            emit(Hit(entity, other, x + dx * share, y + dy * share))
    if stop is not None and _collides(entity):
        emit(Hit(entity, None, position.x, position.y))


def _collides(entity: int) -> bool:
    return esper.entity_exists(entity) and esper.has_component(entity, Hitbox)
