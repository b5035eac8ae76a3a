"""Flies several stages of a Raid, with their shops and forks, and notes how each went."""

from contextlib import closing
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from benchmarks.flights import LONGEST, listen
from components import LEFT, TICK_RATE, Bought, Crashed, Hull, Ship
from game.pilot import SKILLS, Habits, Pilot
from game.pilot.styles import LONG_FLIGHT, QUICK, STREAK
from game.simulation.lines import stop_stars
from game.simulation.run import Run
from game.start import Start
from systems import is_rock, ship_position, the

BY_ROCK = 12
"""Pixels."""


@dataclass(frozen=True)
class Trip:
    start: Start
    pilot: str
    habits: Habits = field(default_factory=Habits)
    stages: int = 99
    spared: bool = False
    """Whether the last hit of hull is given back, so that every trip is of the same stages."""


@dataclass
class Leg:
    """One stage."""

    name: str
    job: str
    seconds: float = 0.0
    cleared: bool = False
    hits: int = 0
    purchases: int = 0
    turns: list = field(default_factory=list)


@dataclass
class Log:
    legs: list
    result: dict
    """As `sim --json` gives it."""

    @property
    def won(self):
        return self.result["outcome"] == "won"


def fly(trip):
    with closing(Run(trip.start)) as run:
        take, legs = Pilot(SKILLS[trip.pilot], trip.start.seed, habits=trip.habits).take, []
        while run.outcome == "running" and len(legs) < trip.stages:
            legs.append(_fly_stage(run, take, trip.spared))
            if not legs[-1].cleared:
                break
        return Log(legs, run.result())


def _fly_stage(run, take, spared):
    stage = run.stage
    leg = Leg(stage.name, stage.job)
    stop_stars(run)
    crashes, bought, last_side, last_time = [], [], 0, 0.0
    listen(run, Crashed, crashes.append)
    listen(run, Bought, bought.append)
    while run.stage is stage and run.outcome == "running" and stage.ticks < LONGEST:
        if spared:
            the(Hull).points = max(the(Hull).points, 2)
        pressed = take()
        if stage.cleared_ticks is None:
            leg.seconds = stage.ticks / TICK_RATE
            if pressed.turn:
                leg.turns.append(_turn_now(pressed.turn, last_side, leg.seconds - last_time))
                last_side, last_time = pressed.turn, leg.seconds
        run.step(pressed)
    leg.hits, leg.purchases = len(crashes), len(bought)
    leg.cleared = stage.cleared_ticks is not None
    return leg


def hull_lost(legs):
    return sum(leg.hits for leg in legs)


def seconds(legs):
    return sum(leg.seconds for leg in legs)


class Turning(NamedTuple):
    a_minute: float
    speed: float
    left: float
    after_a_straight: float
    zigzag: float
    spin: float
    by_rock: float
    """All but the first two are shares of the turns."""


def turning(legs):
    turns = [turn for leg in legs for turn in leg.turns]
    return Turning(60 * len(turns) / seconds(legs), *np.mean(turns, axis=0))


def _turn_now(side, last_side, since):
    """A row of Turning, without its first field."""
    at, zigzag = ship_position(), side == -last_side and since <= QUICK
    spin = side == last_side and STREAK[0] <= since <= STREAK[1]
    by_rock = is_rock(at.x, at.y, BY_ROCK)
    return the(Ship).speed, side == LEFT, since >= LONG_FLIGHT, zigzag, spin, by_rock
