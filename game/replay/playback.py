"""Plays a replay's inputs into a run, and stops at the first sign that it is another run."""

from collections.abc import Iterator, Sequence

from msgspec.structs import asdict

from components import DT
from game.mods.mod import Mod
from game.replay.format import CHECK_EVERY, RULES, Replay, ReplayError, stage_record
from game.replay.mods import mods_for
from game.replay.recorder import NOTHING, Recorder
from game.simulation.run import Run
from game.start import Start


class OtherRulesError(ReplayError):
    """The replay can be listed, but not played."""


def playable(replay: Replay, given: Sequence[Mod] = ()) -> list[Mod]:
    """The mods to play it with. Raises ReplayError if it cannot be played here."""
    if replay.rules != RULES:
        raise OtherRulesError(
            f"it was flown under other rules: version {replay.rules}, where this game has {RULES}"
        )
    return mods_for(replay, given)


class Playback:
    """It records the run again as it goes, and compares the two recordings."""

    def __init__(self, replay: Replay, mods: Sequence[Mod], tick: int = 0) -> None:
        """Begins with the stage that `tick` lies in; `until` goes the rest of the way."""
        self.replay = replay
        start = replay.start_before(tick)
        try:
            self.run = Run(start, mods)
        except ValueError as error:
            raise ReplayError(f"one of its stages is damaged: {error}") from None
        self.run.start = replay.starts[0]
        self.recorder = Recorder(self.run)
        try:
            self._check_start()
            if first := replay.tick_of(start):
                self.recorder.inherit(replay, first)
            else:
                self._check()
        except ReplayError:
            self.close()
            raise

    @property
    def tick(self) -> int:
        return self.recorder.ticks

    @property
    def over(self) -> bool:
        return self.tick >= self.replay.result.ticks

    def step(self) -> None:
        self.recorder.step(self.replay.presses.get(self.tick, NOTHING))
        self._check()

    def until(self, tick: int) -> Iterator[None]:
        """Steps once for each item taken, so that the caller can spread the work over frames."""
        # A run that has strayed stays astray, so only the last checksum on the way is taken.
        trusted = max(self.tick // CHECK_EVERY + 1, tick // CHECK_EVERY)
        self.recorder.sums = self.replay.sums[:trusted]
        while self.tick < tick and not self.over:
            self.step()
            self.run.frame.time += DT
            yield

    def close(self) -> None:
        self.run.close()

    def _check_start(self) -> None:
        loaded = self.run.loaded
        if loaded.failures and not self.replay.cut:
            raise ReplayError(str(loaded.failures[0]))
        if self.replay.mode not in loaded.modes:
            raise ReplayError(f"this game has no mode {self.replay.mode!r}")

    def _check(self) -> None:
        replay, ours, tick = self.replay, self.recorder, self.tick
        if ours.cut and not (self.over and replay.cut):
            failures = self.run.failures
            raise self._differs(str(failures[-1]) if failures else ours.cut)
        number, since = divmod(tick, CHECK_EVERY)
        if replay.version == 1:
            self._check_marks()
        elif since == 0 and ours.sums[number] != replay.sums[number]:
            raise self._differs(f"the checksum is {ours.sums[number]}, not {replay.sums[number]}")
        if self.over:
            self._check_end()
        elif self.run.outcome != "running":
            raise self._differs("the run is over, and the recording goes on")

    def _check_marks(self) -> None:
        """Format 1's checksums covered the names of classes, so its kills and hits stand in."""
        replay, ours, tick = self.replay, self.recorder, self.tick
        for name, theirs, found in (
            ("kill", replay.kills, ours.kills),
            ("hit", replay.hits, ours.hits),
        ):
            if (tick in theirs) != (tick in found[-1:]):
                raise self._differs(f"only one of the file and the run has a {name}")

    def _check_end(self) -> None:
        theirs, ours = self.replay, self.recorder.replay()
        claimed, found = asdict(theirs.result), asdict(ours.result)
        if theirs.version > 1 and not theirs.cut and claimed["checksum"] != found["checksum"]:
            raise self._differs(f"the checksum is {found['checksum']}, not {claimed['checksum']}")
        for name in claimed:
            if name != "checksum" and claimed[name] != found[name]:
                raise ReplayError(
                    f"its result was changed: {name} is {claimed[name]} in the file, "
                    f"and {found[name]} in the run"
                )
        if (theirs.kills, theirs.hits) != (ours.kills, ours.hits):
            raise ReplayError("its list of kills or of hits was changed")
        if list(map(_carried, theirs.starts)) != list(map(_carried, ours.starts)):
            raise ReplayError("the record of one of its stages was changed")

    def _differs(self, how: str) -> ReplayError:
        return ReplayError(f"it first differs at tick {self.tick}: {how}")


def _carried(start: Start) -> tuple[object, ...]:
    """What a stage takes over from those before it."""
    return start.stage, start.score, start.ships, start.tally, start.tables, start.dropped


def carry_on(replay: Replay, run: Run) -> Recorder:
    """A recorder for a Raid that is continued, which goes on from the stages before."""
    recorder = Recorder(run)
    if replay.cut:
        raise ReplayError(replay.cut)
    if (replay.rules, replay.mods) != (
        RULES,
        recorder.mods,
    ) or stage_record(run.stage_start) not in replay.stages:
        raise ReplayError("the rules or the mods have changed since it was saved")
    recorder.inherit(replay, replay.tick_of(run.stage_start))
    return recorder


def verify(replay: Replay, given: Sequence[Mod] = ()) -> None:
    """Raises ReplayError unless the inputs give every checksum and the result."""
    playback = Playback(replay, playable(replay, given))
    try:
        while not playback.over:
            playback.step()
    finally:
        playback.close()
