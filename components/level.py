"""A level: all that a cave is made from, as a record that can be saved whole."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from components.units import TILE

ROCK, AIR = "#", "."
MAX_CELLS = 1024
"""On each side."""

Coordinate = Annotated[float, Meta(ge=-100_000, le=100_000)]
Place = tuple[Coordinate, Coordinate]
Places = Annotated[tuple[Place, ...], Meta(max_length=1024)]
Tick = Annotated[int, Meta(ge=0, le=100_000)]
Side = Annotated[int, Meta(ge=-1, le=1)]
Heading = Annotated[int, Meta(ge=0, le=7)]
Letters = Annotated[tuple[tuple[str, str], ...], Meta(max_length=32)]
"""Each a letter of a map, and a row's name."""
# Share codes hold a sky's place in this list, so a new one goes last.
# fmt: off
Sky = Literal[
    "classic", "dusk", "glacier", "abyss", "shuttle_bay", "hatchery", "engine_ducts",
    "crystal_mine", "freight_yard", "brig", "warp_core", "brood_warrens", "queens_chamber",
]
# fmt: on


class PodSite(Struct, frozen=True, array_like=True):
    """Where a pod stands, and where its stalk meets the rock."""

    place: Place
    root: Place | None = None


class Bay(Struct, frozen=True, forbid_unknown_fields=True):
    """A part of a Raid's sector, between two doors. Its `spots` are clear places for bugs."""

    generator: Place
    doorway: Place
    cable: tuple[Place, ...]
    spots: tuple[Place, ...]


class Feature(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One piece of the terrain of that name. In a level's map it is one cell, at `place`."""

    terrain: str
    place: Place
    heading: Heading = 0
    other: Place | None = None
    """Its far corner or end, or where it leads."""
    cells: Places = ()
    """The centres of the cells that a block covers, if that is not its whole box."""


class BugSite(Struct, frozen=True, array_like=True):
    kind: str
    place: Place


class Circuit(Struct, frozen=True, forbid_unknown_fields=True):
    """Destroying any of its generators opens all of its doors, each given by its cells' centres."""

    generators: Places
    doors: Annotated[tuple[Places, ...], Meta(max_length=400)]


class Design(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A Trial as its file has it. game/levels/ reads and writes one, and makes a Level of it."""

    rows: tuple[str, ...]
    """From the top down, with a letter of the legend for each cell, in lower case."""
    name: Annotated[str, Meta(max_length=255)] = "Untitled"
    hint: Annotated[str, Meta(max_length=255)] = ""
    facing: Heading = 0
    sky: Sky = "classic"
    line: Annotated[tuple[tuple[Tick, Side], ...], Meta(max_length=1000)] = ()
    """The author's clear: for each turn, the ticks that have passed, and LEFT or RIGHT."""
    version: int = 1
    bugs: Letters = ()
    terrain: Letters = ()
    """`bugs` and `terrain` give letters to a mod's rows, in place of the letters' usual bugs."""

    @property
    def needs_mods(self) -> bool:
        return bool(self.bugs or self.terrain)


class Level(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    rows: tuple[str, ...]
    """From the top down, with ROCK or AIR for each cell."""
    spawn: Place
    pods: Annotated[tuple[PodSite, ...], Meta(max_length=1000)] = ()
    par: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    bays: Annotated[tuple[Bay, ...], Meta(max_length=8)] = ()
    features: Annotated[tuple[Feature, ...], Meta(max_length=5000)] = ()
    boss: Place | None = None
    """Where an arena's boss stands, if not at its centre."""
    facing: Heading = 0
    bugs: Annotated[tuple[BugSite, ...], Meta(max_length=1000)] = ()
    circuits: Annotated[tuple[Circuit, ...], Meta(max_length=8)] = ()
    design: Design | None = None
    """What it was made from, if it has a file."""
    starts: Annotated[tuple[tuple[Place, Heading], ...], Meta(max_length=4)] = ()
    """An arena's starting places and headings, in order round it."""
    crates: Places = ()
    """Where an arena's crates appear."""

    def __post_init__(self) -> None:
        widths = set(map(len, self.rows))
        if len(widths) != 1 or not all(
            3 <= size <= MAX_CELLS for size in (len(self.rows), *widths)
        ):
            raise ValueError(f"a level is a rectangle of 3 to {MAX_CELLS} cells a side")
        if any(row.strip(ROCK + AIR) for row in self.rows):
            raise ValueError(f"a level's cells are {ROCK!r} or {AIR!r}")
        blocks = [door for circuit in self.circuits for door in circuit.doors]
        blocks += [feature.cells for feature in self.features if feature.cells]
        width, height = len(self.rows[0]) * TILE, len(self.rows) * TILE
        for block in blocks:
            if not block or not all(0 <= x < width and 0 <= y < height for x, y in block):
                raise ValueError("a door or a block has cells, and they are inside the level")
