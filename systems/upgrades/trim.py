"""A lower price for each turn."""

import esper

from components import Boost, Upgrade
from resources.palette import ICE
from systems.builds.drawing import on_ship
from systems.builds.levels import LEVELS
from systems.content import Registry
from systems.frame.frame import Frame
from systems.seats import upgrade_level
from systems.world import the

SPEED = 2 / 3
LATER = 0.75
"""What each later level leaves of a turn's speed and heat."""


class Vapour(esper.Processor):
    """It streams from the wing tips, further with each level."""

    def process(self, dt: float) -> None:
        for side in (7, -7):
            tail, tip = on_ship(-10 - 6 * upgrade_level("trim"), side), on_ship(-6, side)
            the(Frame).world.streak(tail.real, tail.imag, tip.real, tip.imag, ICE, 0.8)


def setup(app: Registry) -> None:
    line = "Turns add less speed."
    cards = [f"Turns add {1 - SPEED:.0%} less speed."]
    cards += [
        f"{1 - SPEED * LATER**n:.0%} less speed, and {1 - LATER**n:.0%} less heat." for n in (1, 2)
    ]
    boosts = [
        Boost("speed_per_turn", SPEED, levels=(1,)),
        Boost("speed_per_turn", LATER, levels=(2, 3)),
        Boost("turn_heat", LATER, levels=(2, 3)),
    ]
    app.add_upgrade(
        Upgrade(
            "trim",
            line,
            "up_trim",
            {},
            LEVELS,
            boosts,
            looks=[Vapour],
            family="redline",
            price=35,
            cards=cards,
        )
    )
