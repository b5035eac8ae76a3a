"""Generators and the ends of a boss's phases give hull back."""

from components import Hull, PowerFailed, Upgrade, ticks
from systems.builds.levels import LEVELS, by_level
from systems.content import Registry
from systems.parts.shelter import shelter
from systems.seats import stats
from systems.world import the

NAME = "mender"
SHELTER_TIME = (0, 3, 6)


def mend(event: PowerFailed) -> None:
    hull = the(Hull)
    if 0 < hull.points < stats().hull:
        hull.points += 1
    if time := by_level(NAME, SHELTER_TIME):
        shelter(ticks(time))


def setup(app: Registry) -> None:
    line = "A power failure mends one hit."
    cards = ["A power failure mends 1 hit."]
    cards += [f"It also shields you for {time} seconds." for time in SHELTER_TIME[1:]]
    app.add_upgrade(
        Upgrade(
            NAME,
            line,
            "up_mender",
            {PowerFailed: mend},
            LEVELS,
            family="escort",
            price=70,
            cards=cards,
        )
    )
