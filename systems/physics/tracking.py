"""Things remember where the tick began: collision sweeps from there, and frames blend from it."""

import esper

from components import Glow, Hitbox, Position, Sprite
from systems.esper_internals import beside_any


class Tracking(esper.Processor):
    def process(self, dt: float) -> None:
        for position in beside_any(Position, Hitbox, Sprite, Glow):
            position.last_x = position.x
            position.last_y = position.y


def teleport(entity: int, x: float, y: float) -> None:
    """Put an entity somewhere without hitting what lies between."""
    position = esper.component_for_entity(entity, Position)
    position.x = position.last_x = x
    position.y = position.last_y = y
