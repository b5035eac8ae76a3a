"""Stars fly across the screen at their own speed, times the warp speed."""

import esper

from components import Star, StarField, Warp
from systems.world import the


class StarFlight(esper.Processor):
    def process(self, dt: float) -> None:
        field = the(StarField)
        step = the(Warp).speed * dt
        dx, dy = field.x * step, field.y * step
        for _, star in esper.get_component(Star):
            star.x += dx * star.speed
            star.y += dy * star.speed
