"""Generators and the ends of a boss's phases give hull back."""

from dataclasses import dataclass

from components import Hull, PowerFailed, Upgrade, ticks
from resources.palette import ICE
from resources.sound.tone import Tone
from systems.builds.drones import ship_place
from systems.builds.levels import LEVELS, by_level
from systems.content import Registry
from systems.parts.flashes import Pulsed
from systems.parts.shelter import shelter
from systems.seats import current_ship, stats, upgrade_level
from systems.world import emit, find_or_add, the

NAME = "mender"
RING = 24
SHELTER_TIME = (0, 3, 6)


@dataclass(slots=True)
class Mended:
    """In this stage."""

    hits: int = 0


def mend(event: PowerFailed) -> None:
    hull, mended, numbers = the(Hull), find_or_add(current_ship(), Mended()), stats()
    most = upgrade_level(NAME) * numbers.mends_per_level
    if 0 < hull.points < numbers.hull and mended.hits < most:
        mended.hits += 1
        hull.points += 1
        emit(Pulsed(*ship_place(), RING, ICE, "mender"))
    if time := by_level(NAME, SHELTER_TIME):
        shelter(ticks(time))


def setup(app: Registry) -> None:
    line = "A power failure mends one hit."
    cards = ["A power failure mends 1 hit a stage."]
    cards += [f"Mends {n + 1} a stage, and shields you {SHELTER_TIME[n]} s." for n in (1, 2)]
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
    app.add_sound("mender", Tone("triangle", (440, 659.3, 880), 0.3, 0.16, steps=True, echo=0.3))
