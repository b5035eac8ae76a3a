"""Things move at their velocity."""

import esper

from components import Position, Velocity


class Movement(esper.Processor):
    def process(self, dt: float) -> None:
        for _, (position, velocity) in esper.get_components(Position, Velocity):
            position.x += velocity.x * dt
            position.y += velocity.y * dt
