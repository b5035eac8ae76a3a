"""The rock."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Tile:
    """One cell of rock. `shape` adds up its rock neighbours: up 8, right 4, down 2, left 1."""

    shape: int


@dataclass(slots=True)
class Cave:
    """The index of the tiles, so that no query walks them. Rows run from the bottom up.

    Change it only through `carve`, `add_rock` and `despawn`, which raise `version`.
    """

    width: int
    height: int
    solid: bytearray = field(repr=False)
    """1 for each cell of rock."""
    pixels: bytearray = field(repr=False, compare=False)
    """1 for each pixel of rock, as it is drawn."""
    roomy: bytes = field(repr=False, compare=False)
    """1 for each cell with no rock in it or beside it."""
    tiles: dict[int, int] = field(default_factory=dict, repr=False, compare=False)
    """The entity of each cell of rock, by its place in `solid`."""
    bulkheads: frozenset[int] = frozenset()
    """The columns that `carve` and `add_rock` leave as they are."""
    version: int = field(default=0, compare=False)
