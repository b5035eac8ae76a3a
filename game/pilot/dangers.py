"""The marked discs and lanes on the screen, and how near a way passes to them."""

from math import inf

import esper
import numpy as np

from components import DT, Danger, Position, Velocity
from game.pilot.chart import Flags, Floats, Ints
from game.pilot.firing_lines import AROUND
from systems import find
from systems.geometry import NOTCHES, length
from systems.physics.contact import meet

RANGE = 130.0
"""No plan gets further than this from the ship."""
EARLY, LATE = 0.3, 0.1
"""The seconds before and after a Danger hurts in which a pilot keeps out of it all the same."""
FASTEST = 300.0
"""An end that moves faster than this has jumped, and is not expected to go on."""
TURNS_AHEAD = 2
"""Where a lane that swings will be after so many more turns counts as a warning."""
COS, SIN = np.array(AROUND).T

Ends = tuple[float, float, float, float]


def ends_now() -> dict[int, Ends]:
    """Where each Danger begins and ends. Two looks a tick apart show how it moves."""
    return {
        entity: (at.x, at.y, at.x + danger.dx, at.y + danger.dy)
        for entity, (danger, at) in esper.get_components(Danger, Position)
    }


class Dangers:
    def __init__(self, ship: Position, tick_ago: dict[int, Ends]) -> None:
        rows = []
        for entity, ends in sorted(ends_now().items()):
            danger = esper.component_for_entity(entity, Danger)
            x, y = ends[0] - ship.x, ends[1] - ship.y
            if danger.swing or meet(x, y, danger.dx, danger.dy, danger.radius + RANGE) is not None:
                begins = danger.warning_ticks * DT
                lasts = inf if danger.active_ticks is None else danger.active_ticks * DT
                motion = _motion(entity, ends, ends if danger.swing else tick_ago.get(entity, ends))
                shape = *ends, *motion, danger.radius
                rows.append((*shape, begins - EARLY, begins + lasts + LATE, danger.swing, 0))
                if danger.swing:
                    rows.append((*shape, inf, inf, danger.swing, TURNS_AHEAD))
        self.table: Floats = np.array(rows).reshape(-1, 13).T
        self.swings, self.turns_ahead = self.table[11:, :, None, None].astype(np.intp)
        self.any_swings = bool(self.swings.any())

    def gaps(self, x: Floats, y: Floats, times: Floats, turns: Ints) -> tuple[Floats, Floats]:
        """The least gap of each way to a Danger that then hurts, and to one that only warns.

        `x` and `y` have a row for each of the times, and a column for each way.
        """
        radius, begins, ends = self.table[8:11]
        moved = self.table[:4, :, None] + self.table[4:8, :, None] * times
        from_x, from_y, to_x, to_y = moved[..., None]
        lane_x, lane_y, off_x, off_y = to_x - from_x, to_y - from_y, x - from_x, y - from_y
        if self.any_swings:
            lane_x, lane_y = _swung(lane_x, lane_y, self.swings * (turns + self.turns_ahead))
        share = (off_x * lane_x + off_y * lane_y) / (lane_x * lane_x + lane_y * lane_y + 1e-9)
        share = np.minimum(np.maximum(share, 0), 1)
        off_x -= share * lane_x
        off_y -= share * lane_y
        gaps = np.sqrt((off_x * off_x + off_y * off_y).min(axis=1)) - radius[:, None]
        coming = begins > times[-1]
        hurting = ~coming & (ends > times[0])
        return gaps[hurting].min(axis=0, initial=RANGE), gaps[coming].min(axis=0, initial=RANGE)

    def swing_over(self, x: Floats, y: Floats, turns: Ints) -> Flags:
        """Whether a lane swings over each way. Each has two rows: its start, and its end."""
        swinging = (self.swings != 0).ravel() & (self.turns_ahead == 0).ravel()
        from_x, from_y, to_x, to_y = self.table[:4, swinging, None, None]
        lane_x, lane_y = _swung(to_x - from_x, to_y - from_y, self.swings[swinging] * turns)
        side = lane_x * (y - from_y) - lane_y * (x - from_x)
        along = lane_x * (x - from_x) + lane_y * (y - from_y)
        within = (along > 0) & (along < lane_x * lane_x + lane_y * lane_y)
        return np.asarray(((side[:, 0] * side[:, 1] < 0) & within[:, 0]).any(axis=0))

    def __bool__(self) -> bool:
        return bool(self.table.size)


def _swung(x: Floats, y: Floats, notches: Ints) -> tuple[Floats, Floats]:
    cos, sin = COS[notches % NOTCHES], SIN[notches % NOTCHES]
    return x * cos - y * sin, x * sin + y * cos


def _motion(entity: int, ends: Ends, before: Ends) -> Ends:
    """The velocities of its two ends."""
    if velocity := find(entity, Velocity):
        return velocity.x, velocity.y, velocity.x, velocity.y
    x, y, far_x, far_y = ((now - then) / DT for now, then in zip(ends, before, strict=True))
    jumped = max(length(x, y), length(far_x, far_y)) > FASTEST
    return (0.0, 0.0, 0.0, 0.0) if jumped else (x, y, far_x, far_y)
