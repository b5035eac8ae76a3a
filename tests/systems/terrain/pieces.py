"""Lays terrain round the ship in the `hall`. Places are measured from where the ship starts."""

from components import Catalogue, Ship
from components.level import Feature
from systems import ship_position, the
from tests.systems.helpers import MIDDLE, dummy


def lay(terrain, place, heading=0, other=None):
    far = other and (MIDDLE + other[0], MIDDLE + other[1])
    feature = Feature(terrain, (MIDDLE + place[0], MIDDLE + place[1]), heading, far)
    the(Catalogue).terrains[terrain].spawn(feature)


def target(x, y, points=50):
    return dummy(MIDDLE + x, MIDDLE + y, points)


def fly(speed=60, heading=0):
    the(Ship).speed, the(Ship).heading = speed, heading


def where():
    return ship_position().x - MIDDLE, ship_position().y - MIDDLE
