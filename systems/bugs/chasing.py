"""A chaser flies towards the nearest ship, or away from it, until it is at its distance."""

import esper

from components import Chase, Position, Velocity
from systems.bugs.timers import is_busy
from systems.geometry import length, scaled
from systems.seats import nearest_ship, ship_position

AGILITY = 2.5
"""How fast a chaser takes up a new course, per second."""
EASE_OVER = 12.0
"""The pixels over which it slows as it nears its distance."""


class Chasing(esper.Processor):
    needs = Chase

    def process(self, dt: float) -> None:
        for entity, (chase, at, velocity) in esper.get_components(Chase, Position, Velocity):
            if is_busy(entity):
                continue
            ship = ship_position(nearest_ship(at))
            dx, dy = ship.x - at.x, ship.y - at.y
            eagerness = min(1.0, max(-1.0, (length(dx, dy) - chase.distance) / EASE_OVER))
            x, y = scaled(dx, dy, chase.speed * eagerness)
            velocity.x += (x - velocity.x) * AGILITY * dt
            velocity.y += (y - velocity.y) * AGILITY * dt
