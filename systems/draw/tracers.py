"""A bullet is a bolt with a white core, and casts a little light."""

import esper

from components import Bullet, Velocity
from components.terrain import TerrainMet
from resources.palette import BLUE, YOURS
from systems.builds.shots import Tracer
from systems.frame.effects import Shape
from systems.frame.frame import Frame
from systems.world import the

TAIL_TIME = 0.07
PIERCING_TAIL = 1.6
WIDTH, WIDTH_PER_DAMAGE, WIDEST = 1.8, 0.6, 3.6
"""From a bolt's middle to its edge."""
MOST_BOLTS = 64
"""Further bullets get a thin tail and no light, which costs far less."""
PLAIN = Tracer(YOURS)


class Tracers(esper.Processor):
    def __init__(self) -> None:
        self.ages: dict[int, float] = {}

    def process(self, dt: float) -> None:
        frame, ages = the(Frame), {}
        for met in frame.happened(TerrainMet):
            self.ages.pop(met.entity, None)
        for number, (entity, (position, bullet)) in enumerate(frame.in_view(Bullet, 24)):
            if velocity := esper.try_component(entity, Velocity):
                tracer = esper.try_component(entity, Tracer) or PLAIN
                color, longest = tracer.color, TAIL_TIME * tracer.tail
                longest *= PIERCING_TAIL if bullet.pierces else 1
                # A new bullet's tail must not reach back through the ship, a mirror or a portal.
                age = ages[entity] = min(longest, self.ages.get(entity, -dt) + dt)
                x, y = frame.place(position)
                way_x, way_y = velocity.x * age, velocity.y * age
                if number < MOST_BOLTS:
                    width = min(WIDEST, WIDTH + WIDTH_PER_DAMAGE * max(0, bullet.damage - 1))
                    frame.effects.draw(Shape.BOLT, x - way_x, y - way_y, width, color, way_x, way_y)
                    frame.lights.glow(x, y, 18, BLUE, 0.8)
                else:
                    frame.world.streak(x - way_x, y - way_y, x, y, color)
        self.ages = ages
