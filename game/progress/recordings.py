"""Records the run that is being flown, and stores its replay when it ends."""

from datetime import UTC, datetime
from pathlib import Path

from game.replay import files, library
from game.replay.format import Replay, ReplayError
from game.replay.playback import carry_on
from game.replay.recorder import Recorder
from game.replay.words import sentence
from game.simulation.tick_driver import TickDriver
from game.storage.report import Reporter

NOTICE_TIME = 4.0


class Recordings:
    def __init__(self, reporter: Reporter) -> None:
        self.reporter = reporter
        self.recorder: Recorder | None = None
        self.ended: Replay | None = None
        """The run's replay, once it is stored."""
        self.to_library = False
        """Whether the run is a person's, and belongs in their replays folder."""
        self.record_to: Path | None = None
        self.recorded = False
        self.failed = False

    def begin(self, driver: TickDriver, pilot: str, to_library: bool) -> None:
        if driver.recorder is None:
            driver.recorder = Recorder(driver.run, pilot, datetime.now(UTC))
        self.recorder, self.ended, self.to_library = driver.recorder, None, to_library

    def end(self, best: bool = False) -> str | None:
        """Store the run's replay, once. Gives its name, if it is a person's."""
        recorder = self.recorder
        if not recorder or self.ended or not (recorder.ticks or self.record_to):
            return None
        replay = self.ended = recorder.replay()
        if self.record_to:
            self._record(replay, self.record_to)
        try:
            if self.to_library:
                return library.store(replay, best)
        except ReplayError as error:
            self.reporter.tell(sentence(f"The replay was not saved: {error}"))
        return None

    def dump(self) -> bytes:
        """The recording so far, to save with a Raid."""
        assert self.recorder
        try:
            return files.encode(self.recorder.replay())
        except ReplayError:
            return b""

    def resume(self, driver: TickDriver, recording: bytes) -> None:
        try:
            driver.recorder = carry_on(files.decode(recording), driver.run)
        except ReplayError as error:
            text = sentence(f"This Raid's replay will begin here: {error}")
            self.reporter.notice(text, NOTICE_TIME)

    def _record(self, replay: Replay, path: Path) -> None:
        """`--record FILE`: later runs get a number each."""
        try:
            files.save(library.unused(path) if self.recorded else path, replay)
            self.recorded = True
        except ReplayError as error:
            self.reporter.tell(str(error))
            self.failed = True
