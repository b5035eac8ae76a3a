"""Flies several stages of a Raid, with their shops and forks, and notes how each went."""

from contextlib import closing
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from benchmarks.raid_runs import LONGEST_STAGE, listen
from components import LEFT, TICK_RATE, Bought, Crashed, Hull, Ship
from game.pilot import SKILLS, Habits, Pilot
from game.pilot.styles import LONG_FLIGHT, QUICK, STREAK
from game.simulation.lines import stop_stars
from game.simulation.run import Run
from game.start import Start
from systems import is_rock, ship_position, the

BY_ROCK = 12
"""A turn within so many pixels of rock counts as one by rock."""


@dataclass(frozen=True)
class Plan:
    """What to fly, and who flies it."""

    start: Start
    pilot: str
    habits: Habits = field(default_factory=Habits)
    most_stages: int = 99
    cannot_die: bool = False
    """Whether the last hit of hull is given back, so that no run ends early."""


@dataclass
class StageLog:
    """How one stage went."""

    name: str
    job: str
    seconds: float = 0.0
    cleared: bool = False
    hits: int = 0
    purchases: int = 0
    turns: list = field(default_factory=list)


@dataclass
class RaidLog:
    stages: list
    result: dict
    """As `sim --json` gives it."""

    @property
    def won(self):
        return self.result["outcome"] == "won"


def fly(plan):
    with closing(Run(plan.start)) as run:
        take, stages = Pilot(SKILLS[plan.pilot], plan.start.seed, habits=plan.habits).take, []
        while run.outcome == "running" and len(stages) < plan.most_stages:
            stages.append(_fly_stage(run, take, plan.cannot_die))
            if not stages[-1].cleared:
                break
        return RaidLog(stages, run.result())


def _fly_stage(run, take, cannot_die):
    stage = run.stage
    log = StageLog(stage.name, stage.job)
    stop_stars(run)
    crashes, bought, last_side, last_time = [], [], 0, 0.0
    listen(run, Crashed, crashes.append)
    listen(run, Bought, bought.append)
    while run.stage is stage and run.outcome == "running" and stage.ticks < LONGEST_STAGE:
        if cannot_die:
            the(Hull).points = max(the(Hull).points, 2)
        pressed = take()
        if stage.cleared_ticks is None:
            log.seconds = stage.ticks / TICK_RATE
            if pressed.turn:
                log.turns.append(_turn_now(pressed.turn, last_side, log.seconds - last_time))
                last_side, last_time = pressed.turn, log.seconds
        run.step(pressed)
    log.hits, log.purchases = len(crashes), len(bought)
    log.cleared = stage.cleared_ticks is not None
    return log


def hull_lost(stages):
    return sum(stage.hits for stage in stages)


def seconds(stages):
    return sum(stage.seconds for stage in stages)


class Turning(NamedTuple):
    """How a pilot turns: how often, at what speed, and the share of its turns of each kind."""

    a_minute: float
    speed: float
    left: float
    after_a_straight: float
    zigzag: float
    spin: float
    by_rock: float


def turning(stages):
    turns = [turn for stage in stages for turn in stage.turns]
    return Turning(60 * len(turns) / seconds(stages), *np.mean(turns, axis=0))


def _turn_now(side, last_side, since):
    """A row of Turning, without its first field."""
    at, zigzag = ship_position(), side == -last_side and since <= QUICK
    spin = side == last_side and STREAK[0] <= since <= STREAK[1]
    by_rock = is_rock(at.x, at.y, BY_ROCK)
    return the(Ship).speed, side == LEFT, since >= LONG_FLIGHT, zigzag, spin, by_rock
