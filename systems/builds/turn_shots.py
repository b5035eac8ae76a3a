"""How the shots of the four families that reward a way of turning look and sound."""

from components import HEADINGS
from resources.palette import ICE
from systems.builds.shots import Tracer, fire_painted
from systems.geometry import Vector, rotated

TEAL = (60, 225, 215)
LILAC = (185, 150, 255)
EMBER = (255, 195, 85)
"""Effects darken as they fade. This fades to orange; orange would fade to danger's red."""

STRAIGHT_SHOT = Tracer(ICE, "shot_straight", tail=1.8)
ZIGZAG_SHOT = Tracer(TEAL, "shot_zigzag", tail=0.8, width=0.5)
SPIN_SHOT = Tracer(LILAC, "shot_spin", width=0.85)
GRAZE_SHOT = Tracer(EMBER, "shot_graze", tail=0.8)

FAN = (0, 1, -1, 2, -2, 3, -3, 4, -4)
"""In steps of 15 degrees, from the middle outwards."""


def fire_fan(way: Vector, count: int, tracer: Tracer) -> list[int | None]:
    """Up to nine shots from the ship, spread about a unit vector."""
    return [fire_painted(rotated(*way, notches), tracer) for notches in FAN[:count]]


def way_along(heading: int) -> Vector:
    """The unit vector of a heading that may have run past the end of the table."""
    return HEADINGS[heading % len(HEADINGS)]
