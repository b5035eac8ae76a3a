"""The title: noise settles into the cave that you will fly, and then a pilot shows how."""

from typing import TYPE_CHECKING

from components import CANVAS_HEIGHT, CANVAS_WIDTH, TILE
from game.interface.screens.main_menu import MainMenu
from game.interface.screens.screen import Screen
from game.interface.screens.sky import fly_stars
from game.interface.screens.widgets import MIDDLE, banner
from game.simulation.tick_driver import TickDriver
from game.start import Start
from resources.palette import GREEN, WHITE, YELLOW
from systems import Canvas, Frame, StarLines

if TYPE_CHECKING:
    from game.interface.shell import Shell

STEP_TIME = 0.4
"""Each step changes the whole screen, so there are fewer than three a second."""
DEMO_AFTER = 20.0
FAR_TILE = 3
"""The cave is seen from further off here, at this many pixels a cell."""


class Title(Screen):
    def __init__(self, shell: "Shell", seed: str, settled: bool = False) -> None:
        super().__init__(shell)
        shell.session.open_run(Start(seed))
        self.time = 0.0
        self.touched_at = 0.0
        self.pointed = shell.pointer.x, shell.pointer.y
        self.demo: TickDriver | None = None
        self.stars = StarLines(brightness=1.5)
        self.menu = MainMenu(shell, self)
        if settled or shell.options.reduced_motion:
            self.time = self.settled_at

    @property
    def settled_at(self) -> float:
        return (len(self.shell.session.run.growth) - 1) * STEP_TIME

    def refresh(self) -> None:
        self.touched_at = self.age
        self.menu.refresh()

    def press(self, control: str) -> None:
        self.time, self.touched_at = max(self.time, self.settled_at), self.age
        if self.demo:
            self.shell.title(self.shell.session.run.start.seed)
        elif self.shell.action(control) == "new":
            self.command("new")
        else:
            super().press(control)

    def command(self, command: str) -> None:
        self.touched_at = self.age
        if command == "back":
            self.menu.index = len(self.menu.items) - 1
        elif command == "new":
            self.shell.sound("menu_confirm")
            self.shell.title()
        self.menu.command(command)

    def show(self, dt: float) -> Frame:
        if self.demo and self.demo.since_end > 2:
            self.shell.title()
            return self.shell.screen.show(dt)
        if self.pointed != (place := (self.shell.pointer.x, self.shell.pointer.y)):
            self.pointed, self.touched_at = place, self.age
        if self.demo is None and self.age - self.touched_at > DEMO_AFTER:
            self.demo = TickDriver(self.shell.session.run, "expert")
        return super().show(dt)

    def backdrop(self, dt: float) -> Frame:
        self.time += dt
        frame = self.shell.session.run.frame
        if self.demo:
            self.demo.advance(dt)
            # The title stands in for the HUD.
            frame.hud.take()
            frame.rumble = 0.0
        else:
            self._cave(frame, dt)
        return frame

    def draw(self, hud: Canvas) -> None:
        hud.sprite("logo", MIDDLE, 163)
        if self.demo:
            banner(hud, "YOU CANNOT STOP. YOU FIRE ONLY WHEN YOU TURN.", 28, WHITE)
            banner(hud, "DEMO: PRESS ANYTHING", 12, YELLOW)
        else:
            self.menu.show(hud)
            self.prompt(hud, self.menu.prompts() | {"new": "NEW CAVE"})

    def _cave(self, frame: Frame, dt: float) -> None:
        run = self.shell.session.run
        rock = run.growth[min(int(self.time / STEP_TIME), len(run.growth) - 1)]
        frame.left = (rock.shape[1] * FAR_TILE - CANVAS_WIDTH) / 2
        frame.bottom = (rock.shape[0] * FAR_TILE - CANVAS_HEIGHT) / 2
        fly_stars(dt)
        self.stars.process(dt)
        grown = min(1.0, self.time - self.settled_at)
        for pod in run.level.pods if grown > 0 else ():
            x, y = (along * FAR_TILE / TILE for along in pod.place)
            frame.lights.glow(x, y, 18, GREEN, grown)
            frame.world.sprite("pod_icon", x, y, alpha=grown)
        if frame.painter:
            frame.painter.backdrop(frame, rock, FAR_TILE)
