"""Steps a run, and notes all that a replay of it needs."""

from dataclasses import replace
from datetime import datetime

from msgspec import structs

from components import Crashed, Destroyed, Input, Score
from game.replay.format import (
    CHECK_DIGITS,
    CHECK_EVERY,
    MAX_PRESSES,
    MAX_TICKS,
    RULES,
    Assists,
    Replay,
    Result,
    stage_record,
)
from game.replay.mods import mods_used
from game.replay.presses import write_presses
from game.simulation.checksum import checksum
from game.simulation.run import Run
from systems import the

NOTHING = Input()


class Recorder:
    def __init__(self, run: Run, pilot: str = "none", date: datetime | None = None) -> None:
        """For a run that is at the start of a stage."""
        run.enter()
        self.run, self.pilot, self.date = run, pilot, date
        self.starts = [run.stage_start]
        self.mods = mods_used(run)
        self.speed = 1.0
        self.rewinds = 0
        self.presses: dict[int, Input] = {}
        self.sums = [checksum(0)[:CHECK_DIGITS]]
        self.kills: list[int] = []
        self.hits: list[int] = []
        self.result = self._standing(0)
        """After the last whole tick. It gets its checksum when the run ends."""
        self.cut: str | None = self._failure()

    @property
    def ticks(self) -> int:
        return self.result.ticks

    def inherit(self, replay: Replay, tick: int) -> None:
        """Go on from a tick of a replay, which is where the run stands."""
        self.pilot, self.date = replay.pilot, replay.date
        self.speed, self.rewinds = replay.assists.speed, replay.assists.rewinds
        self.starts = [start for start in replay.starts if replay.tick_of(start) <= tick]
        self.presses = {at: pressed for at, pressed in replay.presses.items() if at < tick}
        self.sums = replay.sums[: tick // CHECK_EVERY + 1]
        self.kills = [at for at in replay.kills if at <= tick]
        self.hits = [at for at in replay.hits if at <= tick]
        self.result = structs.replace(self.result, ticks=tick)

    def step(self, pressed: Input, speed: float = 1.0) -> None:
        self._notice_reload()
        if self.cut or self.result.checksum:
            self.run.step(pressed)
            return
        self.speed = min(self.speed, speed)
        # Ctrl-C or an error can leave half a tick, which no replay would match.
        self.cut = "the game stopped in the middle of a tick"
        self.cut = self._record(pressed)

    def replay(self) -> Replay:
        """The recording so far. If it is still going, the run's world must be open."""
        self._notice_reload()
        start, result, ticks = self.starts[0], self.result, self.ticks
        if not (self.cut or result.checksum):
            self.run.enter()
            result = structs.replace(result, checksum=checksum())
        starts = [each for each in self.starts if each.tally.ticks - start.tally.ticks <= ticks]
        return Replay(
            rules=RULES,
            mode=start.mode,
            difficulty=start.difficulty,
            seed=start.seed,
            assists=Assists(self.speed, start.practice, self.rewinds),
            mods=self.mods,
            pilot=self.pilot,
            date=self.date,
            result=result,
            cut=self.cut,
            inputs=write_presses({at: each for at, each in self.presses.items() if at < ticks}),
            checksums=" ".join(self.sums[: ticks // CHECK_EVERY + 1]),
            kills=tuple(at for at in self.kills if at <= ticks),
            hits=tuple(at for at in self.hits if at <= ticks),
            stages=tuple(map(stage_record, starts)),
        )

    def _record(self, pressed: Input) -> str | None:
        """One tick. Gives the reason, if the recording cannot go on after it."""
        run, tick = self.run, self.ticks + 1
        start, events = run.stage_start, run.listeners.log
        if pressed != NOTHING:
            self.presses[tick - 1] = replace(pressed)
        run.step(pressed)

        for kind, marks in ((Destroyed, self.kills), (Crashed, self.hits)):
            if kind in map(type, events):
                marks.append(tick)
        if tick == len(self.sums) * CHECK_EVERY:
            self.sums.append(checksum(len(self.sums))[:CHECK_DIGITS])
        if run.stage_start is not start:
            if mods_used(run) != self.mods:
                return "its mods changed between two stages"
            self.starts.append(run.stage_start)

        cut = self._failure()
        if tick == MAX_TICKS or len(self.presses) == MAX_PRESSES:
            cut = "a replay can be no longer"
        ended = run.outcome != "running" and not cut
        self.result = self._standing(tick, checksum() if ended else None)
        return cut

    def _notice_reload(self) -> None:
        if self.run.reloaded and not (self.cut or self.result.checksum):
            self.cut = "a mod was reloaded"

    def _failure(self) -> str | None:
        """A mod whose drawing failed has not touched the rules, and does not count."""
        for member in self.run.loaded.members:
            if member.failed:
                return f"the mod {member.mod.name} failed"
        return None

    def _standing(self, tick: int, last_sum: str | None = None) -> Result:
        now, score = self.run.progress, int(the(Score).points)
        return Result(now.outcome, tick, score, now.turns, now.pods_destroyed, now.medal, last_sum)
