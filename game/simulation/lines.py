"""Flies turns through a level, on the real rules, and with no mods unless it needs them."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass

import esper

from components import EggPod, Outcome, ticks
from components.level import Design
from game.input.script import Script, Turn
from game.modes.trial import trial_start
from game.mods.mod import Mod
from game.simulation.run import Run
from systems import StarFlight, Wrap

COAST = ticks(60)
"""How long a line may take to clear its level after its last turn. Rails can loop for ever."""


@dataclass(frozen=True)
class Flown:
    outcome: Outcome
    turns: int
    ticks: int
    pods_left: int
    killed_by: str | None

    @property
    def cleared(self) -> bool:
        return self.outcome == "won"


def stop_stars(run: Run) -> None:
    """For this stage of a run that is never drawn. It changes no rule, and saves time."""
    schedule = run.loaded.schedule
    schedule["tick"] = [one for one in schedule["tick"] if one.system not in (StarFlight, Wrap)]


@contextmanager
def unseen_run(design: Design, mods: Sequence[Mod] = ()) -> Iterator[Run]:
    with closing(Run(trial_start(design), mods if design.needs_mods else ())) as run:
        stop_stars(run)
        yield run


def last_tick(turns: Sequence[Turn]) -> int:
    """When to give up on a line. Turns on one tick queue, so each may add a tick."""
    return max((tick for tick, _ in turns), default=0) + len(turns) + COAST


def fly_line(
    design: Design, turns: Sequence[Turn] | None = None, mods: Sequence[Mod] = ()
) -> Flown:
    """By default, the author's turns. Afterwards no world is current. Raises LevelError."""
    turns = design.line if turns is None else turns
    last = last_tick(turns)
    with unseen_run(design, mods) as run:
        script, now = Script(turns), run.progress
        while now.outcome == "running" and now.ticks < last:
            run.step(script.take(now.ticks))
        left = len(esper.get_component(EggPod))
        return Flown(now.outcome, now.turns, now.ticks, left, now.killed_by)
