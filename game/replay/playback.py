"""Plays a replay's inputs into a run, and stops at the first sign that it is another run."""

from collections.abc import Iterator, Sequence

from components import DT
from game.modes import mode_named
from game.mods.mod import Mod
from game.replay.comparison import first_difference, result_difference
from game.replay.format import Replay, ReplayError
from game.replay.mods import differences, mods_for
from game.replay.recorder import Recorder
from game.simulation.run import Run


class OtherRulesError(ReplayError):
    """The replay is of an edition that this game lacks. It can be listed, but not played."""


def check_edition(replay: Replay) -> None:
    editions = [edition.number for edition in mode_named(replay.mode).editions]
    if replay.edition not in editions:
        advice = ": update Warpbrood" if replay.edition > editions[-1] else ""
        raise OtherRulesError(
            f"it was flown under other rules, edition {replay.edition} of {replay.mode}, "
            f"which this game lacks{advice}"
        )


def playable(replay: Replay, given: Sequence[Mod] = ()) -> list[Mod]:
    """The mods to play it with. Raises ReplayError if it cannot be played here."""
    check_edition(replay)
    return mods_for(replay, given)


class Playback:
    """It records the run again as it goes, and compares the two recordings."""

    def __init__(self, replay: Replay, mods: Sequence[Mod], tick: int = 0) -> None:
        """Begins with the stage that `tick` lies in; `until` goes the rest of the way."""
        check_edition(replay)
        self.replay, self.mods = replay, mods
        start = replay.start_before(tick)
        try:
            self.run = Run(start, mods)
        except ValueError as error:
            raise self._refusal(f"one of its stages cannot be flown: {error}") from None
        self.recorder = Recorder(self.run)
        try:
            self._check_start()
            if first := replay.tick_of(start):
                self.run.start = replay.starts[0]
                self.recorder.inherit(replay, first)
            else:
                self._check()
            self._take_stores()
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
        self.recorder.step(*[seat.input_at(self.tick) for seat in self.replay.seats])
        self._check()
        self._take_stores()

    def until(self, tick: int) -> Iterator[None]:
        """Steps once for each item taken, so that the caller can spread the work over frames."""
        while self.tick < tick and not self.over:
            self.step()
            self.run.frame.time += DT
            yield

    def close(self) -> None:
        self.run.close()

    def _take_stores(self) -> None:
        if stores := self.replay.stores_taken.get(self.tick):
            self.recorder.replace_stores(stores)

    def _check_start(self) -> None:
        loaded = self.run.loaded
        if loaded.failures and not self.replay.cut:
            raise self._refusal(str(loaded.failures[0]))
        if self.replay.mode not in loaded.modes:
            raise self._refusal(f"this game has no mode {self.replay.mode!r}")

    def _check(self) -> None:
        if how := first_difference(self.replay, self.recorder):
            raise self._refusal(f"it first differs at tick {self.tick}: {how}")
        if self.over and (how := result_difference(self.replay, self.recorder)):
            explained = differences(self.replay, self.mods)
            raise self._refusal(f"its result {'differs' if explained else 'was changed'}: {how}")

    def _refusal(self, problem: str) -> ReplayError:
        return ReplayError("; ".join([problem, *differences(self.replay, self.mods)]))


def verify(replay: Replay, given: Sequence[Mod] = ()) -> None:
    """Raises ReplayError unless the inputs give all that the replay says they do."""
    playback = Playback(replay, playable(replay, given))
    try:
        while not playback.over:
            playback.step()
    finally:
        playback.close()
