"""The colour of whatever belongs to a ship."""

from components import Color
from components.party import Seat
from resources.liveries import livery
from resources.palette import YOURS
from systems.world import find


def seat_color(ship: int, otherwise: Color = YOURS) -> Color:
    """`otherwise` is for a ship that is in no Party."""
    seat = find(ship, Seat)
    return livery(seat.color).bright if seat else otherwise
