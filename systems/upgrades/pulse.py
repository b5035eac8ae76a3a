"""Lightning strikes every target near the ship."""

from dataclasses import dataclass

from components import Crashed, Paid, PowerFailed, Upgrade
from resources.palette import YOURS
from systems.builds.levels import LEVELS, by_level
from systems.combat.striking import strike, vulnerable_near
from systems.content import Registry
from systems.parts.flashes import Pulsed
from systems.seats import ship_position, stats
from systems.world import emit, find_or_add

NAME = "pulse"
RANGE = 150.0
DAMAGE = 2
SPEED_STEP = (0, 16, 8)
"""It also strikes whenever turns have paid for this much speed, at top speed too."""
RING = 60


@dataclass(slots=True)
class SpeedGained:
    """The speed that turns have added since that last set it off."""

    speed: float = 0.0


def count_speed(paid: Paid) -> None:
    if step := by_level(NAME, SPEED_STEP):
        gained = find_or_add(paid.ship, SpeedGained())
        gained.speed += stats().speed_per_turn * paid.cost
        if gained.speed >= step:
            gained.speed -= step
            strike_all(paid)


def strike_all(event: PowerFailed | Crashed | Paid) -> None:
    at = ship_position()
    emit(Pulsed(at.x, at.y, RING, YOURS))
    for target in vulnerable_near(at.x, at.y, RANGE):
        strike((at.x, at.y), target, DAMAGE)


def setup(app: Registry) -> None:
    line = "A power failure, or a hit on you, strikes all around."
    cards = [f"A generator or a hit: {DAMAGE} damage all round."]
    cards += [f"Also at each {step} of speed that you gain." for step in SPEED_STEP[1:]]
    app.add_upgrade(
        Upgrade(
            NAME,
            line,
            "up_pulse",
            {PowerFailed: strike_all, Crashed: strike_all, Paid: count_speed},
            LEVELS,
            family="redline",
            price=40,
            cards=cards,
        )
    )
