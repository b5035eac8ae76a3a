"""Flies one visit, and notes what failed, what it cost and how it went."""

import random
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import islice
from types import FrameType
from zlib import crc32

from components import DT, TICK_RATE, Input, ticks
from game.cli.checking.awards import Awards
from game.cli.checking.mistakes import Mistakes
from game.cli.checking.report import Finding, Request, Severity, Visited
from game.cli.checking.stand_in import stand_in
from game.cli.checking.tester import Steps, Tester
from game.cli.checking.visit import Visit
from game.mods.failure import Failure, GameError, explain
from game.mods.mod import Mod, Where
from game.simulation.checksum import checksum
from game.simulation.onlooker import Onlooker
from game.simulation.piloting import SeatPilot
from game.simulation.profile import take_timings
from game.simulation.run import Run
from game.simulation.tick_driver import LONGEST_FRAME
from game.simulation.world_checksum import text_of, world_checksum
from systems import Canvas

AFTERMATH = ticks(1)
"""Systems still run once the ship is gone, and many a mod does not expect it."""
SAMPLING = ticks(4)
"""Between two checksums of the whole world, which are slow."""
LINGER_SHARE = 10
"""Wherever there is something to see, the pilot flies for `--ticks` divided by this."""
LONGEST_LINGER = ticks(4)
TICKS_A_FRAME = {True: 2, False: 5}
"""In a mode's plain flight, and in the other visits. Drawing is most of the cost."""
UNDRAWN_SHARE = 3
"""Mods that have no frame system get so many times fewer frames."""


class VisitFlight:
    def __init__(self, visit: Visit, request: Request, mistakes: Mistakes) -> None:
        self.visit, self.request, self.mistakes = visit, request, mistakes
        self.source = mistakes.source
        self.visited = Visited(visit.start.game, visit.kind, visit.name)
        self.findings: list[Finding] = []
        self.plain = visit.kind == "flight"
        self.awards: Awards | None = None
        self.drew_in_tick = False
        self.drew_at: Where | None = None

    def fly(self, mods: Sequence[Mod], each_second: Callable[[], object]) -> None:
        visit, failures = self.visit, list[Failure]()
        mods = [
            replace(mod, settings={**mod.settings, **visit.settings[mod.name]})
            if mod.name in visit.settings
            else mod
            for mod in mods
        ]
        mods += [] if visit.stand_in is None else [stand_in(visit.stand_in)]
        try:
            with closing(Run(visit.start, mods)) as run, ExitStack() as opened:
                failures = run.failures
                if self.request.drawn and any(one.achievements for one in run.loaded.mod_members):
                    self.awards = opened.enter_context(closing(Awards(run)))
                self._play(run, each_second)
        except (Exception, SystemExit, GameError) as error:
            if not failures:
                self._fail(*blame(error, mods))
        for failure in failures:
            self._fail(str(failure), failure.traceback)
        if self.drew_in_tick:
            line = f"{self.source.place(self.drew_at)}: " if self.drew_at else ""
            self._fail(f'{line}it draws in a tick: draw in a system with phase="frame"')

    def _play(self, run: Run, each_second: Callable[[], object]) -> None:
        visited = self.visited
        linger = min(self.request.ticks // LINGER_SHARE, LONGEST_LINGER)
        tester = Tester(run, linger, self.source.mods, self.request.drawn)
        visited.done = tester.done
        self.mistakes.read(run)
        gap = TICKS_A_FRAME[self.plain] * (1 if self.mistakes.frame_systems else UNDRAWN_SHARE)
        self._pass_events(run, 0)
        self._draw(run, 0.0)  # A run that waits for a first press is drawn before any tick.
        for inputs in self._inputs(run, self.visit.script(tester)):
            visited.ticks += 1
            self._step(run, inputs)
            if self.plain or visited.ticks % gap == 0:
                visited.trace = crc32(checksum().encode(), visited.trace)
            if visited.ticks % gap == 0:
                self._draw(run, min(gap * DT, LONGEST_FRAME))
            if visited.ticks % SAMPLING == 0:
                visited.trace = crc32(world_checksum().encode(), visited.trace)
            if visited.ticks % TICK_RATE == 0:
                self._add_timings(run, TICK_RATE)
                self.mistakes.uses.read_world()
                each_second()
        self._draw(run, DT)
        self._add_timings(run, visited.ticks % TICK_RATE)
        visited.trace = crc32(_kept(run).encode(errors="replace"), visited.trace)
        visited.outcome, visited.checksum = run.outcome, world_checksum()
        if self.visit.pilot:
            visited.trace, visited.checksum = 0, ""
        if not run.failures:
            for missed in dict.fromkeys(tester.gaps):
                self._find("note", f"{visited.title}: {missed}")
            if self.visit.must_win and run.outcome != "won":
                self._find("warning", f"the line of the level {visited.name!r} does not clear it")

    def _inputs(self, run: Run, script: Steps) -> Iterator[list[Input]]:
        """The script's or the expert's, with each of the mods' actions held now and then."""
        seats = range(len(run.seats.ships))
        pilots = [
            SeatPilot(Onlooker(run), self.visit.pilot or "expert", seat, {}) for seat in seats
        ]
        actions = tuple(name for member in run.loaded.members for name in member.actions)
        actions = () if self.visit.kind in ("level", "pilot") else actions
        every = ticks(3 if self.plain else 0.5)
        while run.outcome == "running" and not run.failures:
            earlier = len(run.listeners.log)
            step = list(islice(script, 1))
            self._pass_events(run, earlier)
            if not step:
                break
            [pressed] = step
            if pressed is None and (self.plain or self.visit.pilot or not run.stop):
                inputs = self._ask(pilots, run)
            else:
                inputs = [pressed or Input()]
            if actions and self.visited.ticks >= every:
                since = self.visited.ticks % every
                inputs[0].actions = () if since else actions
                inputs[0].held = actions if since < every // 3 else ()
            yield inputs
        for _ in range(AFTERMATH if run.outcome != "running" and not run.failures else 0):
            yield [Input()]
        run.guard.drop_failed_mods()

    def _ask(self, pilots: list[SeatPilot], run: Run) -> list[Input]:
        """A replay holds a pilot's presses, and nothing else that it does."""
        if not (self.visit.pilot and self.request.drawn) or self.visited.failed:
            return [pilot.take() for pilot in pilots]
        thorough = self.visited.ticks % TICK_RATE == 1
        digest = world_checksum if thorough else checksum
        before = digest(), _kept(run)
        inputs = [pilot.take() for pilot in pilots]
        if (digest(), _kept(run)) != before:
            row = run.loaded.pilots[self.visit.pilot]
            line = f"{self.source.place(row.where)}: " if row.where else ""
            problem = f"the pilot {self.visit.pilot!r} changes the world, so replays will not play"
            self._fail(f"{line}{problem}: it may only look")
        return inputs

    def _step(self, run: Run, inputs: list[Input]) -> None:
        """Once a tick has drawn, the ticks that follow are traced until the line is found."""
        with ExitStack() as tracing:
            if self.drew_in_tick and not self.drew_at:
                tracing.callback(sys.setprofile, sys.getprofile())
                sys.setprofile(self._spot_drawing)
            chance = self.mistakes.imports_random and random.getstate()
            run.step(*inputs)
            self.mistakes.used_random |= bool(chance) and random.getstate() != chance
        self.drew_in_tick |= any(canvas.take()[0] for canvas in (run.frame.hud, run.frame.world))
        self.mistakes.hear(run.events)
        run.pass_events_to_frame()

    def _spot_drawing(self, frame: FrameType, event: str, _: object) -> None:
        if event == "call" and frame.f_code.co_qualname.startswith(f"{Canvas.__name__}."):
            self.drew_at = self.drew_at or self.mistakes.uses.running_line()

    def _pass_events(self, run: Run, first: int) -> None:
        """Those that came between two ticks, from what the script did."""
        self.mistakes.hear(run.listeners.log[first:])
        run.frame.events += run.listeners.log[first:]

    def _draw(self, run: Run, dt: float) -> None:
        if self.awards:
            self.visited.done += [f"earned {name}" for name in self.awards.earned(run.frame.events)]
        if self.request.drawn:
            run.draw(dt)
        run.frame.finish()

    def _add_timings(self, run: Run, count: int) -> None:
        names, ran = [mod.name for mod in self.source.mods], self.mistakes.ran
        for row in (row for row in take_timings(run) if row.owner in names):
            if row.phase != "event":
                ran[row.system] = ran.get(row.system, False) or row.milliseconds > 0
            if row.phase == "frame":
                self.visited.frame_seconds += row.milliseconds * count / 1000
            else:
                self.visited.tick_seconds += row.milliseconds * count / 1000

    def _fail(self, text: str, trace: str = "") -> None:
        self.visited.failed = True
        severity: Severity = "warning" if self.visit.optional else "PROBLEM"
        self.findings.append(Finding(severity, text, self.visited.title, trace))

    def _find(self, severity: Severity, text: str) -> None:
        self.findings.append(Finding(severity, text))


def _kept(run: Run) -> str:
    return text_of([(member.table, member.store) for member in run.loaded.members])


def blame(error: BaseException, mods: Sequence[Mod]) -> tuple[str, str]:
    """A line and a traceback, for an error that no guard caught."""
    cause = error.__cause__ if isinstance(error, GameError) and error.__cause__ else error
    for frame, _ in reversed(list(traceback.walk_tb(cause.__traceback__))):
        for mod in (mod for mod in mods if mod.owns(frame.f_code.co_filename)):
            failure = explain(mod, cause)
            return str(failure), failure.traceback
    text = f"the game's own code failed with these mods on: {type(cause).__name__}: {cause}"
    return text, "".join(traceback.format_exception(cause, limit=-4))
