"""The faster the ship flies, the faster, further and wider its shots do."""

from components import Fired, Ship, Upgrade, Velocity
from systems.builds.levels import LEVELS, by_level
from systems.builds.shots import widen
from systems.content import Registry
from systems.seats import stats
from systems.world import find, the

NAME = "slingshot"
STEP = 10
"""Each so much speed that turns have added is one step."""
MOST_STEPS = 4
RANGE = (0.1, 0.15, 0.2)
REACH = (1.0, 1.5, 2.0)
"""Both are for each step."""


def sling(fired: Fired) -> None:
    steps = min(MOST_STEPS, max(0.0, the(Ship).speed - stats().ship_speed) / STEP)
    if velocity := find(fired.bullet, Velocity):
        times = 1 + steps * by_level(NAME, RANGE)
        velocity.x, velocity.y = velocity.x * times, velocity.y * times
        widen(fired.bullet, steps * by_level(NAME, REACH))


def setup(app: Registry) -> None:
    line = "The faster you fly, the longer and wider your shots."
    cards = [
        f"Each {STEP} speed: +{RANGE[n]:.0%} range, +{2 * REACH[n]:.0f} width."
        for n in range(LEVELS)
    ]
    app.add_upgrade(
        Upgrade(
            NAME,
            line,
            "up_slingshot",
            {Fired: sling},
            LEVELS,
            family="redline",
            price=40,
            cards=cards,
        )
    )
