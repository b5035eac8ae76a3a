"""Two faint lines show where a left and a right turn would shoot, and bracket what they'd hit."""

import esper

from components import HEADINGS, LEFT, RIGHT, Handling, Position, Progress, Seats, Ship
from resources.palette import SILVER, YOURS
from systems.combat.rays import cast_ray
from systems.frame.frame import Frame
from systems.seats import ship_position, stats
from systems.ship.turns import heading_after, shot_heading
from systems.world import call_as, the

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
    x, y = frame.place(position)
    for side in (LEFT, RIGHT):
        heading = heading_after(handling, the(Ship).heading, side)
        dx, dy = HEADINGS[shot_heading(handling, heading, side)]
        hit = cast_ray(position.x, position.y, dx * reach, dy * reach)
        target = hit.entity if hit else None
        color, alpha, dash = (SILVER, 0.5, 1) if target is None else (YOURS, 1.0, 3)
        length = int(hit.distance if hit else reach)
        for near in range(FIRST_DASH, length - dash, DASH_SPACING):
            far, fade = near + dash, alpha * (1 - 0.6 * near / reach)
            frame.world.line(x + dx * near, y + dy * near, x + dx * far, y + dy * far, color, fade)
        if target is not None:
            _bracket(frame, *frame.place(esper.component_for_entity(target, Position)))


def _bracket(frame: Frame, x: float, y: float) -> None:
    for out_x in (-1, 1):
        for out_y in (-1, 1):
            left, top = x + out_x * BRACKET, y + out_y * BRACKET
            frame.world.line(left, top, left - out_x * BRACKET_ARM, top, YOURS)
            frame.world.line(left, top, left, top - out_y * BRACKET_ARM, YOURS)
