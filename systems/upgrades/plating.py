"""Each level adds one hit of hull. Where hull is carried into a stage, that overrules this."""

import esper

from components import Boost, Gained, Hull, Upgrade
from resources.palette import SILVER
from systems.builds.drawing import draw_beam, on_ship
from systems.builds.levels import LEVELS
from systems.content import Registry
from systems.seats import upgrade_level
from systems.world import the


def fill_new_plate(gained: Gained) -> None:
    the(Hull).points += 1


class Plates(esper.Processor):
    """On each flank, longer with each level."""

    def process(self, dt: float) -> None:
        ahead = 3 * upgrade_level("plating") - 5
        for side in (1, -1):
            draw_beam(on_ship(-6, side * 8), on_ship(ahead, side * (5.5 - ahead / 3)), 0.4, SILVER)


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
            looks=[Plates],
            family="escort",
            price=60,
            cards=cards,
        )
    )
