"""Choosing targets, and wounding them by other means than a shot."""

from collections.abc import Iterable, Iterator

import esper

from components import Asleep, Generator, Glob, Health, Position, ticks
from resources.palette import YOURS
from systems.builds.cooldowns import use_if_ready
from systems.combat.impacts import wound
from systems.combat.striking import is_soft, soft_targets
from systems.geometry import Vector, length
from systems.parts.flashes import Pulsed
from systems.parts.spit_stopping import stop_spit
from systems.physics.contact import meet
from systems.physics.queries import is_clear, nearby
from systems.world import emit, find

REST_TICKS = ticks(0.5)


def place_of(entity: int) -> Vector:
    at = esper.component_for_entity(entity, Position)
    return at.x, at.y


def offset_to(entity: int, start: Vector) -> Vector:
    x, y = place_of(entity)
    return x - start[0], y - start[1]


def is_prey(target: int, start: Vector) -> bool:
    """Whether what aims by itself goes for a target. When to take a generator is the player's."""
    spared = find(target, Generator) or find(target, Asleep)
    return not spared and is_clear(start, place_of(target))


def nearest_prey(start: Vector, reach: float, towards: Vector = (0.0, 0.0)) -> int | None:
    """The nearest in sight, and on the side that `towards` points to if that is given."""
    for target in soft_targets(*start, reach):
        dx, dy = offset_to(target, start)
        if dx * towards[0] + dy * towards[1] >= 0 and is_prey(target, start):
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


def soft_along(start: Vector, end: Vector, reach: float) -> Iterator[int]:
    """The targets near a line. Each is checked as its turn comes, so the caller may wound them."""
    return filter(is_soft, along_line(start, end, reach, Health))


def clear_spit_along(start: Vector, end: Vector, reach: float) -> None:
    for glob in along_line(start, end, reach, Glob):
        stop_spit(glob)


def batter(targets: Iterable[int], damage: int, rest_ticks: int = REST_TICKS) -> list[int]:
    """Wound what is being touched, unless this upgrade has just done so. Gives those wounded."""
    living = filter(esper.entity_exists, _except_generators(targets))
    wounded = [target for target in living if use_if_ready(rest_ticks, target)]
    for target in wounded:
        wound(target, damage)
    return wounded


def cut_along(start: Vector, end: Vector, reach: float, damage: int) -> None:
    """Batter the targets that are near a line, and stop the spit."""
    clear_spit_along(start, end, reach)
    batter(soft_along(start, end, reach), damage)


def burst(x: float, y: float, radius: float, damage: int = 1, sound: str = "") -> None:
    """Wound all that is near a place, with a ring to show how far."""
    emit(Pulsed(x, y, radius, YOURS, sound))
    for target in _except_generators(soft_targets(x, y, radius)):
        wound(target, damage)


def _except_generators(targets: Iterable[int]) -> list[int]:
    return [target for target in targets if not find(target, Generator)]
