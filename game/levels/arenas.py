"""An arena is a level that has four starts in place of a ship. A Party is played in them."""

from functools import cache

from components.level import Design
from game.levels.legend import START
from game.levels.packs import Pack, own_pack
from resources import FOLDER

ARENAS = Pack("arenas", FOLDER / "arenas", "For two to four ships.")


def is_arena(design: Design) -> bool:
    return any(START in row for row in design.rows)


@cache
def stock_arenas() -> dict[str, Design]:
    """By name."""
    return {design.name: design for design in ARENAS.levels([]).values()}


def own_arenas() -> list[Design]:
    """Those among the player's levels that can be flown."""
    return list(filter(is_arena, own_pack().levels([]).values()))
