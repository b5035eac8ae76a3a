"""Shapes on a map, and drawing them. A map is never changed: each function gives a new one.

Rows that stay the same are shared between the two, so a long history takes little memory.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from components.level import ROCK
from game.levels.limits import Cell

Rows = tuple[str, ...]


class Area(NamedTuple):
    """A box of cells, by its top left one."""

    column: int
    row: int
    width: int = 1
    height: int = 1

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.column < self.width and 0 <= cell[1] - self.row < self.height


def whole(rows: Rows) -> Area:
    return Area(0, 0, len(rows[0]), len(rows))


def nearest_cell(rows: Rows, cell: Cell) -> Cell:
    """The cell of the map that is nearest to one that may lie outside it."""
    return min(max(cell[0], 0), len(rows[0]) - 1), min(max(cell[1], 0), len(rows) - 1)


def find(rows: Rows, letter: str) -> Cell | None:
    return next(((row.index(letter), y) for y, row in enumerate(rows) if letter in row), None)


def box(first: Cell, last: Cell) -> Area:
    (left, right), (top, bottom) = (sorted(pair) for pair in zip(first, last, strict=True))
    return Area(left, top, right - left + 1, bottom - top + 1)


def dab(cell: Cell, size: int) -> list[Area]:
    """What a brush covers. A wide one has no corners."""
    left, top = cell[0] - size // 2, cell[1] - size // 2
    if size <= 3:
        return [Area(left, top, size, size)]
    return [Area(left + 1, top, size - 2, size), Area(left, top + 1, size, size - 2)]


def line(first: Cell, last: Cell, size: int = 1) -> list[Area]:
    across, down = last[0] - first[0], last[1] - first[1]
    steps = max(abs(across), abs(down))
    shares = [step / steps for step in range(steps + 1)] if steps else [0.0]
    cells = [(first[0] + round(across * s), first[1] + round(down * s)) for s in shares]
    return [area for cell in cells for area in dab(cell, size)]


def flood(rows: Rows, cell: Cell) -> list[Area]:
    """The cells with this one's letter that are joined to it, side to side."""
    same = re.compile(re.escape(rows[cell[1]][cell[0]]) + "+")
    unvisited = [[run.span() for run in same.finditer(row)] for row in rows]
    waiting, found = [(cell[1], cell[0], cell[0] + 1)], []
    while waiting:
        row, left, right = waiting.pop()
        for start, end in [run for run in unvisited[row] if run[0] < right and run[1] > left]:
            unvisited[row].remove((start, end))
            found.append(Area(start, row, end - start))
            waiting += [(near, start, end) for near in (row - 1, row + 1) if 0 <= near < len(rows)]
    return found


def painted(rows: Rows, areas: Iterable[Area], letter: str) -> Rows:
    changed = list(rows)
    for area in areas:
        _write(changed, (letter * area.width,) * area.height, area.column, area.row)
    return tuple(changed)


def pasted(rows: Rows, part: Rows, corner: Cell) -> Rows:
    """What falls outside the map is left out."""
    changed = list(rows)
    _write(changed, part, *corner)
    return tuple(changed)


def cut_out(rows: Rows, area: Area) -> Rows:
    """Where the area reaches beyond the map, it is rock."""
    return pasted((ROCK * area.width,) * area.height, rows, (-area.column, -area.row))


def resized(rows: Rows, size: Area, anchor: tuple[int, int]) -> Rows:
    """Adds rock. `anchor` puts none (0), half (1) or all (2) of the change left, and on top."""
    left = (len(rows[0]) - size.width) * anchor[0] // 2
    top = (len(rows) - size.height) * anchor[1] // 2
    return cut_out(rows, Area(left, top, size.width, size.height))


def swapped(rows: Rows, letters: str, new: str) -> Rows:
    """With `new` in place of each of these letters."""
    table = dict.fromkeys(letters.encode(), new)
    return tuple("\n".join(rows).translate(table).split("\n"))


def _write(rows: list[str], part: Rows, column: int, top: int) -> None:
    left, right = max(column, 0), min(column + len(part[0]), len(rows[0]))
    for y in range(max(top, 0), min(top + len(part), len(rows))) if left < right else ():
        rows[y] = rows[y][:left] + part[y - top][left - column : right - column] + rows[y][right:]
