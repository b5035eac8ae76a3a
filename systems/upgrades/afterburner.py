"""The ship drops embers, and each wounds the first target that touches it."""

from dataclasses import dataclass

import esper

from components import (
    Hit,
    Hitbox,
    Lifetime,
    Owner,
    Position,
    Progress,
    Sprite,
    Upgrade,
    ticks,
)
from systems.builds.levels import LEVELS, by_level
from systems.combat.impacts import wound
from systems.content import Registry
from systems.physics.despawning import despawn_later
from systems.seats import current_ship, ship_position
from systems.world import find, the

NAME = "afterburner"
EVERY = ticks(0.12)
LIFE = (1.6, 2.4, 3.2)
DAMAGE = (1, 2, 3)
RADIUS = (5.0, 7.0, 9.0)


@dataclass(slots=True)
class Ember:
    """Marks an entity as an ember."""


class DroppingEmbers(esper.Processor):
    def process(self, dt: float) -> None:
        if the(Progress).ticks % EVERY == 0:
            at = ship_position()
            esper.create_entity(
                Ember(),
                Owner(current_ship()),
                Position(at.x, at.y),
                Hitbox(by_level(NAME, RADIUS), "ember", hits=("target",)),
                Lifetime(ticks(by_level(NAME, LIFE))),
                Sprite("ember", fps=8),
            )


def burn(hit: Hit) -> None:
    if hit.other and find(hit.entity, Ember):
        despawn_later(hit.entity)
        wound(hit.other, by_level(NAME, DAMAGE))


def setup(app: Registry) -> None:
    line = "Your trail burns."
    cards = [f"Your trail burns for {LIFE[n]} s: {DAMAGE[n]} damage." for n in range(LEVELS)]
    app.add_upgrade(
        Upgrade(
            NAME,
            line,
            "up_afterburner",
            {Hit: burn},
            LEVELS,
            systems=[DroppingEmbers],
            family="escort",
            price=35,
            cards=cards,
        )
    )
