"""A Trial's turns against its medals, its pods, its time, its name and its hint."""

from collections.abc import Mapping

import esper

from components import CANVAS_HEIGHT, CANVAS_WIDTH, TICK_RATE, EggPod, Progress, ticks
from resources.font import BOLD, SMALL
from resources.palette import ICE, PODS, SILVER, STEEL, WHITE, YOURS
from systems.frame.frame import Frame
from systems.hud.panel import Panel
from systems.world import the

# The rows lie on the rock round a level of one screen.
TOP, BOTTOM, SIDE = CANVAS_HEIGHT - 9, 2, 4
PODS_X, NAME_WIDTH = 140, 108
HINT_WIDTH = CANVAS_WIDTH - 2 * SIDE
HINT_TICKS = ticks(4)
"""A hint of two lines lies over the level, and goes after this long."""


class TrialHud(esper.Processor):
    def __init__(self, name: str, hint: str, medals: Mapping[str, int]) -> None:
        """`medals` has the most turns for each."""
        self.name, self.hint, self.medals = name, hint, medals
        self.left, self.middle, self.right, self.bottom = Panel(), Panel(), Panel(), Panel()

    def process(self, dt: float) -> None:
        frame, progress = the(Frame), the(Progress)
        hud = frame.hud
        hud.large = frame.comfort.large_text
        self._turns(frame, progress.turns, self.left.update(frame, dt, SIDE, TOP + 5, 120, 2))

        alpha, done = self.middle.update(frame, dt, PODS_X, TOP + 5, 60, 2), progress.pods_destroyed
        hud.sprite("pod_icon", PODS_X + 3.5, TOP + 3.5, alpha=alpha)
        pods = f"{done}/{done + len(esper.get_component(EggPod))}"
        x = PODS_X + 15 + hud.text(pods, PODS_X + 10, TOP, PODS, alpha=alpha, face=BOLD)
        hud.text(f"{progress.ticks / TICK_RATE:.1f}", x, TOP, SILVER, alpha=alpha)

        right = CANVAS_WIDTH - SIDE
        alpha = self.right.update(frame, dt, right - NAME_WIDTH, TOP + 5, NAME_WIDTH, 2)
        face = BOLD if BOLD.width(self.name) <= NAME_WIDTH else SMALL
        name = face.shortened(self.name, NAME_WIDTH)
        hud.text(name, right, TOP, WHITE, "right", alpha=alpha, face=face)
        self._hint(frame, dt, progress.ticks)
        hud.large = False

    def _turns(self, frame: Frame, turns: int, alpha: float) -> None:
        """A medal that is out of reach is struck through."""
        hud = frame.hud
        x = SIDE + hud.text("TURNS", SIDE, TOP, YOURS, alpha=alpha) + 3
        x += max(14, hud.text(str(turns), x, TOP, WHITE, alpha=alpha, face=BOLD)) + 3
        for medal, most in self.medals.items():
            lost = turns > most
            hud.sprite(f"icon_{medal}", x + 3.5, TOP + 3.5, alpha=alpha * (0.35 if lost else 1))
            width = 9 + hud.text(str(most), x + 9, TOP, STEEL if lost else WHITE, alpha=alpha)
            if lost:
                hud.line(x, TOP + 2, x + width, TOP + 2, STEEL, alpha)
            x += width + 4

    def _hint(self, frame: Frame, dt: float, now: int) -> None:
        hud = frame.hud
        face = hud.face if len(hud.face.wrapped(self.hint, HINT_WIDTH)) <= 2 else SMALL
        lines = face.wrapped(self.hint, HINT_WIDTH)[:2]
        if len(lines) > 1 and now > HINT_TICKS:
            return
        width = max(map(face.width, lines), default=0)
        height = max(1, (len(lines) - 1) * face.line_height)
        alpha = self.bottom.update(frame, dt, (CANVAS_WIDTH - width) / 2, 0, width, height)
        alpha = alpha if now else 1.0  # Before the launch it is read, whatever lies under it.
        for row, line in enumerate(reversed(lines)):
            y = BOTTOM + row * face.line_height
            hud.text(line, CANVAS_WIDTH // 2, y, ICE, "center", alpha=alpha, face=face)
