"""Joins a map's cells into pieces of terrain. The map need not be finished."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from components import TILE
from components.level import AIR, ROCK, Feature, Place
from game.levels.legend import LEGEND
from game.levels.limits import Cell

THING = re.compile(f"[^{ROCK}{AIR}]")
ALONG = (1, 0), (1, -1), (0, 1), (1, 1)
"""From a cell of a line to the next, by its slant. Rows count downwards."""


def centre(cell: Cell, height: int) -> Place:
    """A cell's place in the cave, for a map of so many rows."""
    return (cell[0] + 0.5) * TILE, (height - cell[1] - 0.5) * TILE


def cells_by_letter(rows: Sequence[str]) -> defaultdict[str, list[Cell]]:
    """All but rock and air, in the order of reading."""
    cells = defaultdict(list)
    for row, letters in enumerate(rows):
        for thing in THING.finditer(letters):
            cells[thing[0]].append((thing.start(), row))
    return cells


def pieces_of(rows: Sequence[str]) -> Iterator[Feature]:
    """A portal that has no partner is left out."""
    height, everything = len(rows), cells_by_letter(rows)
    for letter, cells in sorted(everything.items()):
        kind, heading = LEGEND[letter].kind, LEGEND[letter].number
        spans: list[tuple[Cell, Cell]] = []
        if kind in ("mirrors", "rails", "gates"):
            spans = list(_runs(cells, ALONG[heading % len(ALONG)]))
        elif kind == "currents":
            spans = list(_boxes({*cells, *_between(cells, rows)}))
        elif kind == "portals" and len(cells) > 1:
            spans, heading = [(cells[0], cells[1])], 0
        elif kind == "brittle rock":
            for block in blocks(cells):
                first, last = (centre(corner, height) for corner in corners(block))
                yield Feature(kind, first, 0, last, tuple(centre(cell, height) for cell in block))
        for start, end in spans:
            yield Feature(kind, centre(start, height), heading, centre(end, height))


def blocks(cells: list[Cell]) -> Iterator[list[Cell]]:
    """The groups of cells that touch along a side."""
    left = set(cells)
    for first in cells:
        if first in left:
            left.remove(first)
            block = [first]
            for x, y in block:
                touching = sorted(left & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)})
                left.difference_update(touching)
                block += touching
            yield block


def corners(block: list[Cell]) -> tuple[Cell, Cell]:
    columns, rows = zip(*block, strict=True)
    return (min(columns), min(rows)), (max(columns), max(rows))


def _runs(cells: list[Cell], step: Cell) -> Iterator[tuple[Cell, Cell]]:
    every, (across, down) = set(cells), step
    for first in cells:
        x, y = first
        if (x - across, y - down) not in every:
            while (x + across, y + down) in every:
                x, y = x + across, y + down
            yield first, (x, y)


def _between(cells: list[Cell], rows: Sequence[str]) -> Iterator[Cell]:
    """A thing that has the same current on two opposite sides stands in it."""
    every = set(cells)
    for x, y in cells:
        for across, down in ((1, 0), (0, 1)):
            if (x + 2 * across, y + 2 * down) in every:
                kind = LEGEND[rows[y + down][x + across]].kind
                if kind not in ("rock", "air", "currents"):
                    yield x + across, y + down


def _boxes(cells: set[Cell]) -> Iterator[tuple[Cell, Cell]]:
    """Boxes that cover the cells, each as wide and then as high as it can be."""
    for top, left in sorted((y, x) for x, y in cells):
        if (left, top) in cells:
            right, bottom = left, top
            while (right + 1, top) in cells:
                right += 1
            columns = range(left, right + 1)
            while all((x, bottom + 1) in cells for x in columns):
                bottom += 1
            cells -= {(x, y) for x in columns for y in range(top, bottom + 1)}
            yield (left, top), (right, bottom)
