"""Tries left, straight and right at each coming decision, about a second ahead."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from components import DT, HEADINGS, LEFT, RIGHT, Handling, Ship, Tuning, ticks
from game.pilot.chart import Chart, Floats
from game.pilot.goals import Goals
from game.pilot.sight import FRAIL, SOLID, Sight, look
from systems import ship_position, stats, the
from systems.bugs.lumbering import FRONT
from systems.ship.turns import heading_after, shot_heading

HORIZON = ticks(1.05)
BEAM = 80
"""The plans kept after each decision."""

# Costs, in pixels of route.
TURN_COST = 6.0
KILL_REWARD = 110.0
CRASH_COST = 3000.0
SQUEEZE_COST = 0.5
COMFORT = 3.0
"""The gap, in pixels, under which a plan feels the squeeze."""
DISCOUNT = 0.9
AIM_MARGIN = 1.5

SIDES = np.array([0, LEFT, RIGHT])
UNIT_X, UNIT_Y = np.array(HEADINGS).T
LEG = np.array([0.25, 0.5, 0.75, 1.0])
RAY = np.linspace(0.04, 0.96, 24)


def best_turn(chart: Chart, goals: Goals, lead: int, interval: int) -> int:
    """The side to turn to in `lead` ticks, or 0, given a further choice every `interval`."""
    tuning, ship, position = stats(), the(Ship), ship_position()
    turned, shot = _turn_tables(the(Handling))
    turn_costs = TURN_COST * np.array([0, the(Handling).left.cost, the(Handling).right.cost])
    sight = look(position, goals.spared)

    heading = np.array([ship.heading])
    time, leg_time = lead * DT, interval * DT
    x = position.x + UNIT_X[heading] * ship.speed * time
    y = position.y + UNIT_Y[heading] * ship.speed * time
    first, cost, weight = np.zeros(1, np.intp), np.zeros(1), 1.0
    alive = sight.nature[None, :] > 0
    outlook = cost

    for depth in range(round(HORIZON / interval)):
        kept = np.argsort(outlook, kind="stable")[:BEAM].repeat(len(SIDES))
        side = np.resize(SIDES, len(kept))
        x, y, cost, alive = x[kept], y[kept], cost[kept], alive[kept]
        first = first[kept] if depth else side
        aim, heading = shot[side, heading[kept]], turned[side, heading[kept]]
        dx, dy = UNIT_X[heading], UNIT_Y[heading]
        wanted = alive & (side != 0)[:, None]
        hits = _shots(chart, sight, tuning, x, y, UNIT_X[aim], UNIT_Y[aim], time, wanted)
        alive &= ~(hits & (sight.nature == FRAIL))
        cost += turn_costs[side] - KILL_REWARD * weight * hits.any(axis=1)

        way_x = x[:, None] + dx[:, None] * (LEG * ship.speed * leg_time)
        way_y = y[:, None] + dy[:, None] * (LEG * ship.speed * leg_time)
        gap = _gaps(chart, sight, way_x, way_y, time + LEG * leg_time, alive) - tuning.ship_radius
        squeeze = np.maximum(COMFORT - gap, 0)
        cost += weight * (SQUEEZE_COST * squeeze * squeeze + CRASH_COST * (gap < 1))

        x, y, time, weight = way_x[:, -1], way_y[:, -1], time + leg_time, weight * DISCOUNT
        run_up = goals.run_up and goals.run_up + 3 * ship.speed * leg_time
        outlook = (
            cost
            + _route(chart, x, y, dx, dy, run_up)
            + _wall_ahead(chart, x, y, dx, dy, ship.speed)
        )
    return int(first[np.argmin(outlook)])


@cache
def _turn_tables(handling: Handling) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The new heading and the shot's, by side (0, LEFT or RIGHT) and by old heading."""
    turned = [
        [heading_after(handling, old, side) for old in range(len(HEADINGS))] for side in SIDES
    ]
    shot = [
        [shot_heading(handling, new, side) for new in row]
        for side, row in zip(SIDES, turned, strict=True)
    ]
    return np.array(turned), np.array(shot)


def _shots(
    chart: Chart,
    sight: Sight,
    tuning: Tuning,
    x: Floats,
    y: Floats,
    dx: Floats,
    dy: Floats,
    time: float,
    wanted: NDArray[np.bool_],
) -> NDArray[np.bool_]:
    """For each plan and each thing, whether a shot now would wound it."""
    to_x, to_y = sight.x + sight.vx * time - x[:, None], sight.y + sight.vy * time - y[:, None]
    along = to_x * dx[:, None] + to_y * dy[:, None]
    flight = along / max(tuning.bullet_speed, 1)
    aside = np.abs(
        (to_x + sight.vx * flight) * dy[:, None] - (to_y + sight.vy * flight) * dx[:, None]
    )
    width = sight.radius + tuning.bullet_reach - 4 - AIM_MARGIN
    hits = wanted & (along > 0) & (flight < tuning.bullet_life) & (aside < width)
    plans, things = np.nonzero(hits)
    if plans.size:
        reach = along[plans, things, None] * RAY
        gaps = chart.clearance(
            x[plans, None] + dx[plans, None] * reach, y[plans, None] + dy[plans, None] * reach
        )
        hits[plans, things] = gaps.min(axis=1) > 2
    glances = dx[:, None] * sight.front_x + dy[:, None] * sight.front_y < FRONT
    return np.asarray(hits & (hits.cumsum(axis=1) == 1) & (sight.nature > SOLID) & ~glances)


def _gaps(
    chart: Chart, sight: Sight, x: Floats, y: Floats, times: Floats, alive: NDArray[np.bool_]
) -> Floats:
    """For each plan, how near it passes to rock or a thing on this leg."""
    gaps: Floats = chart.clearance(x, y).min(axis=1)
    if not sight.x.size:
        return gaps
    to_x = x[:, :, None] - (sight.x + sight.vx * times[:, None])
    to_y = y[:, :, None] - (sight.y + sight.vy * times[:, None])
    things = np.sqrt((to_x * to_x + to_y * to_y).min(axis=1)) - sight.radius
    # A thing that the plan shoots may yet be missed, so it still counts, but for less.
    things += 4 * ((sight.nature == FRAIL) & ~alive)
    return np.asarray(np.minimum(gaps, things.min(axis=1)))


def _route(chart: Chart, x: Floats, y: Floats, dx: Floats, dy: Floats, run_up: float) -> Floats:
    """The way still to go. Within `run_up` and not facing the goal, that is out and back again."""
    route = chart.route(x, y)
    if not run_up:
        return route
    facing = route - chart.route(x + dx * 16, y + dy * 16) > 12
    return np.where(facing, np.maximum(route, run_up * 0.7), run_up + np.abs(route - run_up))


def _wall_ahead(chart: Chart, x: Floats, y: Floats, dx: Floats, dy: Floats, speed: float) -> Floats:
    """The cost of ending a plan with the nose to the rock."""
    ahead = speed * 0.25
    return 5 * np.maximum(COMFORT - chart.clearance(x + dx * ahead, y + dy * ahead), 0)
