"""Small signs on things: the health of what is wounded, and a ring round a ship that is safe."""

import esper

from components import Color, Creature, Health, Hitbox, Hull, Position, WeakPoint
from resources.palette import HURTS, PAYS, PODS, WHITE
from systems.frame.frame import Frame
from systems.hud.meter import meter
from systems.world import find, the

WIDTH = 12
SAFE_RADIUS = 11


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
                share, color = health.points / most, _color(entity)
                meter(frame.world, x - WIDTH / 2, y - hitbox.radius - 7, WIDTH, share, color, 1)
        self.whole = whole

        for _, (hull, at, _) in esper.get_components(Hull, Position, Hitbox):
            if hull.safe_ticks:
                frame.world.ring(*frame.place(at), SAFE_RADIUS, WHITE, hull.safe_ticks / 20)


def _color(entity: int) -> Color:
    if find(entity, WeakPoint):
        return PODS
    return HURTS if find(entity, Creature) else PAYS
