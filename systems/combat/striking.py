"""What an upgrade can wound without the player's aim, and its lightning."""

import esper

from components import Arced, Boss, Health, Opening, Position, Shot
from components.party import ShipTarget
from systems.combat.impacts import wound
from systems.esper_internals import every_entity
from systems.geometry import Vector
from systems.physics.queries import nearby
from systems.seats import current_ship
from systems.world import emit


def vulnerable_near(x: float, y: float, radius: float) -> list[int]:
    """What is near, alive and can be hurt, nearest first."""
    return list(filter(is_vulnerable, nearby(x, y, radius, Health)))


def is_vulnerable(entity: int) -> bool:
    """Whether something with Health is alive, and can be hurt without the player's own aim."""
    parts = every_entity()[entity]
    opening = parts.get(Opening)
    if opening and (opening.aimed or opening.mirrored or not opening.open):
        return False
    if ShipTarget in parts:
        return bool(parts[ShipTarget].ship != current_ship())
    return bool(parts[Health].points > 0 and Boss not in parts)


def lose_aim(bullet: int) -> None:
    """A shot that an upgrade has sent another way is no longer the one that the player aimed."""
    if shot := esper.try_component(bullet, Shot):
        shot.aimed = False


def strike(start: Vector, target: int, damage: int = 1) -> None:
    """Wound a target with lightning."""
    at = esper.component_for_entity(target, Position)
    emit(Arced(*start, at.x, at.y))
    wound(target, damage)
