"""Two faint lines show where a left and a right turn would shoot, and bracket what they'd hit.

They follow mirrors and portals. A target whose Opening would refuse the shot is crossed out.
"""

import esper

from components import LEFT, RIGHT, Handling, Opening, Position, Progress, Seats, Ship, Shot
from resources.palette import SILVER, YOURS
from systems.frame.frame import Frame
from systems.geometry import Vector, length, scaled
from systems.parts.openings import admits_shot
from systems.seats import ship_position, stats
from systems.ship.turns import heading_after, shot_heading
from systems.terrain.shots import ShotPath, trace_shot
from systems.world import call_as, find, the

FIRST_DASH = 12
DASH_SPACING = 6
LONGEST = 240
BRACKET = 11
BRACKET_ARM = 3


class AimLines(esper.Processor):
    def process(self, dt: float) -> None:
        if the(Progress).outcome != "running":
            return
        for ship in the(Seats).flying:
            call_as(ship, _aim_lines, the(Frame))


def _aim_lines(frame: Frame) -> None:
    numbers, handling, position = stats(), the(Handling), ship_position()
    reach = min(numbers.bullet_speed * numbers.bullet_life, LONGEST)
    for side in (LEFT, RIGHT):
        heading = shot_heading(handling, heading_after(handling, the(Ship).heading, side), side)
        path = trace_shot(position.x, position.y, heading, longest=LONGEST)
        wounds = path.target is not None and _is_admitted(path, side)
        for number, (start, end) in enumerate(path.legs):
            way = end[0] - start[0], end[1] - start[1]
            if number == 0:
                _dashes(frame, frame.place(position), way, FIRST_DASH, reach, wounds)
            else:
                _dashes(frame, start, way, DASH_SPACING // 2, reach, wounds)
        if path.target is not None:
            mark = _bracket if wounds else _cross
            mark(frame, *frame.place(esper.component_for_entity(path.target, Position)))


def _is_admitted(path: ShotPath, side: int) -> bool:
    if not (opening := find(path.target, Opening)):
        return True
    numbers = stats()
    added = numbers.speed_per_turn * the(Handling).towards(side).cost
    speed = min(the(Ship).speed + added, numbers.top_speed)
    return admits_shot(opening, Shot(side, speed, True, path.mirrored), path.heading)


def _dashes(frame: Frame, start: Vector, way: Vector, first: int, reach: float, lit: bool) -> None:
    (x, y), (dx, dy) = start, scaled(*way)
    color, alpha, dash = (YOURS, 1.0, 3) if lit else (SILVER, 0.5, 1)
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
    for out_x in (-1, 1):
        for out_y in (-1, 1):
            left, top = x + out_x * BRACKET, y + out_y * BRACKET
            frame.world.line(left, top, left - out_x * BRACKET_ARM, top, YOURS)
            frame.world.line(left, top, left, top - out_y * BRACKET_ARM, YOURS)
