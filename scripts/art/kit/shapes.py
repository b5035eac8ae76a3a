"""Shapes as signed distances: below 0 inside, and above 0 outside."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import cos, radians, sin

import numpy as np
from numpy.typing import NDArray

from resources.glyphs import shape_of

Field = NDArray[np.float64]
"""A number for each pixel."""
Point = Sequence[float]


@dataclass(frozen=True)
class Shape:
    """`a | b` is both, `a & b` what they share, and `a - b` a with b cut out."""

    distance: Callable[[Field, Field], Field]

    def __or__(self, other: "Shape") -> "Shape":
        return union([self, other])

    def __and__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: np.maximum(self.distance(x, y), other.distance(x, y)))

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: np.maximum(self.distance(x, y), -other.distance(x, y)))

    def grown(self, by: float | Field) -> "Shape":
        """Shrunk, if `by` is negative. Noise makes it ragged."""
        return Shape(lambda x, y: self.distance(x, y) - by)

    def edge(self, width: float = 1.0) -> "Shape":
        """A line along the outline."""
        return Shape(lambda x, y: abs(self.distance(x, y)) - width / 2)

    def moved(self, right: float, down: float) -> "Shape":
        return Shape(lambda x, y: self.distance(x - right, y - down))

    def symmetric(self) -> "Shape":
        """Its right half, and that mirrored about x = 0."""
        return Shape(lambda x, y: self.distance(abs(x), y))

    def melted(self, other: "Shape", reach: float) -> "Shape":
        """Both shapes, with the creases between them filled in."""

        def distance(x: Field, y: Field) -> Field:
            a, b = self.distance(x, y), other.distance(x, y)
            return np.minimum(a, b) - np.maximum(reach - abs(a - b), 0) ** 2 / (4 * reach)

        return Shape(distance)


def union(shapes: Iterable[Shape]) -> Shape:
    parts = list(shapes)
    return Shape(lambda x, y: np.minimum.reduce([part.distance(x, y) for part in parts]))


def circle(cx: float, cy: float, radius: float) -> Shape:
    return Shape(lambda x, y: np.hypot(x - cx, y - cy) - radius)


def ellipse(cx: float, cy: float, across: float, down: float, angle: float = 0) -> Shape:
    """`across` and `down` are its radii."""

    def distance(x: Field, y: Field) -> Field:
        u, v = turned(x - cx, y - cy, -angle)
        return (np.hypot(u / across, v / down) - 1) * min(across, down)

    return Shape(distance)


def box(left: float, top: float, width: float, height: float, corner: float = 0) -> Shape:
    """With whole numbers it covers exactly width x height pixels. `corner` is a radius."""

    def distance(x: Field, y: Field) -> Field:
        u = abs(x - left - (width - 1) / 2) - width / 2 + corner
        v = abs(y - top - (height - 1) / 2) - height / 2 + corner
        outside = np.hypot(np.maximum(u, 0), np.maximum(v, 0))
        return outside + np.minimum(np.maximum(u, v), 0) - corner

    return Shape(distance)


def rod(*points: Point) -> Shape:
    """Straight pieces through points of (x, y, radius)."""
    return union(_segment(start, end) for start, end in pairwise(points))


def tube(*points: Point) -> Shape:
    """A smooth curve through points of (x, y, radius): a leg, a horn, a cable."""
    return rod(*curve(points))


def line(*points: Point, width: float = 1.0) -> Shape:
    return rod(*((x, y, width / 2) for x, y in points))


def polygon(*points: Point) -> Shape:
    corners = [*points, points[0]]
    outline = line(*corners, width=0)

    def distance(x: Field, y: Field) -> Field:
        inside = np.zeros(x.shape, bool)
        for (x1, y1), (x2, y2) in pairwise(corners):
            if y1 != y2:
                inside ^= ((y1 > y) != (y2 > y)) & (x < x1 + (y - y1) * (x2 - x1) / (y2 - y1))
        return outline.distance(x, y) * np.where(inside, -1, 1)

    return Shape(distance)


def star(cx: float, cy: float, outer: float, inner: float, points: int, angle: float = 0) -> Shape:
    spokes = [
        turned(0, -inner if corner % 2 else -outer, angle + corner * 180 / points)
        for corner in range(points * 2)
    ]
    return polygon(*spokes).moved(cx, cy)


def lettering(text: str, left: int, baseline: int, slope: float = 0, face: str = "bold") -> Shape:
    """In the game's font. On a `slope` each letter steps down whole, and so stays crisp."""
    pixels, pen = [], 0
    for letter in text:
        shape = shape_of(letter, face)
        drop = round(pen * slope)
        pixels += [box(left + pen + x, baseline + drop - y, 1, 1) for x, y in shape.pixels]
        pen += shape.width + 1
    return union(pixels)


def curve(points: Sequence[Point], steps: int = 4) -> list[Point]:
    """More points, on a Catmull-Rom spline through these."""
    padded = np.array([points[0], *points, points[-1]], float)
    result = []
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        for t in np.arange(steps) / steps:
            bend = (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * b - a - 3 * c + d) * t**3
            result.append(b + ((c - a) * t + bend) / 2)
    return [*result, points[-1]]


def turned(x: Field | float, y: Field | float, angle: float) -> tuple[Field, Field]:
    """Turned clockwise about (0, 0)."""
    c, s = cos(radians(angle)), sin(radians(angle))
    return x * c - y * s, x * s + y * c


def _segment(start: Point, end: Point) -> Shape:
    (x1, y1, r1), (x2, y2, r2) = start, end
    dx, dy = x2 - x1, y2 - y1

    def distance(x: Field, y: Field) -> Field:
        along = np.clip(((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy + 1e-9), 0, 1)
        return np.hypot(x - x1 - along * dx, y - y1 - along * dy) - (r1 + (r2 - r1) * along)

    return Shape(distance)
