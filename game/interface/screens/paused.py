"""Pause."""

from typing import TYPE_CHECKING

from game.input.bindings import MENU, action_of
from game.interface.screens.how_to_play import HowToPlay
from game.interface.screens.menu import Item, Menu
from game.interface.screens.options import OptionsPage
from game.interface.screens.playing import Countdown, InFlight
from game.interface.screens.widgets import MIDDLE, footer, panel
from game.simulation.tick_driver import TickDriver
from resources.palette import WHITE
from systems import Canvas

if TYPE_CHECKING:
    from game.interface.shell import Shell


class Paused(InFlight):
    idle = True
    music = "paused"

    def __init__(self, shell: "Shell", driver: TickDriver) -> None:
        super().__init__(shell, driver)
        self.menu = Menu(shell, self.items)

    def items(self) -> list[Item]:
        shell, training = self.shell, self.driver.run.start.mode == "training"
        saved = shell.session.attempt and shell.session.attempt.saved
        leaving = "You can continue from this sector's start." if saved else "This ends the run."
        return [
            Item("RESUME", self.resume, "After a short count."),
            Item("RESTART", shell.retry, "The same seed, from the very beginning."),
            Item(
                "OPTIONS", lambda: OptionsPage(shell, self).open(), "Sound, picture and controls."
            ),
            Item(
                "HOW TO PLAY", lambda: HowToPlay(shell, self, False).open(), "The rules, briefly."
            ),
            Item("SKIP TRAINING" if training else "TITLE", shell.title, leaving),
            Item("QUIT", shell.quit, leaving),
        ]

    def resume(self) -> None:
        self.shell.screen = Countdown(self.shell, self.driver)

    def press(self, control: str) -> None:
        steers = action_of(control, MENU) in ("up", "down", "confirm") and control != "pad:start"
        if self.shell.action(control) == "pause" and not steers:
            self.resume()
        else:
            super().press(control)

    def command(self, command: str) -> None:
        if command == "back":
            self.resume()
        self.menu.command(command)

    def draw(self, hud: Canvas) -> None:
        height = 100 if hud.large else 86
        top = 98 + height // 2
        panel(hud, MIDDLE - 54, top - height, 108, height)
        hud.text("PAUSED", MIDDLE, top - 17 - 3 * hud.large, WHITE, "center", scale=2)
        self.menu.draw(hud, MIDDLE - 52, top - 24 - 2 * hud.large, 104, height - 26)
        footer(hud, self.menu.item.note)
        self.prompt(hud, {"confirm": "CHOOSE", "back": "RESUME"})
