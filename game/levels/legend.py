"""What each letter of a level's map stands for. Share codes rely on the order: add at the end."""

from dataclasses import dataclass
from typing import Literal, get_args

from components.level import AIR, ROCK, Sky

SHIP, POD = "@", "o"
START, CRATE = "0", "_"
"""Only an arena has these."""
FACINGS = ("east", "northeast", "north", "northwest", "west", "southwest", "south", "southeast")
"""By heading."""
SKIES: tuple[Sky, ...] = get_args(Sky)
SLANTS = ("level", "rising", "upright", "falling")
"""How a line lies, by its heading."""

# fmt: off
Kind = Literal[
    "rock", "air", "ship", "pod", "brittle rock", "mirrors", "currents", "portals", "rails",
    "gates", "generator", "door", "bug", "start", "crate",
]
BUGS = {
    "a": "antlion", "b": "beetle", "u": "burrower", "c": "crawler", "y": "crystal", "f": "flea",
    "h": "hatchling", "l": "leech", "k": "locust", "t": "mantis", "j": "midge", "?": "mimic",
    "x": "mine", "m": "mite", "n": "nurse", "e": "sentry", "i": "shielder", "z": "slug",
    "s": "spitter", "w": "weaver",
}
# fmt: on


@dataclass(frozen=True)
class Symbol:
    letter: str
    kind: Kind
    """A terrain's is that terrain's name."""
    name: str
    """For the player. A bug's is its row's."""
    number: int = 0
    """Its heading, or which pair or circuit it is. An open gate has 4 added to its heading."""


def _series(kind: Kind, letters: str, name: str, variants: tuple[str, ...]) -> list[Symbol]:
    return [
        Symbol(letter, kind, name.format(variant), number)
        for number, (letter, variant) in enumerate(zip(letters, variants, strict=True))
    ]


_GATES = tuple(f"{state} gate, {slant}" for state in ("shut", "open") for slant in SLANTS)
_THREE = "1", "2", "3"

LEGEND = {
    symbol.letter: symbol
    for symbol in (
        Symbol(ROCK, "rock", "rock"),
        Symbol(AIR, "air", "air"),
        Symbol(SHIP, "ship", "ship"),
        Symbol(POD, "pod", "pod"),
        Symbol("%", "brittle rock", "brittle rock"),
        *_series("mirrors", "-/|\\", "mirror, {}", SLANTS),
        *_series("currents", ">)^(<{v}", "current, {}", FACINGS),
        *_series("portals", "pqr", "portal {}", _THREE),
        # As on a number pad.
        *_series("rails", "69874123", "rail, {}", FACINGS),
        *_series("gates", "=[!]~,:;", "{}", _GATES),
        *_series("generator", "g$*", "generator {}", _THREE),
        *_series("door", "d+&", "door {}", _THREE),
        *(Symbol(letter, "bug", name) for letter, name in BUGS.items()),
        Symbol(START, "start", "start"),
        Symbol(CRATE, "crate", "crate"),
    )
}
