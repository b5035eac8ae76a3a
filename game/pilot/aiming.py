"""What the shots of many plans would hit, and what that is worth."""

import numpy as np

from components import Tuning
from game.pilot.chart import UNIT_X, UNIT_Y, Chart, Flags, Floats, Ints
from game.pilot.sight import Sight
from game.pilot.terrain import Terrain
from game.pilot.turning import Guns
from systems.spawn import bullet_hitbox

AIM_MARGIN = 1.5
"""A pilot does not count on a shot that would hit by less than this."""
OFF_CENTRE = 0.25
"""The share of its worth that a shot loses by only just hitting."""
LINED_UP_SHARE = 0.5
"""Of a kill's worth, for each further bug of 1 health on the line of the shot."""
PIERCED_SHARE = 0.8
"""The same, for a shot that pierces."""
HEAVY_SHARE = 0.5
"""Of a wound's worth, for each further point of health that it takes."""
RAY = np.linspace(0.04, 0.96, 24)[:, None]
"""The shares of a shot's flight at which it is tested for rock."""


class Aiming:
    def __init__(
        self, chart: Chart, sight: Sight, terrain: Terrain, tuning: Tuning, added_damage: int
    ) -> None:
        self.chart, self.sight, self.terrain = chart, sight, terrain
        self.added_damage = added_damage
        bullet, count = bullet_hitbox(tuning), sight.targets
        self.speed = max(tuning.bullet_speed, 1)
        self.range = self.speed * tuning.bullet_life
        self.width = sight.radius[:count] + bullet.radius + bullet.reach
        self.fodder = (sight.mortal & (sight.health == 1))[:count].astype(np.float64)
        # Each target's place and velocity, along each heading and across it.
        dx, dy = UNIT_X[:, None], UNIT_Y[:, None]
        x, y, vx, vy = sight.x[:count], sight.y[:count], sight.vx[:count], sight.vy[:count]
        self.along, self.across = x * dx + y * dy, x * dy - y * dx
        self.receding, self.crossing = vx * dx + vy * dy, vx * dy - vy * dx
        self.drift = self.crossing / self.speed
        """How far it crosses for each pixel that a shot flies."""

    def worth(
        self,
        guns: Guns,
        x: Floats,
        y: Floats,
        side: Ints,
        heading: Ints,
        turns: Ints,
        time: float,
        killed: Flags,
    ) -> Floats:
        """For each plan, of a gun's shot as it turns. What it kills is marked in `killed`."""
        worth, aim = np.zeros(len(x)), guns.aim[side, heading]
        sight, count, dx, dy = self.sight, self.sight.targets, UNIT_X[aim], UNIT_Y[aim]
        # `take` picks rows several times as fast as an index does.
        along = (self.along + self.receding * time).take(aim, 0) - (x * dx + y * dy)[:, None]
        aside = (self.across + self.crossing * time).take(aim, 0) - (x * dy - y * dx)[:, None]
        aside = np.abs(aside + self.drift.take(aim, 0) * along)
        reach = (self.range * guns.range).take(side)[:, None]
        in_line = (aside < self.width) & (along > 0) & (along < reach) & ~killed[:, :count]
        plans = in_line.any(axis=1).nonzero()[0]
        if not plans.size:
            return worth

        in_line, aside, side = in_line.take(plans, 0), aside.take(plans, 0), side[plans]
        entry = along.take(plans, 0) - np.sqrt(np.abs(self.width * self.width - aside * aside))
        first = np.where(in_line, entry, np.inf).argmin(axis=1)
        hit = np.arange(0, entry.size, count) + first
        flown = entry.take(hit)
        x, y, dx, dy = x[plans], y[plans], dx[plans] * flown, dy[plans] * flown
        clear = self.chart.clearance(x + dx * RAY, y + dy * RAY).min(axis=0) > 2
        if not np.count_nonzero(clear):
            return worth

        clear &= ~self.terrain.stops_shot(x, y, dx, dy, turns[plans])
        admitted = sight.shots[first] & guns.shot[side, heading[plans]] > 0
        off_centre = aside.take(hit) / (self.width[first] - AIM_MARGIN)
        wounds = clear & admitted & (off_centre < 1)
        health = sight.health[first]
        taken = np.minimum(guns.damage[side] + self.added_damage, health)
        kills = wounds & sight.mortal[first] & (taken == health)
        lined_up = kills * (in_line.dot(self.fodder) - self.fodder[first])
        extra = np.where(guns.pierces[side], PIERCED_SHARE, LINED_UP_SHARE) * lined_up
        share = wounds * (1 - OFF_CENTRE * off_centre + extra + HEAVY_SHARE * (taken - 1))
        worth[plans] = share * sight.reward[first] - (clear & ~admitted) * sight.glance_cost[first]
        killed[plans, first] = kills
        return worth
