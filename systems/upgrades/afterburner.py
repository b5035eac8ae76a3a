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
from systems.combat.impacts import wound
from systems.content import Registry
from systems.physics.despawning import despawn_later
from systems.seats import current_ship, ship_position
from systems.world import find, the

EVERY = ticks(0.12)
LIFE = ticks(1.6)


@dataclass(slots=True)
class Ember:
    """Marks one."""


class DroppingEmbers(esper.Processor):
    def process(self, dt: float) -> None:
        if the(Progress).ticks % EVERY == 0:
            at = ship_position()
            esper.create_entity(
                Ember(),
                Owner(current_ship()),
                Position(at.x, at.y),
                Hitbox(5.0, "ember", hits=("target",)),
                Lifetime(LIFE),
                Sprite("ember", fps=8),
            )


def burn(hit: Hit) -> None:
    if hit.other and find(hit.entity, Ember):
        despawn_later(hit.entity)
        wound(hit.other)


def setup(app: Registry) -> None:
    line = "Your trail burns."
    app.add_upgrade(
        Upgrade("afterburner", line, "up_afterburner", {Hit: burn}, systems=[DroppingEmbers])
    )
