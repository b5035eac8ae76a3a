"""The colour of whatever belongs to a ship."""

from components import Color
from components.party import Seat
from resources.liveries import livery, recolored
from resources.palette import LETTERS, YOURS
from resources.pictures import Picture
from systems.world import find


def seat_color(ship: int, otherwise: Color = YOURS) -> Color:
    """A ship's colour in a Party. `otherwise` is for a ship that is in none."""
    seat = find(ship, Seat)
    return livery(seat.color).bright if seat else otherwise


def seat_letters(ship: int) -> dict[str, Color]:
    """The palette, with the ship's colour in place of its blues."""
    seat = find(ship, Seat)
    return LETTERS | dict(zip("Bbc", livery(seat.color)[1:], strict=False)) if seat else LETTERS


def in_seat_color(picture: Picture, ship: int) -> Picture:
    seat = find(ship, Seat)
    return recolored(picture, seat.color) if seat else picture
