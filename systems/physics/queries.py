"""Questions about the cave. None of them changes it."""

import esper

from components import TILE, Cave, Creature, Hitbox, PartOf, Position, Sprite
from components.party import ShipTarget
from systems.geometry import Vector
from systems.physics.contact import sweep, touches
from systems.seats import ship_position
from systems.world import find, rng, the

SPOT_ATTEMPTS = 1000


def is_rock(x: float, y: float, radius: float = 0.0) -> bool:
    """Whether there is rock at a place, or within `radius` of it."""
    return touches(the(Cave), x, y, radius)


def nearby(x: float, y: float, radius: float, kind: type = Hitbox) -> list[int]:
    """The entities with a `kind` component whose centres are within `radius`, nearest first."""
    found = []
    for entity, (position, _) in esper.get_components(Position, kind):
        dx, dy = position.x - x, position.y - y
        if (squared := dx * dx + dy * dy) <= radius * radius:
            found.append((squared, entity))
    return [entity for _, entity in sorted(found)]


def free_spot(
    radius: float = 8.0,
    nearest: float = 48.0,
    furthest: float = 160.0,
    in_sight: bool = True,
    ship: int | None = None,
) -> tuple[float, float] | None:
    """A random place this far from the ship, with no rock or hitbox's centre within `radius`.

    None if there seems to be no such place. It draws from the run's generator.
    """
    cave, centre, chance = the(Cave), ship_position(ship), rng()
    furthest = min(furthest, (cave.width + cave.height) * TILE)
    for _ in range(SPOT_ATTEMPTS):
        dx, dy = (2 * chance.random() - 1) * furthest, (2 * chance.random() - 1) * furthest
        x, y = centre.x + dx, centre.y + dy
        if (
            nearest * nearest <= dx * dx + dy * dy <= furthest * furthest
            and not touches(cave, x, y, radius)
            and (not in_sight or sweep(cave, centre.x, centre.y, dx, dy, 1.0) is None)
            and not nearby(x, y, radius)
        ):
            return x, y
    return None


def ship_of_target(entity: int | None) -> int | None:
    """The ship that a target stands for, in a dogfight. Its own weapons pass it by."""
    target = find(entity, ShipTarget)
    return target.ship if target else None


def name_of(entity: int) -> str:
    """What a player would call it."""
    if creature := find(entity, Creature):
        return creature.kind
    if part := find(entity, PartOf):
        return name_of(part.whole)
    sprite = find(entity, Sprite)
    return sprite.name.replace("_", " ") if sprite else "something"


def free_share(start: Vector, dx: float, dy: float, radius: float = 0.5) -> float:
    """The share of a move that a circle makes before it meets rock: 1 if it meets none."""
    stop = sweep(the(Cave), *start, dx, dy, radius)
    return 1.0 if stop is None else stop


def short_of_rock(start: Vector, end: Vector, radius: float = 0.5) -> Vector:
    """The place at which rock stops a circle on its way from `start` to `end`; or else `end`."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    stop = sweep(the(Cave), *start, dx, dy, radius)
    return end if stop is None else (start[0] + dx * stop, start[1] + dy * stop)


def is_clear(start: Vector, end: Vector, radius: float = 0.5) -> bool:
    """Whether a circle gets from one place to another without meeting rock."""
    return short_of_rock(start, end, radius) == end
