"""The path of a shot through mirrors, portals and gates, without firing it."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import inf

import esper

from components import DT, HEADINGS, Position, ticks
from components.terrain import Gate, MeetsShots, Mirror, Portal
from systems.combat.rays import cast_ray
from systems.geometry import Vector, heading_of, length, scaled
from systems.seats import stats
from systems.terrain.geometry import ON_LINE, crossing, entering, reflected

MOST_BENDS = 8
"""A mirror or a portal gives a shot its whole range again, this many times. The next ends it."""

Piece = tuple[int, tuple[Position, MeetsShots]]


@dataclass(frozen=True, slots=True)
class ShotPath:
    legs: list[tuple[Vector, Vector]]
    """The start and the end of each straight part."""
    target: int | None
    """What it hits, unless that is rock, a gate or nothing."""
    heading: int
    """Of the last leg."""
    mirrored: bool


def trace_shot(
    x: float,
    y: float,
    heading: int,
    turning: bool = True,
    longest: float = inf,
    gun_range: float = 1.0,
) -> ShotPath:
    """A plain shot of the current ship's. If it comes from `turning`, the gates flip first.

    No leg is followed further than `longest`. The first has the usual range times `gun_range`.
    """
    numbers, pieces = stats(), esper.get_components(Position, MeetsShots)
    life = ticks(numbers.bullet_life)
    reach = min(longest, numbers.bullet_speed * life * DT)
    first = min(longest, numbers.bullet_speed * round(life * gun_range) * DT)
    dx, dy = HEADINGS[heading][0] * first, HEADINGS[heading][1] * first
    legs: list[tuple[Vector, Vector]] = []
    mirrored = False
    while True:
        share, piece = first_met(pieces, x, y, dx, dy, turning) or (1.0, None)
        hit = cast_ray(x, y, dx * share, dy * share)
        end = (hit.x, hit.y) if hit else (x + dx * share, y + dy * share)
        legs.append(((x, y), end))
        if hit or piece is None or len(legs) > MOST_BENDS or esper.has_component(piece, Gate):
            return ShotPath(legs, hit.entity if hit else None, heading, mirrored)
        (x, y), (dx, dy) = bent(piece, end, scaled(dx, dy, reach))
        heading = heading_of(dx, dy)
        mirrored = mirrored or esper.has_component(piece, Mirror)


def first_met(
    pieces: Iterable[Piece], x: float, y: float, dx: float, dy: float, flipped: bool = False
) -> tuple[float, int] | None:
    """The share of a shot's move at which it first meets one of these, and which one."""
    met = []
    middle_x, middle_y = x + dx / 2, y + dy / 2
    half_width, half_height = abs(dx) / 2 + 1, abs(dy) / 2 + 1
    for piece, (at, size) in pieces:
        if (
            abs(at.x - middle_x) <= half_width + size.reach
            and abs(at.y - middle_y) <= half_height + size.reach
        ):
            if gate := esper.try_component(piece, Gate):
                share = crossing(gate, at, x, y, dx, dy) if gate.shut != flipped else None
            elif mirror := esper.try_component(piece, Mirror):
                share = crossing(mirror, at, x, y, dx, dy)
            else:
                share = entering(at, x, y, dx, dy)
            if share is not None:
                met.append((share, piece))
    if not met:
        return None
    # Where pieces cross, the oldest acts, so that rounding never decides.
    soonest = min(met)[0] + ON_LINE / length(dx, dy)
    return min((one for one in met if one[0] <= soonest), key=lambda one: one[1])


def bent(piece: int, place: Vector, way: Vector) -> tuple[Vector, Vector]:
    """Where a shot that has reached a mirror or a portal flies on from, and which way."""
    if mirror := esper.try_component(piece, Mirror):
        return place, reflected(mirror, *way)
    portal = esper.component_for_entity(piece, Portal)
    return (portal.x, portal.y), way
