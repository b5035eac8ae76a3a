"""Flies a scene in a run of its own, and paints it under a hole in the menu."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import esper

from components import TILE, Crashing, ticks
from game.interface.demos.scene import Scene
from game.interface.widgets import Box, Ui, fill
from game.interface.widgets.motion import Fade
from game.interface.widgets.theme import SCREEN
from game.mods.app import App
from game.mods.failure import GameError
from game.mods.mod import Mod
from game.progress.session import Session
from game.replay.background import bookmark
from game.simulation.run import Run
from game.simulation.tick_driver import TickDriver
from resources.caves.fields import Grid
from systems import Frame, the
from systems.frame.drawing import Drawing, Painting
from systems.frame.figure import Figure

DIP = 0.2
"""Seconds of darkening at each end of a scene."""


class Demo:
    """A screen calls `show` before it draws, and leaves `window` uncovered."""

    def __init__(self, ui: Ui, session: Session, window: Box) -> None:
        self.ui, self.session, self.window = ui, session, window
        self.fade = Fade()
        """From one scene to the next. However fast they are changed, nothing flashes."""
        self.make: Callable[[], Scene] | None = None
        self.driver: SceneDriver | None = None
        self.enter: Callable[[], None] = lambda: None

    def change(self, make: Callable[[], Scene] | None) -> None:
        """The scene is made only once the fade lets it show."""
        self.close()
        self.make = make
        self.fade.start()

    def show(self, dt: float) -> None:
        self.fade.advance(dt)
        light = 0.0
        if (make := self.make) and self.fade.light and self.ui.fade.light:
            try:
                with self._own_world():
                    light = self._fly(make, dt)
            # A mod's row may not work outside its own stage. Its words are still worth reading.
            except (GameError, ValueError):
                if not self._mods:
                    raise
                self.change(None)
        fill(self.ui, self.window, alpha=1 - min(light, self.fade.light))

    def close(self) -> None:
        if self.driver:
            self.driver.run.close()
        self.driver, self.enter = None, lambda: None

    def _fly(self, make: Callable[[], Scene], dt: float) -> float:
        """Returns how bright it is."""
        ui, still = self.ui, self.ui.options.reduced_motion
        if self.driver and self.driver.run.frame.time >= self.driver.scene.seconds:
            self.close()
        if not self.driver:
            self.driver = SceneDriver(make(), self._mods, self.window)
            self.session.closing.callback(self.close)
            for _ in range(ticks(self.driver.scene.still_at) if still else 0):
                self.driver.tick()
        scene, frame = self.driver.scene, self.driver.run.frame
        frame.painter = UnderMenu(ui.frame.painter) if ui.frame.painter else None
        frame.comfort = ui.frame.comfort
        self.driver.advance(0.0 if still else dt)
        frame.finish()
        return 1.0 if still else max(0.0, min(frame.time, scene.seconds - frame.time) / DIP)

    @property
    def _mods(self) -> list[Mod]:
        return [member.mod for member in self.session.run.loaded.working_mod_members]

    @contextmanager
    def _own_world(self) -> Iterator[None]:
        restore = bookmark(self._mods)
        self.enter()
        try:
            yield
        finally:
            if self.driver:
                self.enter = bookmark(self._mods)
            restore()


class SceneDriver(TickDriver):
    def __init__(self, scene: Scene, mods: Sequence[Mod], window: Box) -> None:
        super().__init__(run := Run(scene.start, mods))
        self.scene = scene
        try:
            app = App(run.loaded.base, run.start)
            for name in scene.leaves_out:
                app.remove_system(name)
            app.add_system(WindowCamera(scene, window), after="Camera", phase="frame")
            app.on(Crashing, Crashing.cancel)
            run.loaded.arrange()
            run.guard.connect_listeners()
            scene.begin(run)
        except BaseException:
            run.close()
            raise

    def tick(self) -> None:
        self.run.step(self.scene.take(self.run.progress.ticks))


class WindowCamera(esper.Processor):
    """It keeps to whole pixels, and never shakes."""

    def __init__(self, scene: Scene, window: Box) -> None:
        self.scene, self.window = scene, window

    def process(self, dt: float) -> None:
        frame = the(Frame)
        focus = self.scene.focus(frame, dt)
        frame.left = round(focus.real) - self.window.middle_x
        frame.bottom = round(focus.imag) - self.window.middle_y


class UnderMenu:
    """Paints the world alone, ships included: the HUD's canvas belongs to the menu."""

    def __init__(self, painter: Painting) -> None:
        self.painter = painter

    def sky(self, frame: Drawing) -> None:
        self.painter.sky(frame)

    def backdrop(self, frame: Drawing, rock: Grid, tile: int = TILE) -> None:
        self.painter.backdrop(frame, rock, tile)

    def sprites(
        self, frame: Drawing, shots: list[Figure], things: list[Figure], ships: list[Figure]
    ) -> None:
        self.painter.sprites(frame, shots, things + ships, [])

    def overlay(self, frame: Drawing) -> None:
        frame.hud.clear()
        self.painter.overlay(frame)


def around(window: Box) -> list[Box]:
    """The rest of the screen."""
    return [
        SCREEN._replace(height=window.y),
        Box(0, window.top, SCREEN.width, SCREEN.top - window.top),
        Box(0, window.y, window.x, window.height),
        Box(window.right, window.y, SCREEN.right - window.right, window.height),
    ]
