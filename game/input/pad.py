"""Which gamepad a press came from, and what is printed on its buttons."""

from typing import Literal, NamedTuple

Family = Literal["xbox", "playstation", "nintendo"]

_NAMES = "a b x y leftshoulder rightshoulder lefttrigger righttrigger back start"
_PRINTED: dict[Family, str] = {
    "xbox": "A B X Y LB RB LT RT BACK START",
    "playstation": "✕ ○ □ △ L1 R1 L2 R2 SHARE OPTIONS",
    # SDL names a Nintendo pad's face buttons by their letters, and not by their places.
    "nintendo": "A B X Y L R ZL ZR MINUS PLUS",
}
SYMBOLS = {
    family: dict(zip(_NAMES.split(), printed.split(), strict=True))
    for family, printed in _PRINTED.items()
}


class Pad(NamedTuple):
    number: int = 1
    """The lowest that was free when it was first used. Plugged in again, it gets it back."""
    family: Family = "xbox"
