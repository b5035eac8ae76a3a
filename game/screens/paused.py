"""Pause."""

from functools import partial
from typing import TYPE_CHECKING

from game.bindings import action_of
from game.flight import Flight
from game.screens.playing import Countdown, InFlight
from game.screens.widgets import MIDDLE, Item, Menu, panel
from resources.palette import WHITE
from systems import Frame

if TYPE_CHECKING:
    from game.shell import Shell


class Paused(InFlight):
    idle = True

    def __init__(self, shell: "Shell", flight: Flight) -> None:
        super().__init__(shell, flight)
        self.menu = Menu(
            [
                Item("RESUME", self.resume),
                Item("RESTART", partial(shell.play, flight.run.start)),
                Item("TITLE", shell.title),
                Item("QUIT", shell.quit),
            ]
        )

    def resume(self) -> None:
        self.shell.screen = Countdown(self.shell, self.flight)

    def press(self, control: str) -> None:
        if action_of(control, self.shell.bindings) == "pause":
            self.resume()
        else:
            super().press(control)

    def command(self, command: str) -> None:
        if command == "back":
            self.resume()
        self.menu.command(command)

    def show(self, dt: float) -> Frame:
        frame = self.still()
        panel(frame.hud, MIDDLE - 52, 52, 104, 78)
        frame.hud.text("PAUSED", MIDDLE, 112, WHITE, "center", scale=2)
        self.menu.draw(frame.hud, 96)
        return frame
