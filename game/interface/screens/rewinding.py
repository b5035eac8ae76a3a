"""Between the rewind key and the count, for as long as the run takes to fly again."""

from typing import TYPE_CHECKING

from game.interface.screens.screen import Screen
from game.interface.screens.widgets import MIDDLE, panel
from game.replay.rewind import Rewind
from game.replay.words import sentence
from resources.palette import CYAN, YELLOW
from systems import Canvas, Frame
from systems.hud.hud import meter

if TYPE_CHECKING:
    from game.interface.shell import Shell

SLICE = 0.08
"""Seconds of each frame. Nothing moves meanwhile, and the last picture stays up."""
SKIPPED = 0.1, 0.7
"""The time spent here comes off the count: at least, and at most, so many seconds."""


class Rewinding(Screen):
    music = "paused"

    def __init__(self, shell: "Shell", rewind: Rewind) -> None:
        super().__init__(shell)
        self.parent, self.rewind = shell.screen, rewind
        self.unattended = False

    def command(self, command: str) -> None:
        if command == "back":
            self.shell.screen = self.parent

    def interrupt(self) -> None:
        self.unattended = True

    def backdrop(self, dt: float) -> Frame:
        shell, rewind = self.shell, self.rewind
        rewind.background.work(SLICE, shell.session.run)
        if rewind.problem:
            shell.reporter.notice(sentence(f"Cannot rewind: {rewind.problem}"))
            self.command("back")
        elif rewind.background.done:
            self._hand_over()
        return shell.session.run.frame

    def draw(self, hud: Canvas) -> None:
        if self.shell.screen is self:
            panel(hud, MIDDLE - 44, 112, 88, 24)
            hud.text("REWINDING", MIDDLE, 126, YELLOW, "center")
            meter(hud, MIDDLE - 38, 118, 76, self.rewind.share, CYAN)

    def _hand_over(self) -> None:
        shell = self.shell
        shell.fly(shell.session.take_rewind(self.rewind), "count")
        shell.screen.age = min(self.age + SKIPPED[0], SKIPPED[1])
        if self.unattended:
            shell.screen.interrupt()
