"""A bullet draws a hot line behind it, and casts a little light."""

import esper

from components import Bullet, Velocity
from resources.palette import ORANGE, WHITE, YELLOW
from systems.frame.frame import Frame
from systems.world import the

TAIL_TIME = 0.05


class Tracers(esper.Processor):
    def __init__(self) -> None:
        self.ages: dict[int, float] = {}

    def process(self, dt: float) -> None:
        frame, ages = the(Frame), {}
        for entity, (position, _) in frame.in_view(Bullet, 24):
            if velocity := esper.try_component(entity, Velocity):
                # A new bullet's tail must not reach back through the ship.
                age = ages[entity] = min(TAIL_TIME, self.ages.get(entity, -dt) + dt)
                x, y = frame.place(position)
                frame.world.streak(x - velocity.x * age, y - velocity.y * age, x, y, YELLOW)
                frame.world.streak(x - velocity.x * age / 2, y - velocity.y * age / 2, x, y, WHITE)
                frame.lights.glow(x, y, 16, ORANGE, 0.7)
        self.ages = ages
