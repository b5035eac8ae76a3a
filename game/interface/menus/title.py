"""The title: noise settles into the cave that you will fly, and then a pilot shows how."""

from game.interface.menus.main_menu import MainMenu
from game.interface.navigation import Navigator
from game.interface.scenes.title import TitleScene
from game.interface.widgets import Screen, Ui, banner
from game.interface.widgets.theme import BLUE, MIDDLE
from game.progress.session import Session
from game.simulation.tick_driver import TickDriver
from systems import Frame

DEMO_AFTER = 20.0


class Title(Screen):
    notice_y = 47

    def __init__(self, ui: Ui, go: Navigator, session: Session, settled: bool) -> None:
        """It shows the cave of the session's run, which is grown already if it is `settled`."""
        super().__init__(ui)
        self.go, self.session = go, session
        self.touched_at = 0.0
        self.pointed = ui.pointer.place
        self.demo: TickDriver | None = None
        self.run = session.run
        self.scene = TitleScene(self.run.growth, self.run.level.pods)
        self.menu = MainMenu(self, go, session)
        labels = [item.label for item in self.menu.items]
        self.menu.index = labels.index(ui.title_mode) if ui.title_mode in labels else 0
        self.time = self.scene.settled_at if settled else 0.0

    def refresh(self) -> None:
        self.touched_at = self.age
        self.menu.refresh()
        run = self.session.run
        if run is not self.run:
            # A mod has been switched, and may have changed the cave.
            self.run, self.scene = run, TitleScene(run.growth, run.level.pods)

    def press(self, control: str) -> None:
        self.time, self.touched_at = max(self.time, self.scene.settled_at), self.age
        if self.demo:
            self.go.title(self.session.run.start.seed)
        elif self.ui.action(control) == "new":
            self.command("new")
        else:
            super().press(control)

    def command(self, command: str) -> None:
        self.touched_at = self.age
        if command == "back":
            self.menu.select(len(self.menu.items) - 1)
        elif command == "new":
            self.ui.sound("menu_confirm")
            self.go.title()
        self.menu.command(command)

    def show(self, dt: float) -> Frame:
        if self.demo and self.demo.since_end > 2:
            self.go.title()
            return self.ui.screen.show(dt)
        if self.pointed != self.ui.pointer.place:
            self.pointed, self.touched_at = self.ui.pointer.place, self.age
        if self.demo is None and self.age - self.touched_at > DEMO_AFTER:
            self.demo = TickDriver(self.session.run, "expert")
            self.ui.fade.start()
        return super().show(dt)

    def backdrop(self, dt: float) -> Frame:
        self.time += dt
        frame = self.session.run.frame
        if self.demo:
            self.demo.advance(dt)
            # The title stands in for the HUD.
            frame.hud.clear()
            frame.rumble = 0.0
        else:
            self.scene.draw(frame, self.time)
        return frame

    def draw(self) -> None:
        if self.demo:
            self.ui.hud.sprite("logo_small", MIDDLE, 163)
            banner(self.ui, "YOU CANNOT STOP. YOU FIRE ONLY WHEN YOU TURN.", 28)
            banner(self.ui, "DEMO: PRESS ANYTHING", 12, BLUE.bright)
        else:
            self.menu.draw()
            self.ui.title_mode = "" if self.menu.item.group else self.menu.item.label
