"""Questions about the cave. None of them changes it."""

from dataclasses import dataclass
from math import sqrt

import esper

from components import TILE, Cave, Creature, Hitbox, Position, Sprite
from systems.physics.contact import meet, sweep, touches
from systems.spawn import bullet_hitbox
from systems.world import find, rng, ship_position, the

SPOT_ATTEMPTS = 1000


@dataclass(frozen=True, slots=True)
class RayHit:
    """Where a ray stopped: on a target, or on rock if `entity` is None."""

    x: float
    y: float
    distance: float
    entity: int | None


def is_rock(x: float, y: float, radius: float = 0.0) -> bool:
    """Whether there is rock at a place, or within `radius` of it."""
    return touches(the(Cave), x, y, radius)


def cast_ray(x: float, y: float, dx: float, dy: float) -> RayHit | None:
    """The first thing that a bullet would hit on its way from (x, y) to (x + dx, y + dy)."""
    bullet = bullet_hitbox()
    first, entity = sweep(the(Cave), x, y, dx, dy, bullet.radius), None
    for other, (position, hitbox) in esper.get_components(Position, Hitbox):
        if hitbox.group in bullet.hits:
            reach = bullet.radius + bullet.reach + hitbox.radius
            share = meet(x - position.x, y - position.y, dx, dy, reach)
            if share is not None and (first is None or (share, other) < (first, entity or 0)):
                first, entity = share, other
    if first is None:
        return None
    return RayHit(x + dx * first, y + dy * first, sqrt(dx * dx + dy * dy) * first, entity)


def nearby(x: float, y: float, radius: float, kind: type = Hitbox) -> list[int]:
    """The entities with a `kind` component whose centres are within `radius`, nearest first."""
    found = []
    for entity, (position, _) in esper.get_components(Position, kind):
        dx, dy = position.x - x, position.y - y
        if (squared := dx * dx + dy * dy) <= radius * radius:
            found.append((squared, entity))
    return [entity for _, entity in sorted(found)]


def free_spot(
    radius: float = 8.0, nearest: float = 48.0, furthest: float = 160.0, in_sight: bool = True
) -> tuple[float, float] | None:
    """A random place this far from the ship, with no rock or hitbox's centre within `radius`.

    None if there seems to be no such place. It draws from the run's generator.
    """
    cave, ship, chance = the(Cave), ship_position(), rng()
    furthest = min(furthest, (cave.width + cave.height) * TILE)
    for _ in range(SPOT_ATTEMPTS):
        dx, dy = (2 * chance.random() - 1) * furthest, (2 * chance.random() - 1) * furthest
        x, y = ship.x + dx, ship.y + dy
        if (
            nearest * nearest <= dx * dx + dy * dy <= furthest * furthest
            and not touches(cave, x, y, radius)
            and (not in_sight or sweep(cave, ship.x, ship.y, dx, dy, 1.0) is None)
            and not nearby(x, y, radius)
        ):
            return x, y
    return None


def name_of(entity: int) -> str:
    """What a player would call it."""
    if creature := find(entity, Creature):
        return creature.kind
    sprite = find(entity, Sprite)
    return sprite.name.replace("_", " ") if sprite else "something"
