"""Tries left, straight and right at each coming decision, about a second ahead."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from components import DT, HEADINGS, LEFT, RIGHT, Handling, Ship, ticks
from game.pilot.aiming import Aiming
from game.pilot.chart import UNIT_X, UNIT_Y, Chart, Floats, Ints
from game.pilot.dangers import Dangers
from game.pilot.goals import Goals
from game.pilot.openings import shot_bit
from game.pilot.sight import Sight, look
from systems import ship_position, stats, the
from systems.ship.turns import heading_after, shot_heading

HORIZON = ticks(1.05)
BEAM = 80
"""The plans kept after each decision."""

# Costs, in pixels of route.
CRASH_COST = 3000.0
SQUEEZE_COST = 0.5
WARNED_COST = 25.0
"""Of each leg in a Danger that does not hurt yet."""
COMFORT = 3.0
"""The gap, in pixels, under which a plan feels the squeeze."""
DISCOUNT = 0.9
LOOK_AHEAD = 0.25
"""A plan should not end within so many seconds of rock."""

SIDES = np.array([0, LEFT, RIGHT])
LEG = np.array([0.25, 0.5, 0.75, 1.0])


def best_turn(chart: Chart, goals: Goals, dangers: Dangers, lead: int, interval: int) -> int:
    """The side to turn to in `lead` ticks, or 0, given a further choice every `interval`."""
    tuning, ship, position, handling = stats(), the(Ship), ship_position(), the(Handling)
    turned, aims, shots = _turn_tables(handling)
    turn_costs = goals.turn_cost() * np.array([0, handling.left.cost, handling.right.cost])
    sight = look(goals.spared)
    aiming = Aiming(chart, sight, tuning) if sight.shots.any() or sight.glance_cost.any() else None
    time, leg_time = lead * DT, interval * DT
    vx, vy = UNIT_X * ship.speed, UNIT_Y * ship.speed
    # Four places along a leg, and one beyond it.
    steps = np.append(LEG * leg_time, leg_time + LOOK_AHEAD)[:, None]

    heading = np.array([ship.heading])
    x, y = position.x + vx[heading] * time, position.y + vy[heading] * time
    first, cost, weight = np.zeros(1, np.intp), np.zeros(1), 1.0
    killed = np.zeros((1, sight.x.size), np.bool_)
    outlook = cost

    for depth in range(round(HORIZON / interval)):
        best = outlook.argsort(kind="stable")[:BEAM]
        kept, side = np.concatenate([best] * len(SIDES)), SIDES.repeat(best.size)
        x, y, cost, killed, heading = x[kept], y[kept], cost[kept], killed[kept], heading[kept]
        first = first[kept] if depth else side
        cost += turn_costs[side]
        if aiming:
            turns = slice(best.size, None)
            turn = side[turns], heading[turns]
            worth = aiming.worth(x[turns], y[turns], aims[turn], shots[turn], time, killed[turns])
            cost[turns] -= weight * worth
        heading = turned[side, heading]

        leg_vx, leg_vy = vx[heading], vy[heading]
        way_x, way_y = x + leg_vx * steps, y + leg_vy * steps
        clearance = chart.clearance(way_x, way_y)
        gap = clearance[:-1].min(axis=0)
        if sight.x.size:
            gap = np.minimum(gap, _gaps(sight, x, y, leg_vx, leg_vy, time, leg_time, killed))
        if dangers:
            hurting, warning = dangers.gaps(way_x[:-1], way_y[:-1], time + LEG * leg_time)
            gap = np.minimum(gap, hurting)
            cost += WARNED_COST * weight * (warning < tuning.ship_radius + COMFORT)
        squeeze = np.maximum(COMFORT + tuning.ship_radius - gap, 0)
        cost += weight * (SQUEEZE_COST * squeeze * squeeze + CRASH_COST * (squeeze > COMFORT - 1))

        x, y, time, weight = way_x[-2], way_y[-2], time + leg_time, weight * DISCOUNT
        nose_to_rock = 5 * np.maximum(COMFORT - clearance[-1], 0)
        outlook = cost + chart.route(x, y) + nose_to_rock + goals.lingering(x, y)
    return int(first[outlook.argmin()])


@cache
def _turn_tables(handling: Handling) -> tuple[Ints, Ints, Ints]:
    """The new heading, the shot's heading and its bit, by side and by old heading."""
    tables = np.zeros((3, len(SIDES), len(HEADINGS)), np.intp)
    for side in SIDES.tolist():
        for old in range(len(HEADINGS)):
            new = heading_after(handling, old, side)
            aim = shot_heading(handling, new, side)
            tables[:, side, old] = new, aim, shot_bit(side, aim)
    return tables[0], tables[1], tables[2]


def _gaps(
    sight: Sight,
    x: Floats,
    y: Floats,
    vx: Floats,
    vy: Floats,
    time: float,
    leg_time: float,
    killed: NDArray[np.bool_],
) -> Floats | float:
    """For each plan, how near it passes to a thing on this leg."""
    at_x, at_y = sight.x + sight.vx * time, sight.y + sight.vy * time
    # Most things are far from every plan, and are left out.
    spread = np.abs(x - x[0]).max() + np.abs(y - y[0]).max() + 3 * COMFORT
    reach = spread + sight.radius + (sight.speed + abs(vx[0]) + abs(vy[0])) * leg_time
    near = np.maximum(np.abs(at_x - x[0]), np.abs(at_y - y[0])) < reach
    things = (near & (sight.appears < time + leg_time)).nonzero()[0]
    if not things.size:
        return np.inf
    column = things[:, None]
    to_x, to_y = at_x[column] - x, at_y[column] - y
    closing_x, closing_y = vx - sight.vx[column], vy - sight.vy[column]
    closing = closing_x * closing_x + closing_y * closing_y + 1e-9
    nearest = (to_x * closing_x + to_y * closing_y) / closing
    nearest = np.minimum(np.maximum(nearest, LEG[0] * leg_time), leg_time)
    to_x -= closing_x * nearest
    to_y -= closing_y * nearest
    # A thing that the plan shoots may yet be missed, so it still counts, but for less.
    gaps = np.sqrt(to_x * to_x + to_y * to_y) - sight.radius[column] + 4 * killed.T[things]
    return np.asarray(gaps.min(axis=0))
