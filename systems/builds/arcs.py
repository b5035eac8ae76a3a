"""Drawing a part of a circle. Places and directions are complex numbers."""

from cmath import rect
from itertools import pairwise

from components import Color
from systems.frame.effects import Shape
from systems.frame.frame import Frame

SEGMENTS = 6


def draw_arc(
    frame: Frame,
    centre: complex,
    out: complex,
    spread: float,
    width: float,
    color: Color,
    alpha: float = 1.0,
) -> None:
    """Its middle is `out` from the centre, and it reaches `spread` radians to each side."""
    points = [centre + out * rect(1, spread * (2 * n / SEGMENTS - 1)) for n in range(SEGMENTS + 1)]
    for start, end in pairwise(points):
        way = end - start
        frame.effects.draw(
            Shape.BEAM, start.real, start.imag, width, color, way.real, way.imag, alpha=alpha
        )
