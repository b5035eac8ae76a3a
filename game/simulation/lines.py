"""Flies turns through a level, on the real rules and with no mods."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass

from components import Outcome, ticks
from components.level import Design
from game.input.script import Script, Turn
from game.modes.trial import trial_start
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


@contextmanager
def unseen_run(design: Design) -> Iterator[Run]:
    """Its stars stand still, which changes no rule and saves much of a tick's time."""
    with closing(Run(trial_start(design))) as run:
        schedule = run.loaded.schedule
        schedule["tick"] = [one for one in schedule["tick"] if one.system not in (StarFlight, Wrap)]
        yield run


def fly_line(design: Design, turns: Sequence[Turn] | None = None, coast: int = COAST) -> Flown:
    """By default, the author's. It leaves no run entered. Raises LevelError."""
    turns = design.line if turns is None else turns
    last = max((tick for tick, _ in turns), default=0) + len(turns) + coast
    with unseen_run(design) as run:
        script, now = Script(turns), run.progress
        while now.outcome == "running" and now.ticks < last:
            run.step(script.take(now.ticks))
        left = len(run.level.pods) - now.pods_destroyed
        return Flown(now.outcome, now.turns, now.ticks, left, now.killed_by)
