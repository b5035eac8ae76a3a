"""What the screens ask of replays: to race, rewind, watch or share one."""

from pathlib import Path
from typing import TYPE_CHECKING

from components import TICK_RATE
from game.interface.screens.replays import ReplayCard
from game.interface.screens.rewinding import Rewinding
from game.interface.screens.watching import Watching
from game.replay import files, library
from game.replay.driver import AFTERMATH
from game.replay.format import Replay, ReplayError
from game.replay.sharing import Sharing
from game.replay.words import printable, sentence

if TYPE_CHECKING:
    from game.interface.shell import Shell

REWIND_SLICE = 0.004
"""Seconds of each frame after a crash that go to a rewind, before anyone has asked for it."""
NOTICE_TIME = 4.0


class ReplayController:
    def __init__(self, shell: "Shell") -> None:
        self.shell = shell
        self.session = shell.session
        self.sharing = Sharing()
        self.watching: Watching | None = None

    def show(self) -> None:
        """After the screen has drawn."""
        session = self.session
        if session.flying:
            session.rivals.draw(session.run)
            if not isinstance(self.shell.screen, Rewinding) and (rewind := session.rewind()):
                rewind.background.work(REWIND_SLICE, session.run)
        for line in self.sharing.news():
            session.reporter.notice(line, NOTICE_TIME)

    def rewind(self) -> None:
        if rewind := self.session.rewind():
            self.shell.sound("rewind")
            self.shell.screen = Rewinding(self.shell, rewind)

    def watch_last(self) -> None:
        if self.session.recordings.ended:
            self.open(self.session.recordings.ended, "")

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
            shell.session.closing.callback(self.stop_watching)
        except ReplayError as error:
            ReplayCard(shell, shell.screen, replay, name, str(error)).open()

    def stop_watching(self) -> None:
        if self.watching:
            self.watching.viewer.close()
            self.watching = None

    def race(self, replay: Replay, name: str) -> None:
        try:
            start = self.session.rivals.challenge(replay, name, self.session.mods)
            self.shell.ready(start, {"drill"} if start.stage else ())
            if start.mode not in self.shell.session.run.loaded.modes:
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
        driver, tick, notice = self.session.driver, 0, self.shell.reporter.notice
        if self.watching:
            viewer = self.watching.viewer
            driver, replay, tick = viewer.driver, viewer.replay, viewer.tick
        elif driver and driver.recorder:
            replay, tick = (
                self.session.recordings.ended or driver.recorder.replay(),
                driver.recorder.ticks,
            )
        if not driver or not tick:
            notice("Fly first, and then this key saves the last ten seconds.", NOTICE_TIME)
            return
        end = tick / TICK_RATE + min(driver.since_end, AFTERMATH)
        if self.sharing.clip(replay, driver.run.mods, end):
            self.shell.sound("shutter")
            early = f" It ends where the recording does: {replay.cut}." if replay.cut else ""
            notice(printable(f"Making a GIF.{early}"), 2.0)
        else:
            notice("The last GIF is still being made.", 2.0)
