"""Records the run that is being flown, and stores its replay when it ends."""

from datetime import UTC, datetime
from pathlib import Path

from msgspec.structs import replace

from game.progress import unstored
from game.replay import files, library
from game.replay.format import Replay, ReplayError
from game.replay.recorder import Recorder
from game.storage.database import Database
from game.storage.report import Reporter
from game.words import sentence


class Recordings:
    def __init__(self, reporter: Reporter, database: Database) -> None:
        self.reporter, self.database = reporter, database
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
            self._store(replay, best)
        return self.name

    def _store(self, replay: Replay, best: bool) -> None:
        unstored.retry(self.database)
        try:
            library.store(replay, self.name, best, self.supersedes)
        except ReplayError as error:
            self.reporter.tell(sentence(f"The replay was not saved{' yet' * best}: {error}"))
            if best:
                unstored.keep(self.database, self.name, replay)

    def _record(self, replay: Replay, path: Path) -> None:
        """`--record FILE`: later runs get a number each."""
        try:
            files.save(library.unused(path) if self.recorded else path, replay)
            self.recorded = True
        except ReplayError as error:
            self.reporter.tell(str(error))
            self.failed = True
