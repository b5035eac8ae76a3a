"""A curved shield guards the side that the ship last turned away from."""

from math import acos

import esper

from components import HEADINGS, Glob, Ship, Upgrade
from resources.palette import ICE
from systems.builds.drawing import draw_arc, ship_centre
from systems.builds.drones import ship_place
from systems.builds.levels import LEVELS, by_level
from systems.builds.targets import in_sector
from systems.builds.wounding import wound_on_contact
from systems.combat.striking import vulnerable_near
from systems.content import Registry
from systems.geometry import Vector, rotated
from systems.parts.maneuvers import Maneuvers
from systems.parts.spit_stopping import stop_spit
from systems.physics.queries import nearby
from systems.seats import current_ship
from systems.world import find, the

NAME = "buckler"
NOTCHES_EACH_WAY = (3, 5, 7)
"""Steps of 15 degrees from its middle to its ends."""
COSINES = tuple(rotated(1, 0, notches)[0] for notches in NOTCHES_EACH_WAY)
DAMAGE = (1, 2, 3)
RADIUS = 12
REACH = 17


def facing() -> Vector:
    """Ahead, until the first turn."""
    side = (find(current_ship(), Maneuvers) or Maneuvers(0)).side
    return rotated(*HEADINGS[the(Ship).heading], -4 * side)


class Guarding(esper.Processor):
    def process(self, dt: float) -> None:
        place, way, cosine = ship_place(), facing(), by_level(NAME, COSINES)
        for glob in in_sector(nearby(*place, REACH, Glob), place, way, cosine):
            stop_spit(glob)
        wound_on_contact(
            in_sector(vulnerable_near(*place, REACH), place, way, cosine), by_level(NAME, DAMAGE)
        )


class Plate(esper.Processor):
    def process(self, dt: float) -> None:
        spread = acos(by_level(NAME, COSINES))
        centre = ship_centre()
        draw_arc(centre, complex(*facing()) * RADIUS, spread, 0.4, ICE)


def setup(app: Registry) -> None:
    line = "A shield stops spit and bugs on the side you turn from."
    cards = [
        f"A {30 * NOTCHES_EACH_WAY[n]} degree shield that does {DAMAGE[n]} damage."
        for n in range(LEVELS)
    ]
    app.add_upgrade(
        Upgrade(
            NAME,
            line,
            "up_buckler",
            {},
            LEVELS,
            systems=[Guarding],
            looks=[Plate],
            family="escort",
            price=40,
            cards=cards,
        )
    )
