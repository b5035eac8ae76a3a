"""While the ship is close to rock, lightning strikes the nearest target twice a second."""

import esper

from components import Progress, Upgrade, ticks
from systems.combat.striking import soft_targets, strike
from systems.content import Registry
from systems.physics.queries import is_rock
from systems.seats import ship_position, stats
from systems.world import the

GAP = 7.0
EVERY = ticks(0.5)
RANGE = 90.0


class Grazing(esper.Processor):
    def process(self, dt: float) -> None:
        at = ship_position()
        if the(Progress).ticks % EVERY == 0 and is_rock(at.x, at.y, stats().ship_radius + GAP):
            for target in soft_targets(at.x, at.y, RANGE)[:1]:
                strike((at.x, at.y), target)


def setup(app: Registry) -> None:
    line = "Graze rock to strike the nearest target."
    app.add_upgrade(Upgrade("flint", line, "up_flint", systems=[Grazing]))
