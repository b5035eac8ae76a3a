"""Each tick, a bullet turns a little towards the nearest target ahead of it."""

import esper

from components import Bullet, Position, Upgrade, Velocity
from systems.combat.striking import soft_targets
from systems.content import Registry
from systems.geometry import length, scaled
from systems.seats import current_ship, shooter

RANGE = 60.0
PULL = 0.14
AHEAD = 0.5
"""The cosine of the widest angle at which a target counts as ahead."""


class Seeking(esper.Processor):
    def process(self, dt: float) -> None:
        ship = current_ship()
        for entity, (bullet, at, velocity) in esper.get_components(Bullet, Position, Velocity):
            if shooter(entity) == ship:
                _steer(bullet, at, velocity)


def _steer(bullet: Bullet, at: Position, velocity: Velocity) -> None:
    for target in soft_targets(at.x, at.y, RANGE):
        there = esper.component_for_entity(target, Position)
        x, y = scaled(velocity.x, velocity.y)
        dx, dy = scaled(there.x - at.x, there.y - at.y)
        if target not in bullet.struck and x * dx + y * dy > AHEAD:
            speed = length(velocity.x, velocity.y)
            velocity.x, velocity.y = scaled(x + dx * PULL, y + dy * PULL, speed)
            return


def setup(app: Registry) -> None:
    line = "Shots curve towards targets."
    app.add_upgrade(Upgrade("seeker", line, "up_seeker", systems=[Seeking]))
