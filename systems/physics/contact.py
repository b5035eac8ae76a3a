"""Where a circle, still or moving, meets the rock or another circle."""

from math import sqrt

from components import TILE, Cave

WIDE = 4.0
"""A circle of a larger radius is checked against the cells before the pixels."""


def touches(cave: Cave, x: float, y: float, radius: float) -> bool:
    """Whether a circle overlaps any pixel of rock. Beyond the cave is rock."""
    width = cave.width * TILE
    if not (radius <= x < width - radius and radius <= y < cave.height * TILE - radius):
        return True
    # A wide circle has many rows of pixels, and is mostly far from any tile.
    if radius > WIDE and not _near_tiles(cave, x, y, 0.0, 0.0, radius):
        return False
    for row in range(int(y - radius), int(y + radius) + 1):
        gap = row - y if row > y else y - row - 1
        half = sqrt(abs(radius * radius - gap * gap)) if gap > 0.0 else radius
        start = row * width
        if cave.pixels.find(1, start + int(x - half), start + int(x + half) + 1) >= 0:
            return True
    return False


def sweep(cave: Cave, x: float, y: float, dx: float, dy: float, radius: float) -> float | None:
    """The share of a move that a circle makes before it touches rock; None if it never does.

    Sub-steps are under a pixel long, whatever the speed. They are taken a tile's worth at a time,
    and skipped where there is no tile near.
    """
    # Most moves are short, and in the open.
    slack, column, row = TILE - radius, int(x) // TILE, int(y) // TILE
    if (
        -slack < dx < slack
        and -slack < dy < slack
        and 0 < column < cave.width
        and 0 < row < cave.height
        and cave.roomy[row * cave.width + column]
    ):
        return None
    steps = int(sqrt(dx * dx + dy * dy)) + 1
    dx /= steps
    dy /= steps
    first = 0
    while first < steps:
        count = TILE if steps - first > TILE else steps - first
        if _near_tiles(cave, x + dx * first, y + dy * first, dx * count, dy * count, radius):
            for step in range(first, first + count):
                if touches(cave, x + dx * (step + 1), y + dy * (step + 1), radius):
                    return step / steps
        first += count
    return None


def _near_tiles(cave: Cave, x: float, y: float, dx: float, dy: float, radius: float) -> bool:
    """Whether the box around a move overlaps a cell of rock."""
    left, right = (x, x + dx) if dx > 0.0 else (x + dx, x)
    bottom, top = (y, y + dy) if dy > 0.0 else (y + dy, y)
    width = cave.width
    first, end = int(left - radius) // TILE, int(right + radius) // TILE + 1
    row, last_row = int(bottom - radius) // TILE, int(top + radius) // TILE
    if left < radius or bottom < radius or end > width or last_row >= cave.height:
        return True
    while row <= last_row:
        if cave.solid.find(1, row * width + first, row * width + end) >= 0:
            return True
        row += 1
    return False


def meet(x: float, y: float, dx: float, dy: float, distance: float) -> float | None:
    """The share of a move from (x, y) at which it first comes within `distance` of the origin."""
    excess = x * x + y * y - distance * distance
    if excess <= 0.0:
        return 0.0
    approach = -(x * dx + y * dy)
    length_squared = dx * dx + dy * dy
    slack = approach * approach - length_squared * excess
    if approach <= 0.0 or slack < 0.0:
        return None
    share = excess / (approach + sqrt(slack))
    return share if share <= 1.0 else None
