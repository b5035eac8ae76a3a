"""The game as a window sees it: presses and time go in, and frames and sound come out."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.audio.speaker import Speaker
from game.input.pad import Pad
from game.interface.announcing import announce, announce_ships
from game.interface.flight.inspector import Inspector
from game.interface.replays.capture import Capture
from game.interface.router import Router
from game.interface.widgets import Screen, Ui, fill
from game.interface.widgets.notices import Notices
from game.interface.widgets.theme import SCREEN
from game.mods.failure import GameError
from game.mods.mod import Mod
from game.progress.player import Player
from game.progress.session import Session
from game.simulation.shaders import show_shaders
from game.simulation.tick_driver import LONGEST_FRAME
from game.storage.report import Reporter
from systems import Frame

if TYPE_CHECKING:
    from systems.render.painter import Painter

SETTLING_TIME = 0.6
"""Seconds in which a screen's widgets have slid into place."""


class Shell:
    """With no painter it runs unseen. Begin with `opening`, `title` or `play`."""

    def __init__(
        self,
        mods: Sequence[Mod],
        reporter: Reporter,
        pilot: str = "none",
        player: Player | None = None,
    ) -> None:
        self.reporter = reporter
        self.player = player or Player(reporter)
        self.options = self.player.options
        self.session = Session(mods, self.player, pilot)
        self.painter: Painter | None = None
        self.speaker = Speaker()
        self.ui = ui = Ui(self.options, self.player.keymap, reporter, self._play_sound)
        ui.taught = bool(self.player.scores.fact("taught"))
        self.router = router = Router(ui, self.session, self._prepare_frame)
        self.opening, self.title, self.play = router.opening, router.title, router.play
        self.ready, self.retry, self.quit = router.ready, router.retry, router.quit
        self.replays = router.replays
        self.capture = Capture(ui, self.session, self.replays)
        self.notices = Notices(ui)
        self.inspector: Inspector | None = None
        self.before_frame: list[Callable[[], None]] = [self.session.write_stores]
        self.hotkeys: dict[str, Callable[[], object]] = {
            "screenshot": lambda: self.capture.screenshot(self.painter),
            "gif": self.capture.clip,
        }
        """Actions that work on every screen."""
        self.rumbles: dict[Pad, float] = {}
        """How hard the window should shake each pad after this frame."""
        self.failed = False
        """Whether a mod, the game or a recording has failed since the launch."""

    @property
    def screen(self) -> Screen:
        return self.ui.screen

    @property
    def quitting(self) -> bool:
        return self.router.quitting

    @property
    def typing(self) -> bool:
        return self.screen.typing

    @property
    def idle(self) -> bool:
        """Whether the next frame would look like the last."""
        screen = self.screen
        settling = screen.age < SETTLING_TIME or self.ui.fade.darkness
        return screen.idle and not (settling or screen.held or self.reporter.notices)

    def press(self, control: str, pad: Pad | None = None) -> None:
        ui = self.ui
        ui.device, ui.pad = control.partition(":")[0], pad or ui.pad
        hotkey = self.hotkeys.get(ui.action(control) or "")
        try:
            if control == "key:f3":
                self.inspector = None if self.inspector else Inspector()
            elif hotkey and not self.typing:
                hotkey()
            elif not (control == "mouse:left" and ui.pointer.click()):
                self.screen.press(control)
        except GameError as error:
            self._abandon(error)

    def release(self, control: str, pad: Pad | None = None) -> None:
        self.screen.release(control, pad)

    def text(self, typed: str) -> None:
        self.screen.text(typed)

    def point(self, x: float, y: float) -> None:
        """The mouse moved to a place on the canvas."""
        self.ui.pointer.move(x, y)

    def interrupt(self) -> None:
        self.screen.interrupt()

    def unplug(self, pad: Pad) -> None:
        """It pauses if the pad was in use, or had a seat in a match."""
        ui = self.ui
        in_use = ui.pad_in_use is not None and ui.pad_in_use.number == pad.number
        if in_use:
            ui.device = "key"
        if self.router.party.unplug(pad) or (in_use and not self.session.run.match):
            self.interrupt()

    def refresh(self) -> None:
        """An option was changed from outside the menus."""
        self.screen.refresh()

    def drop(self, path: Path, *others: Path) -> None:
        """Files or folders were dropped on the window."""
        try:
            self.router.drop(path, *others)
        except GameError as error:
            self._abandon(error)

    def show(self, dt: float) -> None:
        """One frame."""
        ui = self.ui
        ui.real_dt, dt = dt, min(dt, LONGEST_FRAME)
        try:
            for hook in self.before_frame:
                hook()
            self._prepare_frame()
            ui.pointer.forget()
            shown = self.screen
            frame = shown.show(dt)
        except GameError as error:
            self._abandon(error)
            return
        if self.screen is not shown:
            ui.pointer.forget()
        ui.fade.advance(dt)
        if ui.fade.darkness:
            fill(ui, SCREEN, alpha=ui.fade.darkness)
        if self.painter:
            show_shaders(self.session.run, frame, self.painter.mod_passes.compile)
        self._report_news()
        self.notices.show(dt)
        if self.inspector:
            self.inspector.draw(self.session.run, dt)
        self._send_sound(frame)
        self._collect_rumbles(frame)
        frame.finish()

    def close(self) -> None:
        self.session.close()
        self.speaker.close()

    def _prepare_frame(self) -> None:
        self.session.run.enter()
        frame = self.ui.frame = self.session.run.frame
        frame.painter, frame.comfort = self.painter, self.options.comfort
        frame.labels = self.ui.label

    def _report_news(self) -> None:
        run = self.session.run
        self.capture.report()
        if self.session.attempt:
            announce(self.ui, self.session.attempt.unshown)
            announce_ships(self.ui, self.session.attempt.unlocking.unshown)
        run.loaded.report(self.reporter)
        self.failed |= self.session.recordings.failed or bool(run.loaded.failures)
        self.router.mod_errors.update({each.mod: each.brief() for each in run.loaded.failures})

    def _play_sound(self, name: str, pitch: float) -> None:
        self.speaker.play(name, pitch)

    def _send_sound(self, frame: Frame) -> None:
        speaker, music, options = self.speaker, self.screen.music, self.options
        speaker.music_volume, speaker.effects_volume = options.music / 100, options.effects / 100
        speaker.play_frame(frame, "title" if music == "title" else None, paused=music == "paused")

    def _collect_rumbles(self, frame: Frame) -> None:
        ui = self.ui
        if frame.rumble and ui.pad_in_use:
            ui.rumbles[ui.pad_in_use] = frame.rumble
        self.rumbles = ui.rumbles if self.options.rumble else {}
        ui.rumbles, frame.rumble = {}, 0.0

    def _abandon(self, error: GameError) -> None:
        """The game's own code failed in a modded run: say so, and go to the title."""
        self.reporter.game_error(error)
        self.failed = True
        if self.session.attempt:
            self.session.attempt.marks.add("unranked")
        try:
            self.title()
        except GameError:
            self.session.mods = []
            self.title()
