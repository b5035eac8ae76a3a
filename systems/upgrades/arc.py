"""A kill wounds the nearest target. If that dies too, it goes on in the next tick."""

from components import Destroyed, Upgrade
from systems.builds.levels import LEVELS, by_level
from systems.combat.striking import strike, vulnerable_near
from systems.content import Registry

NAME = "arc"
RANGE = (48, 56, 64)
TARGETS = (1, 2, 3)


def leap(kill: Destroyed) -> None:
    for target in vulnerable_near(kill.x, kill.y, by_level(NAME, RANGE))[: by_level(NAME, TARGETS)]:
        strike((kill.x, kill.y), target)


def setup(app: Registry) -> None:
    line = "A kill throws lightning at the next target."
    cards = [f"A kill strikes {TARGETS[0]} target within {RANGE[0]}."]
    cards += [f"Strikes {TARGETS[n]} targets within {RANGE[n]}." for n in (1, 2)]
    app.add_upgrade(
        Upgrade(
            NAME, line, "up_arc", {Destroyed: leap}, LEVELS, family="blast", price=50, cards=cards
        )
    )
