"""The things that the preview spawns for a map, which may be unfinished or far past the limits."""

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from typing import NamedTuple

import esper
import numpy as np

from components import TILE, Catalogue, Position, Sprite
from components.level import AIR, ROCK, Circuit, Feature, Place
from game.editor import grid
from game.editor.grid import Rows
from game.editor.pieces import FAMILIES
from game.levels import limits
from game.levels.building import circuits_of, pod_root, starts_of
from game.levels.legend import BUGS, CRATE, LEGEND, POD, START
from game.levels.limits import Cell
from game.levels.pieces import cells_by_letter, centre, pieces_of
from systems import spawn_bug, spawn_pod, the
from systems.spawn import spawn_crate
from systems.terrain.doors import spawn_circuit

THINGS = "".join(letter for letter in LEGEND if letter not in (ROCK, AIR))
BLOCKS = FAMILIES["brittle rock"] + FAMILIES["door"]
MOST_PIECES = 3 * limits.MAX_PIECES
"""A level that is just past a limit still looks as it should."""
WIDEST_MID_STROKE, MOST_CELLS_MID_STROKE = 9, 1500
"""A wider block, or more cells of one letter, is too slow to make at each move of a stroke."""


class Thing(NamedTuple):
    """It is equal to another if it would spawn the same."""

    spawn: Callable[..., object]
    arguments: tuple[Hashable, ...]
    map_width: int = 0
    """Only for the comparison: a block holds its cells' numbers, which change with the width."""


def too_many(rows: Rows, mid_stroke: bool) -> str:
    """The letters that have too many cells to be spawned, as after a fill."""
    counts = np.bincount(np.frombuffer("".join(rows).encode(), np.uint8), minlength=128)
    single = POD + START + CRATE + FAMILIES["bug"] + FAMILIES["generator"]
    most = MOST_CELLS_MID_STROKE if mid_stroke else limits.MAX_SIDE**2
    return "".join(
        letter
        for letter in THINGS
        if counts[ord(letter)] > (limits.MAX_PIECES if letter in single else most)
    )


def things_in(rows: Rows, mid_stroke: bool, facing: int) -> tuple[list[Thing], str]:
    """With the letters of any that are left out."""
    widest = WIDEST_MID_STROKE if mid_stroke else limits.MAX_BLOCK
    things, pods, left_out = _apart_from_rock(grid.swapped(rows, ROCK, AIR), widest)
    sites = [(*centre(cell, len(rows)), pod_root(cell, rows)) for cell in pods]
    starts = [Thing(_spawn_start, start) for start in starts_of(rows, facing)]
    return [*things, *starts, *(Thing(spawn_pod, site) for site in sites)], left_out


@lru_cache(maxsize=2)
def _apart_from_rock(rows: Rows, widest: int) -> tuple[list[Thing], list[Cell], str]:
    """Most strokes are of rock, and change none of this. A pod's stalk depends on the rock."""
    cells, height, width = cells_by_letter(rows), len(rows), len(rows[0])
    features = [one for one in pieces_of(rows) if one.terrain != "portals"]
    circuits = circuits_of(rows)
    blocks = [one.cells for one in features if one.cells]
    blocks += [door for circuit in circuits for door in circuit.doors]
    if len(features) + len(blocks) > MOST_PIECES:
        return [], [], THINGS
    too_wide = {block for block in blocks if _span(block) > widest}

    def each() -> Iterator[Thing]:
        for letter, name in BUGS.items():
            for cell in cells[letter]:
                yield Thing(_spawn_sleeper, (name, centre(cell, height)))
        for cell in cells[CRATE]:
            yield Thing(spawn_crate, centre(cell, height))
        # A pair of portals takes its colour from how many were spawned before it.
        pairs = [[centre(cell, height) for cell in cells[one][:2]] for one in FAMILIES["portal"]]
        yield Thing(
            _spawn_terrain, tuple(Feature("portals", at[0], 0, at[-1]) for at in pairs if at)
        )
        for feature in features:
            if feature.cells not in too_wide:
                yield Thing(_spawn_terrain, (feature,), width)
        for number, circuit in enumerate(circuits):
            doors = tuple(door for door in circuit.doors if door not in too_wide)
            yield Thing(spawn_circuit, (number, Circuit(circuit.generators, doors)), width)

    third_ends = "".join(letter for letter in FAMILIES["portal"] if cells[letter][2:])
    return list(each()), cells[POD], third_ends + (BLOCKS if too_wide else "")


def _span(block: tuple[Place, ...]) -> float:
    """In cells."""
    return float(np.ptp(block, axis=0).max()) / TILE + 1


def _spawn_start(place: Place, heading: int) -> None:
    esper.create_entity(Position(*place), Sprite("ship", heading))


def _spawn_sleeper(name: str, place: Place) -> None:
    spawn_bug(name, *place, asleep=True)


def _spawn_terrain(*features: Feature) -> None:
    for feature in features:
        the(Catalogue).terrains[feature.terrain].spawn(feature)
