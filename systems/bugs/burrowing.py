"""A burrower eats the rock ahead of it, so no wall is cover. Bulkheads stop it."""

import esper

from components import TILE, Burrow, Position, Velocity
from systems.physics.queries import is_rock
from systems.physics.rock import carve


class Burrowing(esper.Processor):
    needs = Burrow

    def process(self, dt: float) -> None:
        for _, (burrow, at, velocity) in sorted(esper.get_components(Burrow, Position, Velocity)):
            x, y = at.x + velocity.x * dt, at.y + velocity.y * dt
            if is_rock(x, y, burrow.radius):
                carve(x, y, burrow.radius + TILE)
