"""What the shell asks of replays: record each run, and race, rewind, watch or share one."""

from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from components import TICK_RATE
from game.flight import Flight
from game.replay import files, library
from game.replay.format import Replay, ReplayError
from game.replay.playback import carry_on
from game.replay.recorder import Recorder
from game.replay.rewind import Rewind
from game.replay.rivals import Rivals
from game.replay.sharing import Sharing
from game.replay.showing import AFTERMATH
from game.replay.words import printable, sentence
from game.screens.replays import ReplayCard
from game.screens.rewinding import Rewinding
from game.screens.watching import Watching

if TYPE_CHECKING:
    from game.shell import Shell

REWIND_SLICE = 0.004
"""Seconds of each frame after a crash that go to a rewind, before anyone has asked for it."""
NOTICE_TIME = 4.0


class Deck:
    def __init__(self, shell: "Shell") -> None:
        self.shell = shell
        self.flight: Flight | None = None
        self.ended: Replay | None = None
        """The flight's replay, once it is stored."""
        self.record_to: Path | None = None
        self.recorded = False
        self.rivals = Rivals(shell)
        self.sharing = Sharing()
        self.rewound: Rewind | None = None
        self.watching: Watching | None = None

    def begin(self, flight: Flight) -> None:
        self.flight, self.ended, self.rewound = flight, None, None
        if flight.recorder is None:
            pilot = self.shell.pilot if flight.pilot else "none"
            flight.recorder = Recorder(flight.run, pilot, datetime.now(UTC))
        self.rivals.join(flight)
        if not self.shell.attempt:
            self.shell.closing.callback(self.end)

    def end(self, best: bool = False) -> str | None:
        """Store the flight's replay, once. Gives its name, if it is a person's."""
        recorder = self.flight and self.flight.recorder
        if not recorder or self.ended or not (recorder.ticks or self.record_to):
            return None
        replay = self.ended = recorder.replay()
        if self.record_to:
            self._record(replay, self.record_to)
        try:
            if self.shell.attempt and self.shell.player.saving:
                return library.store(replay, best)
        except ReplayError as error:
            self.shell.reporter.tell(sentence(f"The replay was not saved: {error}"))
        return None

    def dump(self) -> bytes:
        """The recording so far, to save with a Raid."""
        assert self.flight and self.flight.recorder
        try:
            return files.encode(self.flight.recorder.replay())
        except ReplayError:
            return b""

    def resume(self, flight: Flight, recording: bytes) -> None:
        try:
            flight.recorder = carry_on(files.decode(recording), flight.run)
        except ReplayError as error:
            text = sentence(f"This Raid's replay will begin here: {error}")
            self.shell.reporter.notice(text, NOTICE_TIME)

    def show(self) -> None:
        """After the screen has drawn."""
        shell, flight = self.shell, self.flight
        if flight and flight.run is shell.run:
            self.rivals.draw(flight.run)
            if not isinstance(shell.screen, Rewinding) and (rewind := self._rewind()):
                rewind.aside.work(REWIND_SLICE, shell.run)
        for line in self.sharing.news():
            shell.reporter.notice(line, NOTICE_TIME)

    @property
    def can_rewind(self) -> bool:
        if not (self.flight and self.flight.run is self.shell.run and self.ended):
            return False
        return self.ended.result.outcome == "crashed" and not (self.ended.cut or self.flight.pilot)

    def rewind(self) -> None:
        if rewind := self._rewind():
            self.shell.sound("rewind")
            self.shell.screen = Rewinding(self.shell, rewind)

    def watch_last(self) -> None:
        if self.ended:
            self.open(self.ended, "")

    def watch(self, name: str) -> None:
        """By the name that `end` gave."""
        if path := library.stored(name):
            self.drop(path)
        else:
            self.shell.reporter.notice("That run's replay is gone from the folder.", NOTICE_TIME)

    def drop(self, path: Path) -> None:
        try:
            self.open(files.read(path), library.title_of(path))
        except ReplayError as error:
            self.shell.reporter.notice(sentence(f"{path.name}: {error}"))

    def open(self, replay: Replay, name: str) -> None:
        """Watch it; or if it cannot be played, show what it was."""
        shell = self.shell
        if self.watching:
            self.watching.leave()
        shell.screen.interrupt()
        try:
            shell.screen = self.watching = Watching(shell, replay, name)
            shell.closing.callback(self.stop_watching)
        except ReplayError as error:
            ReplayCard(shell, shell.screen, replay, name, str(error)).open()

    def stop_watching(self) -> None:
        if self.watching:
            self.watching.viewer.close()
            self.watching = None

    def race(self, replay: Replay, name: str) -> None:
        try:
            start = self.rivals.challenge(replay, name)
            self.shell.ready(start, {"drill"} if start.stage else ())
            if start.mode not in self.shell.run.roster.modes:
                raise ReplayError(f"switch on the mod that adds the mode {start.mode}")
        except (ReplayError, ValueError) as error:
            self.shell.title()
            self.shell.reporter.notice(sentence(f"Cannot race it: {error}"))

    def screenshot(self) -> None:
        if painter := self.shell.painter:
            self.shell.sound("shutter")
            self.sharing.screenshot(painter.snapshot(1))

    def clip(self) -> None:
        """The last ten seconds of the replay on the screen, or else of the latest flight."""
        flight, tick, notice = self.flight, 0, self.shell.reporter.notice
        if self.watching:
            viewer = self.watching.viewer
            flight, replay, tick = viewer.showing, viewer.replay, viewer.tick
        elif flight and flight.recorder:
            replay, tick = self.ended or flight.recorder.replay(), flight.recorder.ticks
        if not flight or not tick:
            notice("Fly first, and then this key saves the last ten seconds.", NOTICE_TIME)
            return
        end = tick / TICK_RATE + min(flight.since_end, AFTERMATH)
        if self.sharing.clip(replay, flight.run.mods, end):
            self.shell.sound("shutter")
            early = f" It ends where the recording does: {replay.cut}." if replay.cut else ""
            notice(printable(f"Making a GIF.{early}"), 2.0)
        else:
            notice("The last GIF is still being made.", 2.0)

    def _rewind(self) -> Rewind | None:
        if not self.can_rewind or not self.ended:
            return None
        if self.rewound is None:
            mods = [member.mod for member in self.shell.run.roster.members[1:]]
            self.rewound = Rewind(self.ended, mods)
            self.shell.closing.callback(self.rewound.close)
        return self.rewound

    def _record(self, replay: Replay, path: Path) -> None:
        """`--record FILE`: later runs get a number each."""
        try:
            files.save(library.unused(path) if self.recorded else path, replay)
            self.recorded = True
        except ReplayError as error:
            self.shell.reporter.tell(str(error))
            self.shell.failed = True
