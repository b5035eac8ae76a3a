"""Many ships, each flying its own line through a Survey at once. It only proposes lines."""

from dataclasses import dataclass

import numpy as np

from benchmarks.levels.survey import LONGEST_SHOT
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
    """For the caller: where it came from."""

    @classmethod
    def at_start(cls, survey, count):
        x, y, heading = survey.start
        values = x, y, survey.numbers.ship_speed, heading, survey.everything, 0, 0, 0, 0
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

    def turn(self, survey, which, side):
        """Returns the number of the thing that each of their shots meets."""
        numbers, left = survey.numbers, self.left[which]
        self.heading[which] = heading = (self.heading[which] + side) % 8
        self.turns[which] += 1
        thing, delay = survey.shot(self.x[which], self.y[which], heading, self.turns[which], left)
        broken = survey.breaks[thing] & left
        self.left[which] = left & ~broken
        self.due[which] = np.maximum(self.due[which], (self.tick[which] + delay) * (broken > 0))
        added = self.speed[which] + numbers.speed_per_turn - numbers.ship_speed
        added *= 1 - numbers.brake_share * (broken & survey.generators > 0)
        self.speed[which] = numbers.ship_speed + added
        return thing

    def fly(self, survey):
        """One tick. Returns which of them survive it."""
        x, y, pixel = self.x, self.y, survey.pixel(self.x, self.y)
        flow = survey.current.take(pixel, mode="clip") + self.heading
        dx = (UNIT_X[self.heading] * self.speed + survey.pushes[0][flow]) * DT
        dy = (UNIT_Y[self.heading] * self.speed + survey.pushes[1][flow]) * DT
        self.x, self.y, self.tick = x + dx, y + dy, self.tick + 1
        alive = survey.touched.take(survey.pixel(self.x, self.y), mode="clip") & self.left == 0
        if len(near := np.flatnonzero(survey.near_ship.take(pixel, mode="clip"))):
            move = x[near], y[near], dx[near], dy[near]
            for phase in range(survey.phases if survey.gates else 0):
                crosses = survey.shut_gates[phase].first_crossed(*move)[0] <= 1
                alive[near[crosses & (self.turns[near] % survey.phases == phase)]] = False
            share, heading = survey.rails.first_crossed(*move)
            caught = near[(hit := share <= 1)]
            self.x[caught] = x[caught] + dx[caught] * share[hit]
            self.y[caught] = y[caught] + dy[caught] * share[hit]
            self.heading[caught] = heading[hit]
            survey.teleport(move, near, self.x, self.y)
        return alive

    def has_won(self, survey):
        return (self.left & survey.pods == 0) & (self.tick >= self.due)


def cleared(survey, presses, sides):
    """Which lines clear the level. Each is a row of ticks, in order, and a row of sides."""
    fleet, won = Fleet.at_start(survey, len(presses)), np.zeros(len(presses), np.bool_)
    presses = np.pad(presses, ((0, 0), (0, 1)), constant_values=np.iinfo(np.int32).max)
    for tick in range(presses[:, :-1].max(initial=0) + LONGEST_SHOT):
        if len(due := np.flatnonzero(presses[fleet.parent, fleet.turns] <= tick)):
            fleet.turn(survey, due, sides[fleet.parent[due], fleet.turns[due]])
        alive = fleet.fly(survey)
        done = alive & fleet.has_won(survey)
        won[fleet.parent[done]] = True
        if not (alive := alive & ~done).all() and not len(fleet := fleet[alive]):
            break
    return won
