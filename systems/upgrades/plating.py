"""One more hit of hull, at once and at the start of each stage."""

from components import Boost, Gained, Hull, Upgrade
from systems.content import Registry
from systems.world import the


def fill_new_plate(gained: Gained) -> None:
    the(Hull).points += 1


def setup(app: Registry) -> None:
    line = "The hull takes one more hit."
    app.add_upgrade(
        Upgrade(
            "plating", line, "up_plating", {Gained: fill_new_plate}, boosts=[Boost("hull", plus=1)]
        )
    )
