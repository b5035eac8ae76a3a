"""After the Queen: a last moment in her lair, the ending's scene, and then the result."""

from game.input.bindings import MENU, action_of
from game.interface.flight.playing import InFlight
from game.interface.flight.result import SHOWN_AFTER, Result
from game.interface.navigation import Navigator
from game.interface.scenes.ending import EndingScene
from game.interface.widgets import Ui, fill, prompts
from game.interface.widgets.theme import ABOVE_SCENE, SCREEN
from game.progress.session import Session
from game.simulation.tick_driver import TickDriver
from systems import Frame

OUTSIDE = 2.5
"""Seconds from the Queen's death to the scene."""
FADE_OUT = 0.7


class Ending(InFlight):
    def __init__(self, ui: Ui, go: Navigator, session: Session, driver: TickDriver) -> None:
        super().__init__(ui, go, session, driver)
        self.scene = EndingScene()

    def press(self, control: str) -> None:
        chooses = control == "mouse:left" or action_of(control, MENU) in ("confirm", "back")
        if chooses and self.age > OUTSIDE:
            self.command("confirm")

    def command(self, command: str) -> None:
        result = Result(self.ui, self.go, self.session, self.driver)
        result.age = SHOWN_AFTER
        self.ui.go(result)

    def backdrop(self, dt: float) -> Frame:
        frame = self.driver.run.frame
        if self.age < OUTSIDE:
            self.driver.advance(dt)
            fill(self.ui, SCREEN, alpha=max(0.0, 1 - (OUTSIDE - self.age) / FADE_OUT))
        else:
            self.notice_y = ABOVE_SCENE
            self.scene.draw(frame, self.age - OUTSIDE)
        return frame

    def draw(self) -> None:
        if self.age > OUTSIDE:
            prompts(self.ui, {"confirm": "GO ON"}, 316, 1, "right")
        if self.age > OUTSIDE + self.scene.LENGTH:
            self.command("confirm")
