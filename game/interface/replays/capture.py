"""The keys that save a screenshot or a GIF."""

from typing import TYPE_CHECKING

from components import TICK_RATE
from game.interface.replays.controller import ReplayController
from game.interface.widgets import Ui
from game.progress.session import Session
from game.replay.driver import AFTERMATH
from game.replay.sharing import SCREENSHOT_SCALE
from game.words import printable

if TYPE_CHECKING:
    from systems.render.painter import Painter


class Capture:
    def __init__(self, ui: Ui, session: Session, replays: ReplayController) -> None:
        self.ui, self.session, self.replays = ui, session, replays
        self.sharing = replays.sharing

    def report(self) -> None:
        """Say which files have been written since the last frame."""
        for line in self.sharing.news():
            self.ui.notice(line)

    def screenshot(self, painter: "Painter | None") -> None:
        if painter:
            self.ui.sound("shutter")
            self.sharing.screenshot(painter.snapshot(SCREENSHOT_SCALE))

    def clip(self) -> None:
        """The last ten seconds of the replay on the screen, or else of the latest flight."""
        ui, driver, tick = self.ui, self.session.driver, 0
        watching, recordings = self.replays.watching, self.session.recordings
        if watching and not watching.closed:
            viewer = watching.viewer
            driver, replay, tick = viewer.driver, viewer.replay, viewer.tick
        elif recordings.recorder:
            replay = recordings.ended or recordings.recorder.replay()
            tick = recordings.recorder.ticks
        if not driver or not tick:
            ui.notice("Fly first, and then this key saves the last ten seconds.")
            return
        end = tick / TICK_RATE + min(driver.since_end, AFTERMATH)
        if self.sharing.clip(replay, driver.run.mods, end):
            ui.sound("shutter")
            early = f" It ends where the recording does: {replay.cut}." if replay.cut else ""
            ui.notice(printable(f"Making a GIF.{early}"), 2.0)
        else:
            ui.notice("The last GIF is still being made.", 2.0)
