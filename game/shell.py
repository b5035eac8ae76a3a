"""The game outside a run: which screen is up, and the ways from one to another."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING

from game.bindings import FLIGHT, MENU, Bindings, label
from game.flight import LONGEST_FRAME, Flight
from game.inspector import Inspector
from game.mods.failure import GameError
from game.mods.mod import Mod
from game.names import clock_seed
from game.report import Reporter
from game.run import Run
from game.screens.paused import Paused
from game.screens.playing import Playing, Waiting
from game.screens.result import Result
from game.screens.screen import Screen
from game.screens.title import Title
from game.screens.widgets import notices
from game.script import Turn
from game.start import Start

if TYPE_CHECKING:
    from systems.render.painter import Painter


class Shell:
    """A window feeds it presses and time. Without a painter it does the same, unseen."""

    screen: Screen
    run: Run

    def __init__(self, mods: Sequence[Mod], reporter: Reporter, pilot: str = "none") -> None:
        self.mods = list(mods)
        self.reporter = reporter
        self.pilot = pilot
        self.painter: Painter | None = None
        self.closing = ExitStack()
        self.bindings: Bindings = FLIGHT
        self.device = "key"
        self.taught = False
        """Whether the player has seen the hint out, and shot something."""
        self.inspector: Inspector | None = None
        self.before_frame: list[Callable[[], None]] = []
        self.rumble = 0.0
        self.failed = False
        self.quitting = False

    def title(self, seed: str | None = None) -> None:
        self.screen = Title(self, clock_seed() if seed is None else seed, settled=seed is not None)

    def ready(self, start: Start) -> None:
        self.screen = Waiting(self, Flight(self.open_run(start), self.pilot))

    def play(self, start: Start, turns: Iterable[Turn] = ()) -> None:
        self.screen = Playing(self, Flight(self.open_run(start), self.pilot, turns))

    def pause(self, flight: Flight) -> None:
        self.screen = Paused(self, flight)

    def finish(self, flight: Flight) -> None:
        self.screen = Result(self, flight)

    def quit(self) -> None:
        self.quitting = True

    def open_run(self, start: Start) -> Run:
        """A new run, in place of the last."""
        self.closing.close()
        self.run = self.closing.enter_context(closing(Run(start, self.mods)))
        self.bind()
        return self.run

    def bind(self) -> None:
        """Add the actions of the run's mods to the player's bindings."""
        self.bindings = dict(FLIGHT)
        for member in self.run.roster.working:
            self.bindings |= member.actions

    def label(self, action: str) -> str:
        """The control for an action or a command, on the device used last."""
        return label(self.bindings.get(action) or MENU[action], self.device)

    def press(self, control: str) -> None:
        self.device = control.partition(":")[0]
        if control == "key:f3":
            self.inspector = None if self.inspector else Inspector()
            return
        try:
            self.screen.press(control)
        except GameError as error:
            self.abandon(error)

    def show(self, dt: float) -> None:
        """One frame."""
        dt = min(dt, LONGEST_FRAME)
        try:
            for hook in self.before_frame:
                hook()
            self.run.frame.painter = self.painter
            frame = self.screen.show(dt)
        except GameError as error:
            self.abandon(error)
            return
        self.reporter.review(self.run)
        self.failed |= bool(self.run.roster.failures)
        if self.inspector:
            self.inspector.draw(self.run, dt)
        if shown := self.reporter.notices:
            notices(frame.hud, list(shown))
            self.reporter.notices = {text: left - dt for text, left in shown.items() if left > dt}
        self.rumble, frame.rumble = frame.rumble, 0.0
        frame.finish()

    def abandon(self, error: GameError) -> None:
        """The game's own code failed in a modded run: say so, and go to the title."""
        self.reporter.game_error(error)
        self.failed = True
        try:
            self.title()
        except GameError:
            self.mods = []
            self.title()
