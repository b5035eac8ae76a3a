"""The opening: who you are, and why you cannot stop. Any press skips it."""

from game.interface.navigation import Navigator
from game.interface.scenes.opening import OpeningScene
from game.interface.widgets import Screen, Ui, prompts
from game.interface.widgets.theme import ABOVE_SCENE
from systems import Frame


class Opening(Screen):
    notice_y = ABOVE_SCENE

    def __init__(self, ui: Ui, go: Navigator) -> None:
        super().__init__(ui)
        self.go, self.scene = go, OpeningScene()

    def press(self, control: str) -> None:
        self.command("confirm")

    def command(self, command: str) -> None:
        self.go.title()

    def show(self, dt: float) -> Frame:
        if self.age >= self.scene.LENGTH:
            self.go.title()
            return self.ui.screen.show(dt)
        return super().show(dt)

    def backdrop(self, dt: float) -> Frame:
        self.scene.draw(self.ui.frame, self.age)
        return self.ui.frame

    def draw(self) -> None:
        prompts(self.ui, {"confirm": "SKIP"}, 316, 1, "right")
