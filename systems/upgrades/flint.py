"""While the ship is close to rock, lightning strikes the nearest targets twice a second."""

import esper

from components import Progress, Upgrade, ticks
from systems.builds.levels import LEVELS, by_level
from systems.combat.striking import soft_targets, strike
from systems.content import Registry
from systems.parts import grazing
from systems.physics.queries import is_rock
from systems.seats import ship_position, stats
from systems.world import the

NAME = "flint"
GAP = (7.0, grazing.GAP, grazing.GAP)
TARGETS = (1, 2, 3)
DAMAGE = (1, 1, 2)
EVERY = ticks(0.5)
RANGE = 90.0


class Grazing(esper.Processor):
    def process(self, dt: float) -> None:
        if the(Progress).ticks % EVERY:
            return
        at = ship_position()
        if is_rock(at.x, at.y, stats().ship_radius + by_level(NAME, GAP)):
            for target in soft_targets(at.x, at.y, RANGE)[: by_level(NAME, TARGETS)]:
                if esper.entity_exists(target):
                    strike((at.x, at.y), target, by_level(NAME, DAMAGE))


def setup(app: Registry) -> None:
    cards = [
        f"Strikes {count} for {damage} damage, twice a second."
        for count, damage in zip(TARGETS, DAMAGE, strict=True)
    ]
    app.add_upgrade(
        Upgrade(
            NAME,
            "Graze rock to strike the nearest target.",
            "up_flint",
            levels=LEVELS,
            systems=[Grazing],
            family="graze",
            price=40,
            cards=cards,
        )
    )
