"""Each level adds one hit of hull. Where hull is carried into a stage, that overrules this."""

from components import Boost, Gained, Hull, Upgrade
from systems.builds.levels import LEVELS
from systems.content import Registry
from systems.world import the


def fill_new_plate(gained: Gained) -> None:
    the(Hull).points += 1


def setup(app: Registry) -> None:
    line = "The hull takes more hits."
    cards = ["The hull takes 1 more hit."] + [f"The hull takes {n} more hits." for n in (2, 3)]
    boosts = [Boost("hull", plus=1)]
    app.add_upgrade(
        Upgrade(
            "plating",
            line,
            "up_plating",
            {Gained: fill_new_plate},
            LEVELS,
            boosts,
            family="escort",
            price=60,
            cards=cards,
        )
    )
