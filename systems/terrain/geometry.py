"""Where a move meets a piece of terrain. The rules, the aim lines and the pilots share these."""

from components import HEADINGS, TILE, Position
from components.level import Feature
from components.terrain import PORTAL_RADIUS, Current, Line, Mirror
from systems.geometry import Vector, length
from systems.physics.contact import meet

ON_LINE = 1e-6
"""A move that starts this near to a line is leaving it, and does not cross it."""


def half_cell(heading: int) -> float:
    """From a cell's centre to its edge or its corner."""
    return TILE / 2 / max(map(abs, HEADINGS[heading]))


def span(feature: Feature) -> tuple[Position, float]:
    """The centre and half the length of a line that covers the cells from `place` to `other`."""
    (x, y), (far_x, far_y) = feature.place, feature.other or feature.place
    half_length = length(far_x - x, far_y - y) / 2 + half_cell(feature.heading)
    return Position((x + far_x) / 2, (y + far_y) / 2), half_length


def box(feature: Feature) -> tuple[Position, float, float]:
    """The centre, half the width and half the height of the cells from `place` to `other`."""
    (x, y), (far_x, far_y) = feature.place, feature.other or feature.place
    centre = Position((x + far_x) / 2, (y + far_y) / 2)
    return centre, (abs(far_x - x) + TILE) / 2, (abs(far_y - y) + TILE) / 2


def ends(line: Line, at: Position) -> tuple[Vector, Vector]:
    """The second lies along its heading from the first."""
    x, y = HEADINGS[line.heading]
    x, y = x * line.half_length, y * line.half_length
    return (at.x - x, at.y - y), (at.x + x, at.y + y)


def crossing(line: Line, at: Position, x: float, y: float, dx: float, dy: float) -> float | None:
    """The share of a move from (x, y) at which it crosses a line; None if it does not."""
    along_x, along_y = HEADINGS[line.heading]
    x, y = x - at.x, y - at.y
    gap, closing = y * along_x - x * along_y, dx * along_y - dy * along_x
    if gap < 0:
        gap, closing = -gap, -closing
    if gap <= ON_LINE or gap - closing > ON_LINE:
        return None
    share = gap / closing
    along = (x + dx * share) * along_x + (y + dy * share) * along_y
    return share if abs(along) <= line.half_length + ON_LINE else None


def entering(portal: Position, x: float, y: float, dx: float, dy: float) -> float | None:
    """The share of a move at which it enters a portal. One that starts inside does not."""
    return meet(x - portal.x, y - portal.y, dx, dy, PORTAL_RADIUS) or None


def reflected(mirror: Mirror, x: float, y: float) -> Vector:
    """A direction after the mirror. A heading becomes another heading, exactly."""
    return ((x, -y), (y, x), (-x, y), (-y, -x))[mirror.heading % 4]


def is_inside(current: Current, at: Position, x: float, y: float) -> bool:
    return abs(x - at.x) <= current.half_width and abs(y - at.y) <= current.half_height


def push(current: Current, at: Position, x: float, y: float, heading: int) -> Vector:
    """What a current adds to the velocity of a ship at (x, y): its flow, less any braking."""
    if not is_inside(current, at, x, y):
        return 0.0, 0.0
    (flow_x, flow_y), (ahead_x, ahead_y) = HEADINGS[current.heading], HEADINGS[heading]
    against = min(0.0, flow_x * ahead_x + flow_y * ahead_y)
    dx, dy = flow_x - against * ahead_x, flow_y - against * ahead_y
    return dx * current.speed, dy * current.speed
