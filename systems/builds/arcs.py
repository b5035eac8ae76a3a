"""Drawing a part of a circle. Places and directions are complex numbers."""

from cmath import rect
from itertools import pairwise

from components import Color
from systems.builds.drawing import draw_beam

SEGMENTS = 6


def draw_arc(
    centre: complex, out: complex, spread: float, width: float, color: Color, alpha: float = 1.0
) -> None:
    """Its middle is `out` from the centre, and it reaches `spread` radians to each side."""
    points = [centre + out * rect(1, spread * (2 * n / SEGMENTS - 1)) for n in range(SEGMENTS + 1)]
    for start, end in pairwise(points):
        draw_beam(start, end, width, color, alpha)
