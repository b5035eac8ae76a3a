"""A bullet lives twice as long, and turns round part of the way through."""

from dataclasses import dataclass

import esper

from components import (
    Bullet,
    Fired,
    Lifetime,
    Upgrade,
    Velocity,
)
from systems.combat.striking import lose_aim
from systems.content import Registry
from systems.seats import current_ship, shooter


@dataclass(slots=True)
class Outbound:
    """A bullet that turns round when this many ticks have passed."""

    ticks: int


def throw(fired: Fired) -> None:
    life = esper.component_for_entity(fired.bullet, Lifetime)
    esper.add_component(fired.bullet, Outbound(life.ticks * 3 // 4))
    life.ticks *= 2


class Returning(esper.Processor):
    def process(self, dt: float) -> None:
        ship = current_ship()
        for entity, (outbound, velocity, bullet) in esper.get_components(
            Outbound, Velocity, Bullet
        ):
            if shooter(entity) != ship:
                continue
            outbound.ticks -= 1
            if outbound.ticks <= 0:
                esper.remove_component(entity, Outbound)
                velocity.x, velocity.y = -velocity.x, -velocity.y
                lose_aim(entity)
                if bullet.struck:
                    # It may wound the same targets again, but still counts as a shot that landed.
                    bullet.struck = (entity,)


def setup(app: Registry) -> None:
    line = "Shots come back, and fly on behind you."
    app.add_upgrade(Upgrade("boomerang", line, "up_boomerang", {Fired: throw}, systems=[Returning]))
