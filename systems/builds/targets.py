"""How upgrades choose their targets: the nearest, those in a sector, or those along a line."""

from collections.abc import Iterable, Iterator

import esper

from components import Asleep, Generator, Health, Position
from systems.combat.striking import is_vulnerable, vulnerable_near
from systems.geometry import Vector, length
from systems.physics.contact import meet
from systems.physics.queries import is_clear, nearby
from systems.world import find


def place_of(entity: int) -> Vector:
    at = esper.component_for_entity(entity, Position)
    return at.x, at.y


def offset_to(entity: int, start: Vector) -> Vector:
    x, y = place_of(entity)
    return x - start[0], y - start[1]


def is_auto_target(target: int, start: Vector) -> bool:
    """Whether an upgrade may aim at it by itself: it is in sight, awake, and not a generator."""
    # When to destroy a generator is the player's choice.
    spared = find(target, Generator) or find(target, Asleep)
    return not spared and is_clear(start, place_of(target))


def nearest_auto_target(start: Vector, reach: float, towards: Vector = (0.0, 0.0)) -> int | None:
    """The nearest in sight, and on the side that `towards` points to if that is given."""
    for target in vulnerable_near(*start, reach):
        dx, dy = offset_to(target, start)
        if dx * towards[0] + dy * towards[1] >= 0 and is_auto_target(target, start):
            return target
    return None


def in_sector(entities: Iterable[int], centre: Vector, way: Vector, cosine: float) -> list[int]:
    """Those that lie no further round from a unit vector than the angle with this cosine."""
    offsets = ((entity, offset_to(entity, centre)) for entity in entities)
    return [one for one, (x, y) in offsets if x * way[0] + y * way[1] >= cosine * length(x, y)]


def along_line(start: Vector, end: Vector, reach: float, kind: type) -> list[int]:
    """The entities with a `kind` component whose centres are within `reach` of a line."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    near = nearby(start[0] + dx / 2, start[1] + dy / 2, length(dx, dy) / 2 + reach, kind)
    return [one for one in near if meet(*offset_to(one, start), -dx, -dy, reach) is not None]


def vulnerable_along(start: Vector, end: Vector, reach: float) -> Iterator[int]:
    """The targets near a line. Each is checked as its turn comes, so the caller may wound them."""
    return filter(is_vulnerable, along_line(start, end, reach, Health))
