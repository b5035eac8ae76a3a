"""Small marks for the looks of upgrades. Places and ways are complex numbers."""

from cmath import rect
from itertools import pairwise
from math import tau

from components import HEADINGS, Color, Ship
from resources.palette import INK
from systems.frame.effects import Shape
from systems.frame.frame import Frame
from systems.seats import ship_position
from systems.world import the

WHIRL_RATE = 3.5
"""Radians a second."""
WHIRL_JOINTS = 6
ARC_SEGMENTS = 6


def ship_centre() -> complex:
    """Where the current ship is drawn in this frame."""
    return complex(*the(Frame).place(ship_position()))


def ship_way() -> complex:
    """Its heading. Multiplied by `complex(ahead, left)`, that gives an offset from the ship."""
    return complex(*HEADINGS[the(Ship).heading])


def on_ship(ahead: float, left: float = 0.0) -> complex:
    return ship_centre() + ship_way() * complex(ahead, left)


def draw_line(start: complex, end: complex, color: Color, alpha: float = 1.0) -> None:
    the(Frame).world.line(start.real, start.imag, end.real, end.imag, color, alpha)


def draw_path(points: list[complex], color: Color, alpha: float = 1.0) -> None:
    for start, end in pairwise(points):
        draw_line(start, end, color, alpha)


def draw_arrowhead(tip: complex, way: complex, color: Color, alpha: float = 1.0) -> None:
    """`way` has a length of 1."""
    for wing in (3 + 3j, 3 - 3j):
        draw_line(tip - way * wing, tip, color, alpha)


def draw_bolt(tail: complex, head: complex, width: float, color: Color, alpha: float = 1.0) -> None:
    """A line with a white core, which widens to a pointed head."""
    way = head - tail
    the(Frame).effects.draw(
        Shape.BOLT, tail.real, tail.imag, width, color, way.real, way.imag, alpha=alpha
    )


def draw_beam(start: complex, end: complex, width: float, color: Color, alpha: float = 1.0) -> None:
    way = end - start
    the(Frame).effects.draw(
        Shape.BEAM, start.real, start.imag, width, color, way.real, way.imag, alpha=alpha
    )


def draw_arc(
    centre: complex, out: complex, spread: float, width: float, color: Color, alpha: float = 1.0
) -> None:
    """Its middle is `out` from the centre, and it reaches `spread` radians to each side."""
    points = [
        centre + out * rect(1, spread * (2 * n / ARC_SEGMENTS - 1)) for n in range(ARC_SEGMENTS + 1)
    ]
    for start, end in pairwise(points):
        draw_beam(start, end, width, color, alpha)


def draw_pip(place: complex, color: Color) -> None:
    """A dot of two pixels, in a dark outline."""
    world = the(Frame).world
    world.rect(place.real - 2, place.imag - 2, 4, 4, INK, 0.8)
    world.rect(place.real - 1, place.imag - 1, 2, 2, color)


def draw_dashed_ring(centre: complex, radius: float, color: Color, alpha: float) -> None:
    """It shows how far something would reach."""
    dashes = round(radius / 2.5)
    for dash in range(dashes):
        start, end = (rect(radius, tau * (dash + part) / dashes) for part in (0, 0.25))
        draw_line(centre + start, centre + end, color, alpha)


def draw_whirl(
    centre: complex, radius: float, side: int, color: Color, width: float, arms: int = 3
) -> None:
    """Thin arms that turn to a side. What is between them stays in view."""
    angle = the(Frame).motion_time * WHIRL_RATE * side
    shares = [joint / WHIRL_JOINTS for joint in range(WHIRL_JOINTS + 1)]
    for arm in range(arms):
        first = angle + tau * arm / arms
        points = [
            centre + rect(radius * (0.4 + 0.6 * s**0.7), first + side * s * 1.7) for s in shares
        ]
        for share, (start, end) in zip(shares[1:], pairwise(points), strict=True):
            draw_beam(start, end, width * share, color, 0.3 + 0.7 * share)
