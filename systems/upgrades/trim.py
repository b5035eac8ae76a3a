"""A lower price for each turn."""

from components import Boost, Upgrade
from systems.builds.levels import LEVELS
from systems.content import Registry

SPEED = 2 / 3
LATER = 0.75
"""What each later level leaves of a turn's speed and heat."""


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
            "trim", line, "up_trim", {}, LEVELS, boosts, family="redline", price=35, cards=cards
        )
    )
