"""What a shot would hit, without firing it."""

from dataclasses import dataclass
from math import sqrt

import esper

from components import Cave, Hitbox, Position
from systems.physics.contact import meet, sweep
from systems.seats import ship_position, stats
from systems.spawn import bullet_hitbox
from systems.world import the


@dataclass(frozen=True, slots=True)
class RayHit:
    """Where a ray stopped: on a target, or on rock if `entity` is None."""

    x: float
    y: float
    distance: float
    entity: int | None


def cast_ray(x: float, y: float, dx: float, dy: float) -> RayHit | None:
    """The first thing that a bullet would hit on its way from (x, y) to (x + dx, y + dy)."""
    bullet, own = bullet_hitbox(stats()), ship_position()
    first, entity = sweep(the(Cave), x, y, dx, dy, bullet.radius), None
    for other, (position, hitbox) in esper.get_components(Position, Hitbox):
        if hitbox.group in bullet.hits and position is not own:
            reach = bullet.radius + bullet.reach + hitbox.radius
            share = meet(x - position.x, y - position.y, dx, dy, reach)
            if share is not None and (first is None or (share, other) < (first, entity or 0)):
                first, entity = share, other
    if first is None:
        return None
    return RayHit(x + dx * first, y + dy * first, sqrt(dx * dx + dy * dy) * first, entity)
