"""For bugs that mark where they will hurt: where a ship is going, and the mark itself."""

import esper

from components import HEADINGS, Danger, PartOf, Position, Ship
from systems.geometry import Vector, along
from systems.seats import ship_position


def place_after(ship: int, seconds: float) -> Vector:
    """Where a ship will be if it does not turn, rock aside."""
    flight, at = esper.component_for_entity(ship, Ship), ship_position(ship)
    return along((at.x, at.y), flight.heading, flight.speed * seconds)


def side_of(ship: int, at: Position) -> int:
    """1, which is LEFT, if a place is to the left of a ship's course, and otherwise -1."""
    x, y = HEADINGS[esper.component_for_entity(ship, Ship).heading]
    there = ship_position(ship)
    return 1 if x * (at.y - there.y) > y * (at.x - there.x) else -1


def mark_lane(
    bug: int, start: Vector, end: Vector, radius: float, active_ticks: int | None, cause: str
) -> int:
    """A Danger that warns for a second and goes with its bug. The bug sounds the warning."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    danger = Danger(radius, dx, dy, active_ticks=active_ticks, cause=cause)
    return esper.create_entity(danger, Position(*start), PartOf(bug))
