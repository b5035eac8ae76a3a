"""Bullets live longer. At later levels they are faster and wider too."""

import esper

from components import Boost, Upgrade
from resources.palette import ICE
from systems.builds.drawing import draw_beam, on_ship
from systems.builds.levels import LEVELS, by_level
from systems.content import Registry

NAME = "long barrel"
LIFE = 1.5
SPEED = 1.2
REACH = 1.5
BARREL = (10, 12, 14)
"""How far ahead of the ship's centre it is drawn."""


class Barrel(esper.Processor):
    def process(self, dt: float) -> None:
        draw_beam(on_ship(6), on_ship(by_level(NAME, BARREL)), 0.3, ICE)


def setup(app: Registry) -> None:
    boosts = [
        Boost("bullet_life", LIFE, levels=(1,)),
        Boost("bullet_speed", SPEED, levels=(2, 3)),
        Boost("bullet_reach", plus=REACH, levels=(2, 3)),
    ]
    cards = [
        f"Shots fly {LIFE - 1:.0%} further.",
        *(f"Shots are {SPEED**n - 1:.0%} faster, {2 * REACH * n:g} px wider." for n in (1, 2)),
    ]
    app.add_upgrade(
        Upgrade(
            NAME,
            "Shots fly half as far again.",
            "up_long_barrel",
            levels=LEVELS,
            boosts=boosts,
            looks=[Barrel],
            family="straight",
            price=40,
            cards=cards,
        )
    )
