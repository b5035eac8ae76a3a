"""The title: noise settles into the cave that you will fly, and then a pilot shows how."""

from functools import partial
from typing import TYPE_CHECKING

from components import CANVAS_HEIGHT, CANVAS_WIDTH, TILE
from game.flight import Flight
from game.screens.screen import Screen
from game.screens.widgets import MIDDLE, Item, Menu, banner, panel, prompts
from game.start import Start
from resources.font import shortened
from resources.palette import GREEN, INK, SILVER, WHITE
from systems import Frame, StarFlight, StarLines, Wrap

if TYPE_CHECKING:
    from game.shell import Shell

STEP_TIME = 0.4
"""Each step changes the whole screen, so there are fewer than three a second."""
DEMO_AFTER = 12.0
FAR_TILE = 3
"""The cave is seen from further off here, at this many pixels a cell."""


class Title(Screen):
    def __init__(self, shell: "Shell", seed: str, settled: bool = False) -> None:
        super().__init__(shell)
        self.run = shell.open_run(Start(seed))
        self.settled_at = (len(self.run.layout.steps) - 1) * STEP_TIME
        self.time = self.pressed_at = self.settled_at if settled else 0.0
        self.demo: Flight | None = None
        self.stars = StarLines(brightness=1.5)
        items = [
            Item(mode.replace("_", " ").upper(), partial(shell.ready, Start(seed, mode)), text)
            for mode, text in self.run.roster.modes.items()
        ]
        self.menu = Menu(
            [*items, Item("NEW CAVE", shell.title, "Grow another."), Item("QUIT", shell.quit)]
        )

    def press(self, control: str) -> None:
        self.time = self.pressed_at = max(self.time, self.settled_at)
        super().press(control)

    def command(self, command: str) -> None:
        if command == "back":
            self.menu.index = len(self.menu.items) - 1
        elif command == "new":
            self.shell.title()
        self.menu.command(command)

    def show(self, dt: float) -> Frame:
        self.time += dt
        frame = self.run.frame
        if self.demo is None and self.time - self.pressed_at > DEMO_AFTER:
            self.demo = Flight(self.run, "expert")
        if self.demo:
            self.demo.advance(dt)
            # The title stands in for the HUD.
            frame.hud.take()
        else:
            self._cave(frame, dt)
        self._words(frame)
        if self.demo and self.demo.since_end > 2:
            self.shell.title()
        return frame

    def _cave(self, frame: Frame, dt: float) -> None:
        layout = self.run.layout
        rock = layout.steps[min(int(self.time / STEP_TIME), len(layout.steps) - 1)]
        frame.left = (rock.shape[1] * FAR_TILE - CANVAS_WIDTH) / 2
        frame.bottom = (rock.shape[0] * FAR_TILE - CANVAS_HEIGHT) / 2
        fly_stars(dt)
        self.stars.process(dt)
        grown = min(1.0, self.time - self.settled_at)
        for pod in (pod for clutch in layout.clutches for pod in clutch if grown > 0):
            x, y = pod.x * FAR_TILE / TILE, pod.y * FAR_TILE / TILE
            frame.lights.glow(x, y, 18, GREEN, grown)
            frame.world.sprite("pod_icon", x, y, alpha=grown)
        if frame.painter:
            frame.painter.backdrop(frame, rock, FAR_TILE)

    def _words(self, frame: Frame) -> None:
        hud, shell = frame.hud, self.shell
        hud.sprite("logo", MIDDLE, 150)
        banner(hud, "YOU CANNOT STOP. YOU FIRE ONLY WHEN YOU TURN.", 125, WHITE)
        height = min(len(self.menu.items), 5) * 11 + 6
        panel(hud, MIDDLE - 50, 28, 100, height)
        self.menu.draw(hud, 28 + height - 11)
        hud.rect(0, 0, CANVAS_WIDTH, 22, INK, 0.8)
        note = shortened(self.menu.items[self.menu.index].note, 300)
        hud.text(note, MIDDLE, 13, WHITE, "center")
        prompts(hud, [(shell.label("confirm"), "CHOOSE")], 3)
        hud.text(
            shortened(f"SEED {self.run.start.seed.upper()}", 110),
            CANVAS_WIDTH - 4,
            3,
            SILVER,
            "right",
        )
        if self.demo:
            hud.text("DEMO", 4, 3, SILVER)


def fly_stars(dt: float) -> None:
    """Keep the sky moving before a run starts. Stars are no part of its result."""
    StarFlight().process(dt)
    Wrap().process(dt)
