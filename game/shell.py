"""The game outside a run: which screen is up, and the ways from one to another."""

import gc
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from msgspec.structs import replace

from game.attempt import Attempt
from game.flight import LONGEST_FRAME, Flight
from game.input.bindings import MENU, action_of, label
from game.input.script import Turn
from game.mods.failure import GameError
from game.mods.mod import Mod
from game.names import clock_seed
from game.player import Player
from game.replay.deck import Deck
from game.report import Reporter
from game.run import Run
from game.screens.choice import Choice
from game.screens.ending import Ending
from game.screens.inspector import Inspector
from game.screens.paused import Paused
from game.screens.playing import Countdown, Playing, Waiting
from game.screens.pointer import Pointer
from game.screens.result import Result
from game.screens.screen import Screen
from game.screens.title import Title
from game.screens.widgets import notices
from game.start import Start
from game.storage.raids import SavedRaid
from systems.audio.speaker import Speaker

if TYPE_CHECKING:
    from systems.render.painter import Painter

Entry = Literal["now", "wait", "count"]


class Shell:
    """A window feeds it presses and time. Without a painter it does the same, unseen."""

    screen: Screen
    run: Run

    def __init__(
        self,
        mods: Sequence[Mod],
        reporter: Reporter,
        pilot: str = "none",
        player: Player | None = None,
    ) -> None:
        self.mods = list(mods)
        self.reporter = reporter
        self.pilot = pilot
        self.player = player or Player(reporter)
        self.options = self.player.options
        self.painter: Painter | None = None
        self.closing = ExitStack()
        """What must be done before the next run begins, or the game ends."""
        self.attempt: Attempt | None = None
        self.device = "key"
        self.pointer = Pointer()
        self.taught = bool(self.player.scores.fact("taught"))
        """Whether the player has shown that they need no hint."""
        self.inspector: Inspector | None = None
        self.before_frame: list[Callable[[], None]] = []
        self.replays = Deck(self)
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
        training = start.mode == "training"
        if self.pilot == "none" and not turns and self.player.saving:
            start = replace(start, practice=self.options.practice and not training)
        run = self.open_run(start, [] if training else None)
        self.fly(Flight(run, self.pilot, turns), entry, marks)

    def retry(self, seed: str | None = None) -> None:
        """The same run from its beginning, or its like on another seed."""
        start = self.attempt.start if self.attempt else self.run.start
        if seed is not None:
            start = replace(
                start,
                seed=seed,
                mode="classic" if start.mode in ("daily", "training") else start.mode,
            )
        self.play(start, marks=self.attempt.marks & {"drill"} if self.attempt else ())

    def continue_raid(self, raid: SavedRaid) -> None:
        try:
            run = Run(raid.stage, self.mods)
        except ValueError as error:
            self.reporter.notice(f"That Raid cannot be continued: {error}.")
            self.run.enter()
        else:
            flight = Flight(self.adopt(run))
            self.replays.resume(flight, raid.recording)
            self.fly(flight, "wait", raid.marks, raid.id)

    def fly(
        self,
        flight: Flight,
        entry: Entry = "now",
        marks: Iterable[str] = (),
        raid_id: str | None = None,
    ) -> None:
        """Every run in the window begins here. A pilot's or a script's never enters the scores."""
        flight.speed = self.options.game_speed / 100
        if not flight.pilot and not flight.script.turns:
            self.attempt = Attempt(self, flight, marks, raid_id)
            self.closing.callback(self.attempt.end)
        self.replays.begin(flight)
        self.screen = {"now": Playing, "wait": Waiting, "count": Countdown}[entry](self, flight)

    def pause(self, flight: Flight) -> None:
        self.screen = Paused(self, flight)

    def offer(self, flight: Flight) -> None:
        self.screen = Choice(self, flight)

    def finish(self, flight: Flight) -> None:
        if self.attempt:
            self.attempt.end()
        self.replays.end()
        won_raid = flight.run.stage and flight.run.outcome == "won"
        self.screen = (Ending if won_raid else Result)(self, flight)

    def quit(self) -> None:
        self.quitting = True

    def close(self) -> None:
        self.closing.close()
        self.player.close()
        self.speaker.close()

    def open_run(self, start: Start, mods: Sequence[Mod] | None = None) -> Run:
        """A new run, in place of the last."""
        self.closing.close()
        return self.adopt(Run(start, list(self.mods if mods is None else mods)))

    def adopt(self, run: Run) -> Run:
        """Show this run from now on. The last one ends, if it has not yet."""
        self.closing.close()
        self.attempt = None
        # Between two runs there is no cave for the collector to look through.
        self.closing.callback(gc.collect)
        self.run = self.closing.enter_context(closing(run))
        self._prepare_frame()
        self.bind()
        return run

    def bind(self) -> None:
        """Add the actions of the run's mods to the player's bindings."""
        keymap, members = self.player.keymap, self.run.roster.working
        keymap.of_mods = {name: each for member in members for name, each in member.actions.items()}
        keymap.resolve()

    def action(self, control: str) -> str | None:
        return action_of(control, self.player.keymap.bindings)

    def label(self, action: str) -> str:
        """The control for an action or a command on the device used last, or "" if it has none."""
        if self.device == "mouse" and action == "confirm":
            return "CLICK"
        return label(self.player.keymap.bindings.get(action, MENU.get(action, ())), self.device)

    def sound(self, name: str, pitch: float = 1.0) -> None:
        self.speaker.play(name, pitch)

    def drop(self, path: Path) -> None:
        """A file was dropped on the window."""
        try:
            self.replays.drop(path)
        except GameError as error:
            self.abandon(error)

    def press(self, control: str) -> None:
        self.device = control.partition(":")[0]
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
        except GameError as error:
            self.abandon(error)
            return
        self.reporter.review(self.run)
        for failure in self.run.roster.failures:
            self.failed = True
            self.mod_errors[failure.mod] = failure.brief()
        if self.inspector:
            self.inspector.draw(self.run, dt)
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
        if self.attempt:
            self.attempt.marks.add("unranked")
        try:
            self.title()
        except GameError:
            self.mods = []
            self.title()

    def _prepare_frame(self) -> None:
        self.run.enter()
        frame = self.run.frame
        frame.painter, frame.comfort, frame.labels = self.painter, self.options.comfort, self.label
