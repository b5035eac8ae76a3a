"""Many ships, each flying its own line through a level's arrays at once. It only proposes lines."""

from dataclasses import dataclass

import numpy as np

from benchmarks.levels.arrays import LONGEST_SHOT
from components import DT
from game.pilot.chart import UNIT_X, UNIT_Y, Floats, Ints


@dataclass
class Fleet:
    x: Floats
    y: Floats
    speed: Floats
    heading: Ints
    left: Ints
    """The things that it has yet to break."""
    turns: Ints
    tick: Ints
    due: Ints
    """The tick by which all its shots have landed."""
    risk: Ints
    """The close shaves that it has had."""
    parent: Ints
    """Which ship of the fleet before the last turn it comes from, or which line it flies."""

    @classmethod
    def at_start(cls, level, count):
        x, y, heading = level.start
        values = x, y, level.numbers.ship_speed, heading, level.everything, 0, 0, 0, 0
        return cls(*(np.full(count, value) for value in values), np.arange(count))

    @classmethod
    def joined(cls, fleets):
        return cls(*map(np.concatenate, zip(*(vars(one).values() for one in fleets), strict=True)))

    def __len__(self):
        return len(self.x)

    def __getitem__(self, which):
        """A copy of some of them."""
        which = np.flatnonzero(which) if which.dtype == np.bool_ else which
        return Fleet(*(array.take(which) for array in vars(self).values()))

    def turn(self, level, which, side):
        """Returns the number of the thing that each of their shots meets."""
        numbers, left = level.numbers, self.left[which]
        self.heading[which] = heading = (self.heading[which] + side) % 8
        self.turns[which] += 1
        thing, delay = level.shot(self.x[which], self.y[which], heading, self.turns[which], left)
        broken = level.breaks[thing] & left
        self.left[which] = left & ~broken
        self.due[which] = np.maximum(self.due[which], (self.tick[which] + delay) * (broken > 0))
        added = self.speed[which] + numbers.speed_per_turn - numbers.ship_speed
        added *= 1 - numbers.brake_share * (broken & level.generators > 0)
        self.speed[which] = numbers.ship_speed + added
        return thing

    def fly(self, level):
        """One tick. Returns which of them survive it."""
        x, y, pixel = self.x, self.y, level.pixel(self.x, self.y)
        flow = level.current.take(pixel, mode="clip") + self.heading
        dx = (UNIT_X[self.heading] * self.speed + level.pushes[0][flow]) * DT
        dy = (UNIT_Y[self.heading] * self.speed + level.pushes[1][flow]) * DT
        self.x, self.y, self.tick = x + dx, y + dy, self.tick + 1
        alive = level.touched.take(level.pixel(self.x, self.y), mode="clip") & self.left == 0
        if len(near := np.flatnonzero(level.near_ship.take(pixel, mode="clip"))):
            move = x[near], y[near], dx[near], dy[near]
            for phase in range(level.phases if level.gates else 0):
                crosses = level.shut_gates[phase].first_crossed(*move)[0] <= 1
                alive[near[crosses & (self.turns[near] % level.phases == phase)]] = False
            share, heading = level.rails.first_crossed(*move)
            caught = near[(hit := share <= 1)]
            self.x[caught] = x[caught] + dx[caught] * share[hit]
            self.y[caught] = y[caught] + dy[caught] * share[hit]
            self.heading[caught] = heading[hit]
            level.teleport(move, near, self.x, self.y)
        return alive

    def has_won(self, level):
        return (self.left & level.pods == 0) & (self.tick >= self.due)


def cleared(level, presses, sides):
    """Which lines clear the level. Each is a row of ticks, in order, and a row of sides."""
    fleet, won = Fleet.at_start(level, len(presses)), np.zeros(len(presses), np.bool_)
    presses = np.pad(presses, ((0, 0), (0, 1)), constant_values=np.iinfo(np.int32).max)
    for tick in range(presses[:, :-1].max(initial=0) + LONGEST_SHOT):
        if len(due := np.flatnonzero(presses[fleet.parent, fleet.turns] <= tick)):
            fleet.turn(level, due, sides[fleet.parent[due], fleet.turns[due]])
        alive = fleet.fly(level)
        done = alive & fleet.has_won(level)
        won[fleet.parent[done]] = True
        if not (alive := alive & ~done).all() and not len(fleet := fleet[alive]):
            break
    return won
