"""Records the run that is being flown, and stores its replay when it ends."""

from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.replay import files, library
from game.replay.format import Replay, ReplayError
from game.replay.recorder import Recorder
from game.replay.words import sentence
from game.storage.report import Reporter


class Unstored(NamedTuple):
    """The arguments of `library.store`."""

    replay: Replay
    name: str
    best: bool
    supersedes: str


class Recordings:
    def __init__(self, reporter: Reporter) -> None:
        self.reporter = reporter
        self.recorder: Recorder | None = None
        self.first_tick = 0
        """The run's tick when this flight began."""
        self.ended: Replay | None = None
        """The run's replay, once the run has ended."""
        self.name = ""
        """Its name in the replays folder, if it goes there."""
        self.to_library = False
        """Whether the run is a person's, and belongs in their replays folder."""
        self.supersedes = ""
        """The name of a replay that holds an earlier part of this run."""
        self.unstored: list[Unstored] = []
        self.record_to: Path | None = None
        self.recorded = False
        self.failed = False

    def begin(self, recorder: Recorder, to_library: bool) -> None:
        self.recorder, self.first_tick = recorder, recorder.run.progress.ticks
        self.ended, self.name, self.supersedes = None, "", ""
        self.to_library = to_library

    def end(self, best: bool = False, pace: float = 1.0) -> str:
        """Store the run's replay, once, if a tick was flown. Gives its name, or "" for none.

        `pace` is the share of its speed at which the machine ran it.
        """
        recorder = self.recorder
        if not recorder or self.ended or recorder.run.progress.ticks == self.first_tick:
            return self.name
        replay = recorder.replay()
        assists = replace(replay.assists, speed=replay.assists.speed * pace)
        replay = self.ended = replace(replay, assists=assists)
        if self.record_to:
            self._record(replay, self.record_to)
        if self.to_library:
            self.name = library.new_name(replay, datetime.now(UTC))
            self.unstored.append(Unstored(replay, self.name, best, self.supersedes))
            self.store()
        return self.name

    def store(self) -> None:
        """Write each replay that is not yet written. One that fails waits for the next call."""
        for each in list(self.unstored):
            try:
                library.store(*each)
                self.unstored.remove(each)
            except ReplayError as error:
                self.reporter.tell(sentence(f"The replay was not saved: {error}"))

    def _record(self, replay: Replay, path: Path) -> None:
        """`--record FILE`: later runs get a number each."""
        try:
            files.save(library.unused(path) if self.recorded else path, replay)
            self.recorded = True
        except ReplayError as error:
            self.reporter.tell(str(error))
            self.failed = True
