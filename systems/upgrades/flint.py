"""While the ship is close to rock, lightning strikes the nearest targets twice a second.

At later levels, any graze will do.
"""

import esper

from components import Progress, Upgrade, ticks
from systems.builds.levels import LEVELS, by_level
from systems.combat.striking import strike, vulnerable_near
from systems.content import Registry
from systems.parts.grazing import recent_graze
from systems.physics.queries import is_rock
from systems.seats import ship_position, stats, upgrade_level
from systems.world import the

NAME = "flint"
GAP = 7.0
TARGETS = (1, 2, 3)
DAMAGE = (1, 1, 2)
EVERY = ticks(0.5)
RANGE = 90.0


class Grazing(esper.Processor):
    def process(self, dt: float) -> None:
        if the(Progress).ticks % EVERY:
            return
        at = ship_position()
        any_graze = upgrade_level(NAME) > 1 and recent_graze()
        if any_graze or is_rock(at.x, at.y, stats().ship_radius + GAP):
            for target in vulnerable_near(at.x, at.y, RANGE)[: by_level(NAME, TARGETS)]:
                if esper.entity_exists(target):
                    strike((at.x, at.y), target, by_level(NAME, DAMAGE))


def setup(app: Registry) -> None:
    cards = [
        f"{when} strikes {count} for {damage}, each {EVERY / ticks(1):g} s."
        for when, count, damage in zip(
            ("Rock", "Any graze", "Any graze"), TARGETS, DAMAGE, strict=True
        )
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
