"""Finding targets and striking them with lightning, for upgrades."""

import esper

from components import Arced, Boss, Health, Opening, Position
from systems.combat.impacts import wound
from systems.geometry import Vector
from systems.physics.queries import nearby
from systems.world import emit

OPEN = Opening()


def soft_targets(x: float, y: float, radius: float) -> list[int]:
    """What is near, alive and can be hurt, nearest first."""
    return [
        entity
        for entity in nearby(x, y, radius, Health)
        if esper.component_for_entity(entity, Health).points > 0
        and not esper.has_component(entity, Boss)
        and (esper.try_component(entity, Opening) or OPEN).open
    ]


def strike(start: Vector, target: int, damage: int = 1) -> None:
    """Wound a target with lightning."""
    at = esper.component_for_entity(target, Position)
    emit(Arced(*start, at.x, at.y))
    wound(target, damage)
