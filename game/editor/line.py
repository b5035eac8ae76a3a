"""A level's line is the author's turns that clear it. It is flown again after each edit."""

from collections.abc import Generator
from math import inf

from msgspec.structs import replace

from components.level import Design
from game.editor.history import History
from game.input.script import Script
from game.levels.file import checked_line
from game.levels.limits import LevelError
from game.replay.background import BackgroundWork
from game.simulation.lines import COAST, last_tick, unseen_run
from game.simulation.run import Run
from game.simulation.trace import Trace, TraceRecorder


def as_flown(design: Design) -> Design:
    """Without what makes no difference to a flight."""
    return Design(design.rows, facing=design.facing, line=design.line, version=design.version)


class LineKeeper:
    def __init__(self, history: History) -> None:
        self.history = history
        self.trace = Trace()
        """Of the latest flight, the player's or the line's."""
        self.checked: Design | None = None
        self.ticks: int | None = None
        """How long the line of `checked` takes to clear it. None if it does not."""
        self.checking: tuple[Design, BackgroundWork] | None = None

    @property
    def unchecked(self) -> bool:
        now = self.history.now
        return bool(now.line) and as_flown(now) != self.checked

    @property
    def clears(self) -> bool:
        return bool(self.history.now.line) and not self.unchecked and self.ticks is not None

    def check(self, shown: Run, seconds: float = inf) -> None:
        """Go on with the check for so long. `shown` is the run on the screen."""
        design = as_flown(self.history.now)
        if self.checking and self.checking[0] != design:
            self.stop()
        if self.unchecked:
            self.checking = self.checking or (design, BackgroundWork(self._fly(design), []))
            self.checking[1].work(seconds, shown)

    def stop(self) -> None:
        if self.checking:
            self.checking[1].steps.close()
            self.checking = None

    def record(self, trace: Trace) -> bool:
        """True if the player's flight is now the line: it has fewer turns, or else fewer ticks.

        Raises ValueError for a clear that is too long to be one.
        """
        self.trace, now = trace, self.history.now
        best = (len(now.line), self.ticks or inf) if self.clears else (inf, inf)
        if trace.outcome != "won" or (len(trace.line), trace.ticks) >= best:
            return False
        if not trace.line or trace.ticks > trace.line[-1][0] + COAST:
            raise ValueError("it must have a turn in its last minute")
        self.history.now = replace(now, line=checked_line(trace.line))
        self.checked, self.ticks = as_flown(self.history.now), trace.ticks
        return True

    def _fly(self, design: Design) -> Generator[None, None, None]:
        last, script = last_tick(design.line), Script(design.line)
        try:
            with unseen_run(design) as run:
                tracer = TraceRecorder(run)
                while run.outcome == "running" and run.progress.ticks < last:
                    yield
                    tracer.step(script.take(run.progress.ticks))
                self.trace = tracer.trace
                self.ticks = run.progress.ticks if run.outcome == "won" else None
        except LevelError:
            self.ticks = None
        self.checked, self.checking = design, None
