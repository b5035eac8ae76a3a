"""A replay's timeline, and the presses as they come."""

from components import CANVAS_WIDTH, LEFT, RIGHT
from game.interface.widgets import Ui, caption, key_cap, write
from game.interface.widgets.theme import BLACK, BLUE, GOLD, GREY, MIDDLE, PINK, PLAIN, WHITE
from game.replay.format import Replay
from systems import Canvas

LIT_TICKS = 7
ACTION_TICKS = 40
LANE = 20
LANE_TICKS = 3
"""Presses slide towards their keys, a pixel for so many ticks."""


class Timeline:
    """Kills stand on the line, hits cross it and stages cut it, so no mark is a colour alone."""

    def __init__(self, replay: Replay, left: int = 5, width: int = CANVAS_WIDTH - 10) -> None:
        self.replay, self.left, self.width = replay, left, width
        stages = [replay.tick_of(start) for start in replay.starts[1:]]
        self.kills, self.hits, self.stages = (
            set(map(self.x_of, ticks)) for ticks in (replay.kills, replay.hits, stages)
        )

    def x_of(self, tick: int) -> int:
        return self.left + (self.width - 1) * tick // max(1, self.replay.result.ticks)

    def tick_at(self, x: float) -> int:
        return round((x - self.left) / (self.width - 1) * self.replay.result.ticks)

    def draw(self, hud: Canvas, y: int, tick: int, reached: int) -> None:
        """`reached` is how far a seek to `tick` has come."""
        hud.rect(self.left, y, self.width, 2, GREY.mid)
        hud.rect(self.left, y, self.x_of(min(tick, reached)) - self.left, 2, BLUE.bright)
        for x in self.kills:
            hud.rect(x, y + 3, 1, 2, GOLD.bright)
        for x in self.stages:
            hud.rect(x - 1, y, 3, 2, BLACK)
            hud.rect(x, y - 3, 1, 5, PLAIN)
        hud.rect(self.x_of(tick) - 2, y - 3, 5, 8, BLACK)
        hud.rect(self.x_of(tick) - 1, y - 2, 3, 6, WHITE)
        for x in self.hits:
            hud.line(x - 2, y - 1, x + 2, y + 3, PINK.bright)
            hud.line(x - 2, y + 3, x + 2, y - 1, PINK.bright)

    def draw_thin(self, hud: Canvas, tick: int) -> None:
        """Under the HUD, which it leaves in view."""
        hud.rect(0, 0, CANVAS_WIDTH, 3, BLACK, 0.8)
        hud.rect(self.left, 0, self.x_of(tick) - self.left, 1, BLUE.bright)
        for x in self.kills:
            hud.rect(x, 1, 1, 1, GOLD.bright)
        for x in self.hits:
            hud.rect(x - 1, 0, 3, 3, PINK.bright)
        hud.rect(self.x_of(tick), 0, 1, 3, WHITE)

    def draw_presses(self, ui: Ui, y: int, tick: int) -> None:
        presses = self.replay.presses
        span = range(tick - ACTION_TICKS, tick + LANE * LANE_TICKS)
        near = [(at - tick, presses[at]) for at in span if at in presses]
        for side, key in ((LEFT, "LEFT"), (RIGHT, "RIGHT")):
            x = MIDDLE - side * 8
            waits = [wait for wait, pressed in near if pressed.turn == side]
            lit = any(-LIT_TICKS <= wait < 0 for wait in waits)
            key_cap(ui, key, x - 5, y - lit, BLUE if lit else GREY)
            for wait in (wait for wait in waits if wait >= 0):
                fade = 1 - wait / (LANE * LANE_TICKS)
                ui.hud.rect(x - side * (8 + wait // LANE_TICKS), y + 2, 1, 7, BLUE.bright, fade)
        said = [name for wait, pressed in near if wait < 0 for name in pressed.actions]
        if said and not ui.reporter.notices:
            write(ui, caption(said[-1][:30]), MIDDLE, y + 15, BLUE.bright, "center")
