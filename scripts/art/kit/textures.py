"""Seeded patterns. Both repeat across the sheet's width, so that a strip can scroll."""

from typing import NamedTuple

import numpy as np

from scripts.art.kit.shapes import Field
from scripts.art.kit.sheet import Sheet


def noise(sheet: Sheet, size: float, seed: int, octaves: int = 1, stretch: float = 1) -> Field:
    """Smooth, from about -1 to 1, with lumps `size` pixels high and `stretch` times as wide."""
    columns = max(1, round(sheet.width / size / stretch))
    values = np.random.default_rng(seed).uniform(-1, 1, (int(sheet.height / size) + 2, columns))
    column, across = np.divmod(sheet.x * columns / sheet.width, 1)
    row, down = np.divmod(sheet.y / size, 1)
    across, down = (part * part * (3 - 2 * part) for part in (across, down))
    result = sum(
        values[row.astype(int) + dy, (column.astype(int) + dx) % columns] * weight_x * weight_y
        for dx, weight_x in enumerate((1 - across, across))
        for dy, weight_y in enumerate((1 - down, down))
    )
    if octaves > 1:
        result += noise(sheet, size / 2, seed + 100, octaves - 1, stretch) / 2
    return result


class Cells(NamedTuple):
    """Stones, scales or shards: for each pixel, facts about the cell that it is in."""

    border: Field
    """About how many pixels away the next cell is."""
    right: Field
    down: Field
    """How far it is from its cell's centre, in cells."""
    chance: Field
    """From 0 to 1, and the same all over a cell."""


def cells(sheet: Sheet, size: float, seed: int, stretch: float = 1, wrap: bool = False) -> Cells:
    """With `wrap` they repeat downwards too, if `size` divides the sheet's height."""
    columns = max(1, round(sheet.width / size / stretch))
    rolls = np.random.default_rng(seed).random((int(sheet.height / size) + 3, columns, 3))
    rows = round(sheet.height / size) if wrap else len(rolls)
    x, y = sheet.x * columns / sheet.width, sheet.y / size + 1
    candidates = []
    for dx, dy in np.ndindex(3, 3):
        column, row = x.astype(int) + dx - 1, y.astype(int) + dy - 1
        roll = rolls[row % rows, column % columns].transpose(2, 0, 1)
        right, down = x - column - 0.15 - 0.7 * roll[0], y - row - 0.15 - 0.7 * roll[1]
        candidates.append([np.hypot(right, down), right, down, roll[2]])
    facts = np.array(candidates)
    nearest, second = np.take_along_axis(facts, facts[:, :1].argsort(axis=0), axis=0)[:2]
    return Cells((second[0] - nearest[0]) * size, *nearest[1:])
