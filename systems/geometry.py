"""Directions, from + - * / and sqrt alone, so that every machine agrees to the last bit."""

from math import sqrt

from components import HEADINGS

Vector = tuple[float, float]

_COS, _SIN = (sqrt(6) + sqrt(2)) / 4, (sqrt(6) - sqrt(2)) / 4
NOTCHES = 24
"""The steps of 15 degrees in a circle."""


def length(x: float, y: float) -> float:
    """Of a vector."""
    return sqrt(x * x + y * y)


def scaled(x: float, y: float, size: float = 1.0) -> Vector:
    """The same direction at another length. No direction counts as east."""
    now = length(x, y)
    return (x * size / now, y * size / now) if now else (size, 0.0)


def rotated(x: float, y: float, notches: int) -> Vector:
    """Turned anticlockwise by steps of 15 degrees."""
    for _ in range(notches % NOTCHES):
        x, y = x * _COS - y * _SIN, x * _SIN + y * _COS
    return x, y


def turned_to(heading: int, ahead: float, left: float) -> Vector:
    """The offset that is so far along a heading, and so far to the left of it."""
    x, y = HEADINGS[heading]
    return x * ahead - y * left, y * ahead + x * left


def heading_of(x: float, y: float) -> int:
    """The heading nearest to a direction."""
    return max(range(len(HEADINGS)), key=lambda way: HEADINGS[way][0] * x + HEADINGS[way][1] * y)


def along(start: Vector, heading: int, distance: float) -> Vector:
    """The place that is so far from another along a heading."""
    x, y = HEADINGS[heading % len(HEADINGS)]
    return start[0] + x * distance, start[1] + y * distance


def swung(way: Vector, radians: float, size: float = 1.0) -> Vector:
    """A direction, turned anticlockwise by about a small angle, at the length `size`."""
    x, y = way
    return scaled(x - y * radians, y + x * radians, size)


def step_towards(heading: int, wanted: int) -> int:
    """One step of 45 degrees towards another heading, by the shorter way. A tie turns left."""
    off = (wanted - heading) % len(HEADINGS)
    if not off:
        return wanted
    return (heading + (1 if off <= len(HEADINGS) // 2 else -1)) % len(HEADINGS)
