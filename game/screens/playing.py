"""In flight, and the two ways into it: waiting for a first press, and counting down."""

from math import ceil
from typing import TYPE_CHECKING

from components import Destroyed
from game.bindings import MENU, action_of
from game.flight import Flight
from game.screens.screen import Screen
from game.screens.title import fly_stars
from game.screens.widgets import MIDDLE, banner
from resources.palette import WHITE, YELLOW
from systems import Frame

if TYPE_CHECKING:
    from game.shell import Shell

HINT_TIME = 8.0
COUNT_TIME = 0.5


class InFlight(Screen):
    """A screen over a flight."""

    def __init__(self, shell: "Shell", flight: Flight) -> None:
        super().__init__(shell)
        self.flight = flight

    def still(self) -> Frame:
        """The flight as it stands."""
        self.flight.run.draw(0.0)
        return self.flight.run.frame

    def hint(self, frame: Frame, alpha: float = 1.0) -> None:
        if not self.shell.taught and not self.flight.pilot and alpha > 0:
            controls = f"{self.shell.label('left')} / {self.shell.label('right')}"
            banner(frame.hud, f"{controls} TO TURN. EVERY TURN FIRES A SHOT.", 40, WHITE, alpha)


class Playing(InFlight):
    def press(self, control: str) -> None:
        action = action_of(control, self.shell.bindings)
        if action == "pause":
            self.interrupt()
        elif action:
            self.flight.controls.press(control, action, self.flight.clock)

    def release(self, control: str) -> None:
        self.flight.controls.release(control, self.flight.clock)

    def interrupt(self) -> None:
        self.flight.controls.held.clear()
        self.shell.pause(self.flight)

    def show(self, dt: float) -> Frame:
        flight, frame = self.flight, self.flight.run.frame
        flight.advance(dt)
        self.hint(frame, min(1.0, HINT_TIME - flight.clock))
        if frame.happened(Destroyed) and flight.clock > HINT_TIME:
            self.shell.taught = True
        if flight.run.outcome != "running":
            self.shell.finish(flight)
        return frame


class Waiting(InFlight):
    """A run begun from a menu. The press that launches it is not a turn."""

    def press(self, control: str) -> None:
        if action_of(control, MENU) == "back":
            self.shell.title(self.flight.run.start.seed)
        else:
            self.shell.screen = Playing(self.shell, self.flight)

    def show(self, dt: float) -> Frame:
        fly_stars(dt)
        self.flight.run.draw(dt)
        frame = self.flight.run.frame
        key = "KEY" if self.shell.device == "key" else "BUTTON"
        banner(frame.hud, f"PRESS ANY {key} TO LAUNCH", 128, YELLOW)
        self.hint(frame)
        return frame


class Countdown(InFlight):
    left = 3 * COUNT_TIME

    def press(self, control: str) -> None:
        if action_of(control, self.shell.bindings) == "pause":
            self.interrupt()

    def interrupt(self) -> None:
        self.shell.pause(self.flight)

    def show(self, dt: float) -> Frame:
        frame = self.still()
        frame.hud.text(str(ceil(self.left / COUNT_TIME)), MIDDLE, 120, YELLOW, "center", scale=4)
        self.left -= dt
        if self.left <= 0:
            self.shell.screen = Playing(self.shell, self.flight)
        return frame
