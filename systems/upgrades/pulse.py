"""Lightning strikes every target near the ship."""

from components import Crashed, PowerFailed, Upgrade
from systems.combat.striking import soft_targets, strike
from systems.content import Registry
from systems.seats import ship_position

RANGE = 150.0
DAMAGE = 2


def strike_all(event: PowerFailed | Crashed) -> None:
    at = ship_position()
    for target in soft_targets(at.x, at.y, RANGE):
        strike((at.x, at.y), target, DAMAGE)


def setup(app: Registry) -> None:
    line = "A power failure, or a hit on you, strikes all around."
    app.add_upgrade(
        Upgrade("pulse", line, "up_pulse", {PowerFailed: strike_all, Crashed: strike_all})
    )
