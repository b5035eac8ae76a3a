"""The legend as a palette: families of letters, and what turning and mirroring do to them."""

from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace

from components.level import Design
from game.editor.grid import Rows, find
from game.levels.legend import LEGEND, SHIP, Symbol
from game.levels.limits import Cell

Transform = Literal["mirror", "flip", "turn"]
"""Left for right; top for bottom; a quarter turn clockwise."""

DIRECTED = ("mirrors", "currents", "rails", "gates")
STEPS = ((1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1))
"""Columns and rows, by heading."""
HEADINGS_AFTER: dict[Transform, Callable[[int], int]] = {
    "mirror": lambda heading: (4 - heading) % 8,
    "flip": lambda heading: -heading % 8,
    "turn": lambda heading: (heading - 2) % 8,
}


def _family_name(symbol: Symbol) -> str:
    return "bug" if symbol.kind == "bug" else symbol.name.partition(",")[0].rstrip(" 0123456789")


FAMILIES = {
    family: "".join(each.letter for each in LEGEND.values() if _family_name(each) == family)
    for family in map(_family_name, LEGEND.values())
}
"""The letters of "rock", "mirror", "shut gate" and so on. Directed ones are in order of heading."""


def family_of(letter: str) -> str:
    return _family_name(LEGEND[letter])


def next_variant(letter: str) -> str:
    """The next heading, pair, circuit or bug."""
    family = FAMILIES[family_of(letter)]
    return family[(family.index(letter) + 1) % len(family)]


def headed(letter: str, heading: int) -> str:
    """The letter of the same family that has this heading, if it is a directed one."""
    family = FAMILIES[family_of(letter)]
    return family[heading % len(family)] if LEGEND[letter].kind in DIRECTED else letter


def straightened(first: Cell, last: Cell) -> tuple[Cell, int]:
    """The end and the heading of the nearest line that follows one of the eight headings."""
    across, down = last[0] - first[0], last[1] - first[1]
    length = max(abs(across), abs(down))
    x, y = round(across / length), round(down / length)
    return (first[0] + x * length, first[1] + y * length), STEPS.index((x, y))


def free_portal(rows: Rows, letter: str) -> str:
    """This portal's letter; or if its pair has both ends, that of a pair which has not."""
    text = "".join(rows)
    return next((one for one in letter + FAMILIES["portal"] if text.count(one) < 2), letter)


def transformed(part: Design, how: Transform) -> Design:
    """Its cells change places, and the ship and each directed piece change heading to match."""
    after = HEADINGS_AFTER[how]
    letters = {ord(one.letter): headed(one.letter, after(one.number)) for one in LEGEND.values()}
    rows = [row.translate(letters) for row in part.rows]
    if how == "mirror":
        rows = [row[::-1] for row in rows]
    elif how == "flip":
        rows.reverse()
    else:
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
    facing = after(part.facing) if find(part.rows, SHIP) else part.facing
    return replace(part, rows=tuple(rows), facing=facing)
