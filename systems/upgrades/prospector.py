"""Grazing rock chips scrap off it, up to a limit in each stage."""

from dataclasses import dataclass

from components import Upgrade
from systems.builds.drones import ship_place
from systems.builds.levels import LEVELS, by_level
from systems.content import Registry
from systems.parts.grazing import GAP, Grazed
from systems.raid.scrap import pay_scrap
from systems.world import find_or_add

NAME = "prospector"
GRAZES = 3
"""How many grazes find one nugget."""
NUGGETS = 15
"""In a stage."""
WORTH = (1, 2, 3)


@dataclass(slots=True)
class Prospected:
    grazes: int = 0


def chip(graze: Grazed) -> None:
    done = find_or_add(graze.ship, Prospected())
    if graze.rock and done.grazes < GRAZES * NUGGETS:
        done.grazes += 1
        if done.grazes % GRAZES == 0:
            (x, y), (away_x, away_y) = ship_place(), graze.away
            pay_scrap(by_level(NAME, WORTH), (x - away_x * GAP, y - away_y * GAP))


def setup(app: Registry) -> None:
    cards = [f"Up to {worth * NUGGETS} scrap in each stage." for worth in WORTH]
    app.add_upgrade(
        Upgrade(
            NAME,
            "Graze rock to chip scrap off it.",
            "up_prospector",
            {Grazed: chip},
            LEVELS,
            family="graze",
            price=35,
            cards=cards,
        )
    )
