"""A bullet's hit also wounds the targets round it."""

from components import Upgrade, Wounding
from systems.combat.impacts import wound
from systems.combat.striking import soft_targets
from systems.content import Registry
from systems.spawn import spawn_explosion

RADIUS = 24.0


def burst(wounding: Wounding) -> None:
    if wounding.bullet is not None:
        spawn_explosion(wounding.x, wounding.y, 7)
        for target in soft_targets(wounding.x, wounding.y, RADIUS):
            if target != wounding.target:
                wound(target)


def setup(app: Registry) -> None:
    line = "A hit wounds all that is near it."
    app.add_upgrade(Upgrade("warhead", line, "up_warhead", {Wounding: burst}))
