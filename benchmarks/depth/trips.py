"""Flies several stages of a Raid, with their shops and forks, and notes how each went."""

from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field

import esper

from benchmarks.flights import LONGEST, cause_of, listen
from components import LEFT, TICK_RATE, Bought, Crashed, Hull, Star, ticks
from game.pilot import SKILLS, Habits, Pilot
from game.simulation.run import Run
from game.start import Start
from systems import the

QUICK = ticks(0.4)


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
    deck: int
    seconds: float = 0.0
    cleared: bool = False
    hits: Counter = field(default_factory=Counter)
    purchases: int = 0
    turns: list = field(default_factory=list)
    """The tick and the side of each."""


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
    leg = Leg(stage.name, stage.job, stage.deck)
    # Stars change no result, and take a twentieth of the time.
    for star, _ in esper.get_component(Star):
        esper.delete_entity(star, immediate=True)
    listen(run, Crashed, lambda crash: leg.hits.update([cause_of(crash)]))
    bought = []
    listen(run, Bought, bought.append)
    while run.stage is stage and run.outcome == "running" and stage.ticks < LONGEST:
        if spared:
            the(Hull).points = max(the(Hull).points, 2)
        pressed = take()
        if stage.cleared_ticks is None:
            leg.seconds = stage.ticks / TICK_RATE
            leg.turns += [(stage.ticks, pressed.turn)] * bool(pressed.turn)
        run.step(pressed)
    leg.purchases = len(bought)
    leg.cleared = stage.cleared_ticks is not None
    return leg


def hull_lost(legs):
    return sum(leg.hits.total() for leg in legs)


def seconds(legs):
    return sum(leg.seconds for leg in legs)


def turning(legs):
    """Turns a minute; the shares that go left, that quickly reverse the last, and repeat it."""
    pairs = [pair for leg in legs for pair in zip(leg.turns, leg.turns[1:], strict=False)]
    left = sum(side == LEFT for _, (_, side) in pairs)
    back = sum(side != last and now - then <= QUICK for (then, last), (now, side) in pairs)
    again = sum(side == last for (_, last), (_, side) in pairs)
    return 60 * len(pairs) / seconds(legs), *(count / len(pairs) for count in (left, back, again))
