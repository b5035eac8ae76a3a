"""A bullet's hit also wounds the targets round it."""

from components import Upgrade, Wounding
from systems.builds.levels import LEVELS, by_level
from systems.combat.impacts import wound
from systems.combat.striking import vulnerable_near
from systems.content import Registry
from systems.spawn import spawn_explosion

NAME = "warhead"
RADIUS = (24, 32, 36)
DAMAGE = (1, 1, 2)
FIREBALL = (7, 8, 9)


def burst(wounding: Wounding) -> None:
    if wounding.bullet is not None:
        spawn_explosion(wounding.x, wounding.y, by_level(NAME, FIREBALL))
        for target in vulnerable_near(wounding.x, wounding.y, by_level(NAME, RADIUS)):
            if target != wounding.target:
                wound(target, by_level(NAME, DAMAGE))


def setup(app: Registry) -> None:
    line = "A hit wounds all that is near it."
    cards = [f"A hit does {DAMAGE[n]} damage to all within {RADIUS[n]}." for n in range(LEVELS)]
    app.add_upgrade(
        Upgrade(
            NAME,
            line,
            "up_warhead",
            {Wounding: burst},
            LEVELS,
            family="blast",
            price=50,
            cards=cards,
        )
    )
