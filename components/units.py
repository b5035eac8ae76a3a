"""The fixed measures of the game. Distances are in canvas pixels, and +y is up."""

from math import sqrt

CANVAS_WIDTH = 320
CANVAS_HEIGHT = 180
TILE = 8

TICK_RATE = 60
DT = 1 / TICK_RATE

LEFT = 1
RIGHT = -1

_DIAGONAL = sqrt(0.5)
HEADINGS = (
    (1.0, 0.0),
    (_DIAGONAL, _DIAGONAL),
    (0.0, 1.0),
    (-_DIAGONAL, _DIAGONAL),
    (-1.0, 0.0),
    (-_DIAGONAL, -_DIAGONAL),
    (0.0, -1.0),
    (_DIAGONAL, -_DIAGONAL),
)
"""Unit vectors, anticlockwise from east."""

Color = tuple[int, int, int]


def ticks(seconds: float) -> int:
    """The whole number of ticks nearest to a time."""
    return round(seconds * TICK_RATE)


def whole_scale(width: int, height: int) -> int:
    """How many times the canvas fits into so many real pixels; at least once."""
    return max(1, min(width // CANVAS_WIDTH, height // CANVAS_HEIGHT))
