"""A bullet lives at least twice as long, and turns round part of the way through."""

from dataclasses import dataclass

import esper

from components import (
    Bullet,
    Fired,
    Lifetime,
    Upgrade,
    Velocity,
    ticks,
)
from components.terrain import TerrainMet
from systems.builds.levels import LEVELS, by_level
from systems.builds.shots import add_damage, paint, widen
from systems.builds.turn_shots import SPIN_SHOT
from systems.combat.striking import lose_aim
from systems.content import Registry
from systems.seats import current_ship, shooter, stats
from systems.world import find

NAME = "boomerang"
OUT = (0.75, 1.0, 1.0)
LIFE = (2.0, 2.5, 2.5)
"""As shares of a plain shot's life: when it turns round, and when it dies."""
EXTRA_DAMAGE = (0, 1, 2)
EXTRA_REACH = (0, 2, 4)
"""On the way back."""


@dataclass(slots=True)
class Outbound:
    """A bullet that turns round when this many ticks have passed."""

    ticks: int


def throw(fired: Fired) -> None:
    life = esper.component_for_entity(fired.bullet, Lifetime)
    esper.add_component(fired.bullet, Outbound(int(life.ticks * by_level(NAME, OUT))))
    life.ticks = int(life.ticks * by_level(NAME, LIFE))


def throw_again(met: TerrainMet) -> None:
    """A mirror or a portal gives a shot its whole range again, as the aim lines show."""
    if outbound := find(met.entity, Outbound):
        outbound.ticks = ticks(stats().bullet_life)
        life = esper.component_for_entity(met.entity, Lifetime)
        life.ticks = int(outbound.ticks * by_level(NAME, LIFE))


class Returning(esper.Processor):
    needs = Outbound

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
                add_damage(entity, by_level(NAME, EXTRA_DAMAGE))
                widen(entity, by_level(NAME, EXTRA_REACH))
                paint(entity, SPIN_SHOT)
                if bullet.struck:
                    # It may wound the same targets again, but still counts as a shot that landed.
                    bullet.struck = (entity,)


def setup(app: Registry) -> None:
    line = "Shots come back, and fly on behind you."
    cards = [
        "Shots turn back, and fly twice as far.",
        *(
            f"Coming back: +{damage} damage, {2 * reach} px wider."
            for damage, reach in zip(EXTRA_DAMAGE[1:], EXTRA_REACH[1:], strict=True)
        ),
    ]
    app.add_upgrade(
        Upgrade(
            NAME,
            line,
            "up_boomerang",
            {Fired: throw, TerrainMet: throw_again},
            LEVELS,
            systems=[Returning],
            family="spin",
            price=40,
            cards=cards,
        )
    )
