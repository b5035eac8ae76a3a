"""Steps a run, and notes all that a replay of it needs."""

from dataclasses import replace
from datetime import datetime

from components import Crashed, Destroyed, Input, Score
from game.checksum import checksum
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
from game.run import Run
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
        self.ticks = 0
        self.presses: dict[int, Input] = {}
        self.sums = [checksum()[:CHECK_DIGITS]]
        self.kills: list[int] = []
        self.hits: list[int] = []
        self.cut: str | None = None
        self.result: Result | None = None
        """Set when the recording is over."""
        self._check_mods()

    def inherit(self, replay: Replay, tick: int) -> None:
        """Go on from a tick of a replay, which is where the run stands."""
        self.pilot, self.date, self.ticks = replay.pilot, replay.date, tick
        self.speed, self.rewinds = replay.assists.speed, replay.assists.rewinds
        self.starts = [start for start in replay.starts if replay.tick_of(start) <= tick]
        self.presses = {at: pressed for at, pressed in replay.presses.items() if at < tick}
        self.sums = replay.sums[: tick // CHECK_EVERY + 1]
        self.kills = [at for at in replay.kills if at <= tick]
        self.hits = [at for at in replay.hits if at <= tick]

    def step(self, pressed: Input, speed: float = 1.0) -> None:
        run = self.run
        if self.result is None and run.reloaded:
            self._stop("a mod was reloaded")
        if self.result:
            run.step(pressed)
            return
        if pressed != NOTHING:
            self.presses[self.ticks] = replace(pressed)
        self.speed = min(self.speed, speed)
        roster, events = run.roster, run.events
        run.step(pressed)
        self.ticks += 1

        if any(type(event) is Destroyed for event in events):
            self.kills.append(self.ticks)
        if any(type(event) is Crashed for event in events):
            self.hits.append(self.ticks)
        if self.ticks % CHECK_EVERY == 0:
            self.sums.append(checksum()[:CHECK_DIGITS])
        if run.roster is not roster:
            self.starts.append(run.stage_start)
            if mods_used(run) != self.mods:
                self._stop("its mods changed between two stages")
        self._check_mods()
        if self.ticks == MAX_TICKS or len(self.presses) == MAX_PRESSES:
            self._stop("a replay can be no longer")
        if run.outcome != "running":
            self._stop(None)

    def replay(self) -> Replay:
        """The recording so far. Unless it is over, the run's world must still be open."""
        if self.run.reloaded:
            self._stop("a mod was reloaded")
        start = self.starts[0]
        return Replay(
            rules=RULES,
            mode=start.mode,
            difficulty=start.difficulty,
            seed=start.seed,
            assists=Assists(self.speed, start.practice, self.rewinds),
            mods=self.mods,
            pilot=self.pilot,
            date=self.date,
            result=self.result or self._result(),
            cut=self.cut,
            inputs=write_presses(self.presses),
            checksums=" ".join(self.sums),
            kills=tuple(self.kills),
            hits=tuple(self.hits),
            stages=tuple(map(stage_record, self.starts)),
        )

    def _check_mods(self) -> None:
        for member in self.run.roster.members:
            if member.failed:
                self._stop(f"the mod {member.mod.name} failed")

    def _stop(self, cut: str | None) -> None:
        if self.result is None:
            self.cut = cut
            self.result = self._result()

    def _result(self) -> Result:
        self.run.enter()
        progress = self.run.progress
        return Result(
            progress.outcome,
            self.ticks,
            the(Score).points,
            progress.turns,
            progress.pods_destroyed,
            progress.medal,
            None if self.cut else checksum(),
        )
