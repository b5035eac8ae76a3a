"""The game outside a run: which screen is up, and the ways from one to another."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from game.input.bindings import MENU, action_of, label
from game.input.pad import Pad
from game.input.script import Turn
from game.interface.replay_controller import ReplayController
from game.interface.screens.choice import Choice
from game.interface.screens.ending import Ending
from game.interface.screens.inspector import Inspector
from game.interface.screens.paused import Paused
from game.interface.screens.playing import Countdown, Playing, Waiting
from game.interface.screens.pointer import Pointer
from game.interface.screens.result import Result
from game.interface.screens.screen import Screen
from game.interface.screens.title import Title
from game.interface.screens.widgets import notices
from game.mods.failure import GameError
from game.mods.mod import Mod
from game.names import clock_seed
from game.progress.player import Player
from game.progress.raids import SavedRaid
from game.progress.session import Session
from game.simulation.tick_driver import LONGEST_FRAME, TickDriver
from game.start import Start
from game.storage.report import Reporter
from systems.audio.speaker import Speaker

if TYPE_CHECKING:
    from systems.render.painter import Painter

Entry = Literal["now", "wait", "count"]


class Shell:
    """A window feeds it presses and time. Without a painter it does the same, unseen."""

    screen: Screen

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
        self.painter: Painter | None = None
        self.session = Session(mods, self.player, pilot)
        self.device = "key"
        self.pad: Pad | None = None
        """The gamepad that was used last."""
        self.pointer = Pointer()
        self.taught = bool(self.player.scores.fact("taught"))
        """Whether the player has shown that they need no hint."""
        self.inspector: Inspector | None = None
        self.before_frame: list[Callable[[], None]] = []
        self.replays = ReplayController(self)
        self.hotkeys: dict[str, Callable[[], object]] = {
            "screenshot": self.replays.screenshot,
            "gif": self.replays.clip,
        }
        """Actions that work on every screen."""
        self.copy: Callable[[str], object] = print
        """Puts text on the clipboard."""
        self.mod_errors: dict[str, str] = {}
        self.speaker = Speaker()
        self.rumble = 0.0
        self.failed = False
        self.quitting = False

    def title(self, seed: str | None = None) -> None:
        self.screen = Title(self, clock_seed() if seed is None else seed, settled=seed is not None)

    def ready(self, start: Start, marks: Iterable[str] = ()) -> None:
        """Begin a run that waits for a first press."""
        self.play(start, marks=marks, entry="wait")

    def play(
        self,
        start: Start,
        turns: Sequence[Turn] = (),
        marks: Iterable[str] = (),
        entry: Entry = "now",
    ) -> None:
        self.fly(self.session.start(start, turns, marks), entry)

    def retry(self, seed: str | None = None) -> None:
        self.fly(self.session.retry(seed))

    def continue_raid(self, raid: SavedRaid) -> None:
        if driver := self.session.continue_raid(raid):
            self.fly(driver, "wait")

    def fly(self, driver: TickDriver, entry: Entry = "now") -> None:
        self._prepare_frame()
        self.screen = {"now": Playing, "wait": Waiting, "count": Countdown}[entry](self, driver)

    def pause(self, driver: TickDriver) -> None:
        self.screen = Paused(self, driver)

    def offer(self, driver: TickDriver) -> None:
        self.screen = Choice(self, driver)

    def finish(self, driver: TickDriver) -> None:
        self.session.end()
        won_raid = driver.run.stage and driver.run.outcome == "won"
        self.screen = (Ending if won_raid else Result)(self, driver)

    def quit(self) -> None:
        self.quitting = True

    def close(self) -> None:
        self.session.close()
        self.speaker.close()

    def action(self, control: str) -> str | None:
        return action_of(control, self.player.keymap.bindings)

    def label(self, action: str) -> str:
        """The control for an action or a command on the device used last, or "" if it has none."""
        if self.device == "mouse" and action == "confirm":
            return "CLICK"
        controls = self.player.keymap.bindings.get(action, MENU.get(action, ()))
        return label(controls, self.device, self.pad)

    def sound(self, name: str, pitch: float = 1.0) -> None:
        self.speaker.play(name, pitch)

    def drop(self, path: Path) -> None:
        """A file was dropped on the window."""
        try:
            self.replays.drop(path)
        except GameError as error:
            self.abandon(error)

    @property
    def typing(self) -> bool:
        return self.screen.typing

    @property
    def idle(self) -> bool:
        return self.screen.idle and not (self.screen.held or self.reporter.notices)

    def release(self, control: str, pad: Pad | None = None) -> None:
        self.pad = pad or self.pad
        self.screen.release(control)

    def text(self, typed: str) -> None:
        self.screen.text(typed)

    def point(self, x: float, y: float) -> None:
        self.pointer.move(self.screen, x, y)

    def interrupt(self) -> None:
        self.screen.interrupt()

    def refresh(self) -> None:
        self.screen.refresh()

    def press(self, control: str, pad: Pad | None = None) -> None:
        self.device, self.pad = control.partition(":")[0], pad or self.pad
        hotkey = self.hotkeys.get(self.action(control) or "")
        try:
            if control == "key:f3":
                self.inspector = None if self.inspector else Inspector()
            elif hotkey and not self.screen.typing:
                hotkey()
            elif not (control == "mouse:left" and self.pointer.click(self.screen)):
                self.screen.press(control)
        except GameError as error:
            self.abandon(error)

    def show(self, dt: float) -> None:
        """One frame."""
        dt = min(dt, LONGEST_FRAME)
        try:
            for hook in self.before_frame:
                hook()
            self._prepare_frame()
            self.pointer.forget(self.screen)
            frame = self.screen.show(dt)
            self.replays.show()
            self.failed |= self.session.recordings.failed
        except GameError as error:
            self.abandon(error)
            return
        self.session.run.loaded.report(self.reporter)
        for failure in self.session.run.loaded.failures:
            self.failed = True
            self.mod_errors[failure.mod] = failure.brief()
        if self.inspector:
            self.inspector.draw(self.session.run, dt)
        if shown := self.reporter.notices:
            frame.hud.large = self.options.large_text
            notices(frame.hud, list(shown))
            self.reporter.notices = {text: left - dt for text, left in shown.items() if left > dt}
        speaker, music, options = self.speaker, self.screen.music, self.options
        speaker.music_volume, speaker.effects_volume = options.music / 100, options.effects / 100
        speaker.hear(frame, "title" if music == "title" else None, paused=music == "paused")
        self.rumble, frame.rumble = frame.rumble * self.options.rumble, 0.0
        frame.finish()

    def abandon(self, error: GameError) -> None:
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

    def _prepare_frame(self) -> None:
        self.session.run.enter()
        frame = self.session.run.frame
        frame.painter, frame.comfort, frame.labels = self.painter, self.options.comfort, self.label
