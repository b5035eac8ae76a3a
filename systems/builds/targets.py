"""Choosing what an upgrade strikes, and striking it no more often than it should."""

from dataclasses import dataclass, field
from itertools import islice

import esper

from components import Position, Progress, Seats, Velocity
from systems.combat.impacts import wound
from systems.combat.marking import is_clear
from systems.combat.striking import soft_targets
from systems.geometry import Vector, length, scaled
from systems.physics.contact import meet
from systems.physics.queries import nearby
from systems.seats import current_ship, ship_position, stats
from systems.world import find, find_or_add, the


@dataclass(slots=True)
class Resting:
    """By ship and upgrade: the tick until which that upgrade leaves this entity alone."""

    until: dict[tuple[int, str], int] = field(default_factory=dict, compare=False)


def place_of(entity: int) -> Vector:
    at = esper.component_for_entity(entity, Position)
    return at.x, at.y


def ship_place() -> Vector:
    at = ship_position()
    return at.x, at.y


def is_due(rest_ticks: int, entity: int | None = None) -> bool:
    """Whether the running upgrade may act, on an entity or else at all. If so, it then rests."""
    if not is_rested(entity):
        return False
    resting = find_or_add(entity or current_ship(), Resting())
    resting.until[current_ship(), the(Seats).source] = the(Progress).ticks + rest_ticks
    return True


def is_rested(entity: int | None = None) -> bool:
    """Whether `is_due` would be true. A look may ask this."""
    resting = find(entity or current_ship(), Resting)
    until = resting.until.get((current_ship(), the(Seats).source), 0) if resting else 0
    return the(Progress).ticks >= until


def grind(targets: list[int], damage: int, rest_ticks: int) -> list[int]:
    """Wound each target that the running upgrade has not just wounded, and give those."""
    due = [one for one in targets if esper.entity_exists(one) and is_due(rest_ticks, one)]
    for target in due:
        wound(target, damage)
    return due


def targets_in_sight(start: Vector, radius: float, most: int) -> list[int]:
    """The nearest soft targets that no rock hides."""
    seen = (one for one in soft_targets(*start, radius) if is_clear(start, place_of(one)))
    return list(islice(seen, most))


def way_to_hit(target: int, start: Vector) -> Vector:
    """The unit vector for a shot that is to meet a moving target."""
    (x, y), velocity = place_of(target), find(target, Velocity) or Velocity()
    dx, dy = x - start[0], y - start[1]
    time = length(dx, dy) / max(1.0, stats().bullet_speed)
    return scaled(dx + velocity.x * time, dy + velocity.y * time)


def is_near_line(entity: int, start: Vector, end: Vector, width: float) -> bool:
    x, y = place_of(entity)
    return meet(start[0] - x, start[1] - y, end[0] - start[0], end[1] - start[1], width) is not None


def targets_along(start: Vector, end: Vector, width: float) -> list[int]:
    """The soft targets whose centres are within `width` of a line."""
    near = soft_targets(*_circle_round(start, end, width))
    return [one for one in near if is_near_line(one, start, end, width)]


def things_along(start: Vector, end: Vector, width: float, kind: type) -> list[int]:
    """The same for the entities that have a kind of component."""
    near = nearby(*_circle_round(start, end, width), kind)
    return [one for one in near if is_near_line(one, start, end, width)]


def _circle_round(start: Vector, end: Vector, width: float) -> tuple[float, float, float]:
    dx, dy = end[0] - start[0], end[1] - start[1]
    return start[0] + dx / 2, start[1] + dy / 2, length(dx, dy) / 2 + width
