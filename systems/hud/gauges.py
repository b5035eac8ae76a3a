"""Small signs on things: the health of what is wounded, and a ring round a ship that is safe."""

import esper

from components import Health, Hitbox, Hull, Position
from resources.palette import PINK, WHITE
from systems.frame.frame import Frame
from systems.hud.hud import meter
from systems.world import the


class Gauges(esper.Processor):
    def __init__(self) -> None:
        self.whole: dict[int, int] = {}
        """The most health seen in each thing."""

    def process(self, dt: float) -> None:
        frame, whole = the(Frame), {}
        for entity, (health, at, hitbox) in esper.get_components(Health, Position, Hitbox):
            most = whole[entity] = max(health.points, self.whole.get(entity, 0))
            if 0 < health.points < most and frame.shows(at.x, at.y):
                x, y = frame.place(at)
                meter(frame.world, x - 6, y - hitbox.radius - 7, 12, health.points / most, PINK)
        self.whole = whole

        for _, (hull, at, _) in esper.get_components(Hull, Position, Hitbox):
            x, y = frame.place(at)
            if hull.safe_ticks:
                frame.world.ring(x, y, 9, WHITE, hull.safe_ticks / 20)
