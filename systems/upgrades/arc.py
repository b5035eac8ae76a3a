"""A kill wounds the nearest target. If that dies too, it goes on in the next tick."""

from components import Destroyed, Upgrade
from systems.combat.striking import soft_targets, strike
from systems.content import Registry

RANGE = 48.0


def leap(kill: Destroyed) -> None:
    for target in soft_targets(kill.x, kill.y, RANGE)[:1]:
        strike((kill.x, kill.y), target)


def setup(app: Registry) -> None:
    line = "A kill throws lightning at the next target."
    app.add_upgrade(Upgrade("arc", line, "up_arc", {Destroyed: leap}))
