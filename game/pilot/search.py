"""Tries left, straight and right at each coming decision, about a second ahead."""

from dataclasses import dataclass

import numpy as np

from components import DT, LEFT, RIGHT, Handling, MirrorDrone, Ship, ticks
from game.pilot.aim_lines import worth_by_terrain
from game.pilot.aiming import Aiming
from game.pilot.chart import UNIT_X, UNIT_Y, Chart, Flags, Floats, Ints
from game.pilot.dangers import Dangers
from game.pilot.goals import Goals
from game.pilot.sight import Sight, look
from game.pilot.styles import WALL_RANGE, neighbours
from game.pilot.terrain import Terrain
from game.pilot.turning import SIDES, bounced, turning_of
from systems import current_ship, find, ship_position, stats, the
from systems.ship.turns import speed_damage

HORIZON = ticks(1.05)
BEAM = 80
"""The plans kept after each decision."""

# Costs, in pixels of route.
CRASH_COST = 3000.0
SQUEEZE_COST = 0.5
WARNED_COST, WARNED_SHARE = 40.0, 0.15
"""Of ending a plan in a Danger that does not hurt yet, and the share of it for passing through."""
BOUNCE_COST = 15.0
"""Besides its turns, since the way that a bounce leads is not certain."""
DAMAGE_REWARD = 130.0
"""Of the speed that adds 1 to every shot's damage, while that is below top speed."""
COMFORT = 3.0
"""The gap, in pixels, under which a plan feels the squeeze."""
DISCOUNT = 0.9
"""Each leg of a plan counts for this share of the one before."""
LOOK_AHEAD = 0.25
"""A plan should not end within so many seconds of rock."""

LEG = np.array([0.25, 0.5, 0.75, 1.0])
"""A leg is the flight from one decision to the next. It is tested at these shares of its length."""


@dataclass
class Plans:
    """Where each of many plans has got to."""

    x: Floats
    y: Floats
    heading: Ints
    turns: Ints
    first: Ints
    """The side that it begins with."""
    last: Ints
    since: Floats
    """The side of its latest turn, and the seconds since. They are kept only for a style."""
    drone: Floats
    """How far above it the ship's drone is, if it has one."""
    cost: Floats
    killed: Flags
    """A column for each thing in sight."""

    def __getitem__(self, kept: Ints) -> "Plans":
        return Plans(*(column.take(kept, 0) for column in vars(self).values()))


class Search:
    def __init__(self, chart: Chart, goals: Goals, dangers: Dangers, interval: int) -> None:
        self.chart, self.goals, self.dangers = chart, goals, dangers
        self.tuning, self.speed, handling = stats(), the(Ship).speed, the(Handling)
        self.sight, self.terrain = look(goals.spared), Terrain(ship_position())
        self.style = goals.style if self.sight.targets else None
        if self.style and self.style.crowds:
            self.sight.reward *= 1 + self.style.crowds * neighbours(self.sight.x, self.sight.y)
        ship = current_ship()
        self.aiming = Aiming(chart, self.sight, self.terrain, self.tuning, speed_damage(ship))
        self.turning, self.drone = turning_of(handling), find(ship, MirrorDrone)
        self.rock_cost = handling.rock_cost
        self.turn_cost = goals.turn_cost()
        """The cost of one of the dart's turns. `turn_costs` has this ship's, by side."""
        if handling.speed_per_damage and self.speed < self.tuning.top_speed:
            gain = DAMAGE_REWARD * self.tuning.speed_per_turn / handling.speed_per_damage
            self.turn_cost -= min(gain, abs(self.turn_cost) / 2)
        self.turn_costs = self.turn_cost * (self.turning.cost + self.turning.miss_cost)
        self.refunds = bool(handling.left.miss_cost or handling.right.miss_cost)
        """Every turn is charged as a miss, and one that hits gets its `miss_cost` back."""
        self.legs, self.leg_time = round(HORIZON / interval), interval * DT
        self.steps = np.append(LEG * self.leg_time, self.leg_time + LOOK_AHEAD)[:, None]
        """The times of four places along a leg, and of one beyond it."""

    def best_turn(self, lead: int) -> int:
        """The side to turn to in `lead` ticks, or 0, given a further choice every interval."""
        plans = self._straight_on(lead * DT)
        outlook, time, weight = plans.cost, lead * DT, 1.0
        for leg in range(self.legs):
            best = outlook.argsort(kind="stable")[:BEAM]
            plans, side = plans[np.concatenate([best] * len(SIDES))], SIDES.repeat(best.size)
            if not leg:
                plans.first = side
                plans.cost[1:] -= [self._worth_by_terrain(plans, side) for side in (LEFT, RIGHT)]
            self._turn(plans, side, time, weight)
            outlook = self._fly(plans, side, time, weight)
            time, weight = time + self.leg_time, weight * DISCOUNT
        return int(plans.first[outlook.argmin()])

    def _straight_on(self, time: float) -> Plans:
        at, heading = ship_position(), np.array([the(Ship).heading])
        x, y, none = np.array([at.x]), np.array([at.y]), np.zeros(1, np.intp)
        vx, vy = self.terrain.velocity(x, y, heading, self.speed)
        x, y, heading = self.terrain.flown(x, y, vx * time, vy * time, heading)
        killed = np.zeros((1, self.sight.x.size), np.bool_)
        last, since = np.array([self.goals.last_side]), np.array([self.goals.since_turn() + time])
        offset = np.array([self.drone.offset if self.drone else 0.0])
        drone = self._drone_after(offset, vy * time)
        return Plans(x, y, heading, none, none, last, since, drone, np.zeros(1), killed)

    def _drone_after(self, offset: Floats, climb: Floats) -> Floats:
        leash = self.drone.leash if self.drone else 0.0
        return (offset - 2 * climb).clip(-leash, leash) if leash else offset

    def _worth_by_terrain(self, plans: Plans, side: int) -> float:
        worth, x = 0.0, float(plans.x[0])
        for guns in self.turning.guns:
            if reach := float(guns.range[side]):
                y = float(plans.y[0] + plans.drone[0] * guns.drone[side])
                aim = int(guns.aim[side, plans.heading[0]])
                worth += worth_by_terrain(x, y, side, aim, reach, self.goals.spared)
        return worth

    def _turn(self, plans: Plans, side: Ints, time: float, weight: float) -> None:
        """The plans that go straight on come first."""
        turning = slice(side.size // len(SIDES), None)
        plans.turns[turning] += 1
        plans.cost += self.turn_costs[side]
        if self.sight.targets:
            self._shoot(plans, side[turning], turning, time, weight)
        self._turn_in_style(plans, side, turning, weight)
        plans.heading = self.turning.heading[side, plans.heading]

    def _shoot(self, plans: Plans, side: Ints, turning: slice, time: float, weight: float) -> None:
        x, heading, turns = plans.x[turning], plans.heading[turning], plans.turns[turning]
        for guns in self.turning.guns:
            y = plans.y[turning]
            if self.drone:
                y = y + plans.drone[turning] * guns.drone[side]
            worth = self.aiming.worth(guns, x, y, side, heading, turns, time, plans.killed[turning])
            plans.cost[turning] -= weight * worth
            if self.refunds and guns is self.turning.guns[0]:
                plans.cost[turning] -= self.turn_cost * self.turning.miss_cost[side] * (worth > 0)

    def _turn_in_style(self, plans: Plans, side: Ints, turning: slice, weight: float) -> None:
        if not self.style:
            return
        cost = self.style.turn_cost(side[turning], plans.last[turning], plans.since[turning])
        if self.style.banking:
            aim = self.turning.guns[0].aim[side[turning], plans.heading[turning]]
            x, y = plans.x[turning], plans.y[turning]
            ahead = self.chart.clearance(x + UNIT_X[aim] * WALL_RANGE, y + UNIT_Y[aim] * WALL_RANGE)
            cost -= self.style.banking * (ahead.min(axis=0) < 1)
        # A style makes a turn cheaper, and never a gain in itself.
        plans.cost[turning] += weight * np.maximum(cost, -np.abs(self.turn_costs[side[turning]]))
        plans.last[turning], plans.since[turning] = side[turning], 0.0
        plans.since += self.leg_time

    def _fly(self, plans: Plans, side: Ints, time: float, weight: float) -> Floats:
        """One leg. Gives each plan's cost so far, with that of the way still to go."""
        x, y, radius = plans.x, plans.y, self.tuning.ship_radius
        vx, vy = self.terrain.velocity(x, y, plans.heading, self.speed)
        dx, dy = vx * self.leg_time, vy * self.leg_time
        way_x, way_y = x + vx * self.steps, y + vy * self.steps
        clearance = self.chart.clearance(way_x, way_y)
        gap = clearance[:-1].min(axis=0)
        bouncing = np.flatnonzero(gap < radius) if self.rock_cost is not None else None
        if bouncing is not None:
            gap = np.maximum(gap, radius + 1)
        if self.sight.x.size:
            things = _gaps(self.sight, x, y, vx, vy, time, self.leg_time, plans.killed)
            if self.style and (self.style.skimming or self.style.brushing):
                reward = self.style.flight_reward(gap, things)
                plans.cost -= weight * self.leg_time * reward
            gap = np.minimum(gap, things)
        warned: Floats | float = 0.0
        if self.dangers:
            times = time + LEG * self.leg_time
            hurting, warning = self.dangers.gaps(way_x[:-1], way_y[:-1], times, plans.turns)
            gap = np.minimum(gap, hurting)
            warned = np.where(warning < radius + COMFORT, WARNED_COST, 0.0)
            plans.cost += WARNED_SHARE * weight * warned
        if self.dangers.any_swings:
            ends = np.array([x, x + dx]), np.array([y, y + dy])
            turns = np.array([plans.turns - (side != 0), plans.turns])
            gap[self.dangers.swing_over(*ends, turns)] = 0
        if self.terrain.gates:
            plans.cost += CRASH_COST * weight * self.terrain.meets_gate(x, y, dx, dy, plans.turns)
        squeeze = np.maximum(COMFORT + radius - gap, 0)
        crashes = squeeze > COMFORT - 1
        plans.cost += weight * (SQUEEZE_COST * squeeze * squeeze + CRASH_COST * crashes)

        x, y, plans.heading = self.terrain.flown(x, y, dx, dy, plans.heading)
        if bouncing is not None and bouncing.size:
            self._bounce(plans, bouncing, x, y)
        plans.x, plans.y, plans.drone = x, y, self._drone_after(plans.drone, dy)
        nose_to_rock = 5 * np.maximum(COMFORT - clearance[-1], 0)
        to_go = (
            self.goals.haste * self.chart.route(x, y) + nose_to_rock + self.goals.lingering(x, y)
        )
        return np.asarray(plans.cost + to_go + warned)

    def _bounce(self, plans: Plans, which: Ints, end_x: Floats, end_y: Floats) -> None:
        """These plans meet rock on this leg, so they end it about where they began it."""
        x, y = end_x[which], end_y[which] = plans.x[which], plans.y[which]
        plans.heading[which] = bounced(self.chart, x, y, plans.heading[which])
        plans.cost[which] += BOUNCE_COST + max(0.0, self.turn_cost) * (self.rock_cost or 0.0)


def _gaps(
    sight: Sight,
    x: Floats,
    y: Floats,
    vx: Floats,
    vy: Floats,
    time: float,
    leg_time: float,
    killed: Flags,
) -> Floats | float:
    """For each plan, how near it passes to a thing on this leg."""
    at_x, at_y = sight.x + sight.vx * time, sight.y + sight.vy * time
    # Most things are far from every plan, and are left out.
    spread = _spread(x) + _spread(y) + 3 * COMFORT
    reach = spread + sight.radius + (sight.speed + abs(vx.item(0)) + abs(vy.item(0))) * leg_time
    near = np.maximum(np.abs(at_x - x.item(0)), np.abs(at_y - y.item(0))) < reach
    things = (near & (sight.appears < time + leg_time)).nonzero()[0]
    if not things.size:
        return np.inf
    column = things[:, None]
    to_x, to_y = at_x[column] - x, at_y[column] - y
    closing_x, closing_y = vx - sight.vx[column], vy - sight.vy[column]
    closing = closing_x * closing_x + closing_y * closing_y + 1e-9
    nearest = (to_x * closing_x + to_y * closing_y) / closing
    nearest = np.minimum(np.maximum(nearest, LEG.item(0) * leg_time), leg_time)
    to_x -= closing_x * nearest
    to_y -= closing_y * nearest
    # A thing that the plan shoots may yet be missed, so it still counts, but for less.
    gaps = np.sqrt(to_x * to_x + to_y * to_y) - sight.radius[column]
    gaps += 4.0 * killed.T.take(things, 0)
    return np.asarray(gaps.min(axis=0))


def _spread(values: Floats) -> float:
    """How far from the first the furthest is. On short arrays, `argmax` is faster than `max`."""
    offsets = np.abs(values - values.item(0))
    return float(offsets.item(offsets.argmax()))
