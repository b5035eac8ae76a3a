"""Finding targets and striking them with lightning, for upgrades."""

import esper

from components import Arced, Boss, Health, Opening, Position
from systems.combat.impacts import wound
from systems.esper_internals import every_entity
from systems.geometry import Vector
from systems.physics.queries import nearby
from systems.world import emit

OPEN = Opening()


def soft_targets(x: float, y: float, radius: float) -> list[int]:
    """What is near, alive and can be hurt, nearest first."""
    return list(filter(is_soft, nearby(x, y, radius, Health)))


def is_soft(entity: int) -> bool:
    """Whether something with Health is alive and can be hurt."""
    parts = every_entity()[entity]
    return bool(parts[Health].points > 0 and Boss not in parts and parts.get(Opening, OPEN).open)


def strike(start: Vector, target: int, damage: int = 1) -> None:
    """Wound a target with lightning."""
    at = esper.component_for_entity(target, Position)
    emit(Arced(*start, at.x, at.y))
    wound(target, damage)
