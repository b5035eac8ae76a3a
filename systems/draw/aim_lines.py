"""Faint lines show where a left and a right turn would shoot, and bracket what they'd hit.

They follow mirrors and portals. A target whose Opening would refuse the shot is crossed out.
"""

from collections import defaultdict

import esper

from components import (
    HEADINGS,
    LEFT,
    RIGHT,
    Cave,
    Handling,
    Opening,
    Position,
    Progress,
    Seats,
    Ship,
    Shot,
)
from resources.palette import SILVER, WHITE, YOURS
from systems.builds.drawing import draw_arrowhead, draw_line
from systems.frame.frame import Frame
from systems.frame.seats import seat_color
from systems.geometry import Vector, length, scaled
from systems.parts.openings import admits_shot
from systems.physics.bounce import freest_heading, off_rock
from systems.physics.contact import sweep
from systems.seats import current_ship, ship_position, stats
from systems.ship.turns import AimLine, aim_lines, speed_after
from systems.terrain.shots import trace_shot
from systems.world import call_as, find, the

FIRST_DASH = 12
DASH_SPACING = 6
LONGEST = 240
BRACKET = 11
BRACKET_ARM = 3
BOUNCE_TIME, NEAREST_BOUNCE = 1.2, 70.0
"""A bounce shows so many seconds ahead, or at least so many pixels."""
RING, ARROW, BOUNCE_ALPHA = 4, 24, 0.75


class AimLines(esper.Processor):
    def process(self, dt: float) -> None:
        if the(Progress).outcome != "running":
            return
        for ship in the(Seats).flying:
            call_as(ship, _aim_lines, the(Frame))


def _aim_lines(frame: Frame) -> None:
    ship, handling = current_ship(), the(Handling)
    # Both turns may fire along one line. It is drawn once, lit if either shot would wound.
    speeds: defaultdict[AimLine, dict[int, float]] = defaultdict(dict)
    for side in (LEFT, RIGHT):
        for line in aim_lines(ship, side):
            speeds[line][side] = speed_after(ship, handling.towards(side).cost)
    for line, by_side in speeds.items():
        _aim_line(frame, line, by_side)
    if handling.rock_cost is not None and (bounce := next_bounce()):
        _bounce_line(frame, *bounce)


def _aim_line(frame: Frame, line: AimLine, speeds: dict[int, float]) -> None:
    """`speeds` has the ship's speed after each side's turn that fires along it."""
    numbers, at = stats(), ship_position()
    reach = min(numbers.bullet_speed * numbers.bullet_life * line.gun.range, LONGEST)
    path = trace_shot(line.x, line.y, line.heading, longest=LONGEST, gun_range=line.gun.range)
    opening = find(path.target, Opening) or Opening()
    wounds = path.target is not None and any(
        admits_shot(opening, Shot(side, speed, True, path.mirrored), path.heading)
        for side, speed in speeds.items()
    )
    x, y = frame.place(at)
    for number, (start, end) in enumerate(path.legs):
        way = end[0] - start[0], end[1] - start[1]
        first = FIRST_DASH if number == 0 and not line.gun.drone else DASH_SPACING // 2
        start = start if number else (x, y + line.y - at.y)
        _dashes(frame, start, way, first, reach, wounds, heavy=line.gun.damage > 1)
    if path.target is not None:
        mark = _bracket if wounds else _cross
        mark(frame, *frame.place(esper.component_for_entity(path.target, Position)))


def next_bounce() -> tuple[Position, int] | None:
    """Where the ship will soon meet rock if it flies straight on, and its heading after that."""
    at, radius, way = ship_position(), stats().ship_radius, HEADINGS[the(Ship).heading]
    dx, dy = scaled(*way, max(NEAREST_BOUNCE, the(Ship).speed * BOUNCE_TIME))
    stop = sweep(the(Cave), at.x, at.y, dx, dy, radius)
    if stop is None:
        return None
    there = Position(at.x + dx * stop, at.y + dy * stop)
    return there, freest_heading(there, off_rock(there, way, radius), radius)


def _bounce_line(frame: Frame, there: Position, heading: int) -> None:
    """A ring at the rock, and an arrow the way that the ship will leave."""
    centre, out = complex(there.x, there.y), complex(*HEADINGS[heading])
    frame.world.ring(there.x, there.y, RING, WHITE, BOUNCE_ALPHA)
    tip = centre + out * ARROW
    draw_line(centre + out * (RING + 2), tip, WHITE, BOUNCE_ALPHA)
    draw_arrowhead(tip, out, WHITE, BOUNCE_ALPHA)


def _dashes(
    frame: Frame, start: Vector, way: Vector, first: int, reach: float, lit: bool, heavy: bool
) -> None:
    """A heavy shot's line is double."""
    dx, dy = scaled(*way)
    color = seat_color(current_ship(), YOURS if lit else SILVER)
    alpha, dash = (1.0, 3) if lit else (0.5, 1)
    for aside in (-1, 1) if heavy else (0,):
        x, y = start[0] - dy * aside, start[1] + dx * aside
        for near in range(first, int(length(*way) + 1e-6) - dash, DASH_SPACING):
            far, fade = near + dash, alpha * (1 - 0.6 * near / reach)
            frame.world.line(x + dx * near, y + dy * near, x + dx * far, y + dy * far, color, fade)


def _cross(frame: Frame, x: float, y: float) -> None:
    for out_x in (-1, 1):
        for out_y in (-1, 1):
            near, far = BRACKET - BRACKET_ARM, BRACKET
            frame.world.line(
                x + out_x * near, y + out_y * near, x + out_x * far, y + out_y * far, SILVER
            )


def _bracket(frame: Frame, x: float, y: float) -> None:
    color = seat_color(current_ship())
    for out_x in (-1, 1):
        for out_y in (-1, 1):
            left, top = x + out_x * BRACKET, y + out_y * BRACKET
            frame.world.line(left, top, left - out_x * BRACKET_ARM, top, color)
            frame.world.line(left, top, left, top - out_y * BRACKET_ARM, color)
