"""A replay's timeline, and the presses as they come."""

from components import CANVAS_WIDTH, LEFT, RIGHT, Color
from game.interface.screens.menu import EAST, WEST
from game.interface.screens.widgets import MIDDLE, spoken
from game.replay.format import Replay
from resources.palette import CYAN, INK, LIME, RED, SILVER, SLATE, STEEL, WHITE, YELLOW
from systems import Canvas

MARGIN = 5
WIDTH = CANVAS_WIDTH - 2 * MARGIN
LIT_TICKS = 7
ACTION_TICKS = 40
CHOICE_TICKS = 180
LANE = 20
LANE_TICKS = 3
"""Presses slide towards their keys, a pixel for so many ticks."""


class Timeline:
    """Kills stand on the line, hits cross it and stages cut it, so no mark is a colour alone."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        stages = [replay.tick_of(start) for start in replay.starts[1:]]
        self.kills, self.hits, self.stages = (
            set(map(self.x_of, ticks)) for ticks in (replay.kills, replay.hits, stages)
        )

    def x_of(self, tick: int) -> int:
        return MARGIN + (WIDTH - 1) * tick // max(1, self.replay.result.ticks)

    def tick_at(self, x: float) -> int:
        return round((x - MARGIN) / (WIDTH - 1) * self.replay.result.ticks)

    def draw(self, hud: Canvas, y: int, tick: int, reached: int) -> None:
        """`reached` is how far a seek to `tick` has come."""
        hud.rect(MARGIN, y, WIDTH, 2, SLATE)
        hud.rect(MARGIN, y, self.x_of(min(tick, reached)) - MARGIN, 2, CYAN)
        for x in self.kills:
            hud.rect(x, y + 3, 1, 2, LIME)
        for x in self.stages:
            hud.rect(x - 1, y, 3, 2, INK)
            hud.rect(x, y - 3, 1, 5, SILVER)
        for x in self.hits:
            hud.line(x - 2, y - 1, x + 2, y + 3, RED)
            hud.line(x - 2, y + 3, x + 2, y - 1, RED)
        hud.rect(self.x_of(tick) - 2, y - 3, 5, 8, INK)
        hud.rect(self.x_of(tick) - 1, y - 2, 3, 6, WHITE)

    def draw_thin(self, hud: Canvas, tick: int) -> None:
        """Under the HUD, which it leaves in view."""
        hud.rect(0, 0, CANVAS_WIDTH, 3, INK, 0.8)
        hud.rect(MARGIN, 0, self.x_of(tick) - MARGIN, 1, CYAN)
        for x in self.kills:
            hud.rect(x, 1, 1, 1, LIME)
        for x in self.hits:
            hud.rect(x - 1, 0, 3, 3, RED)
        hud.rect(self.x_of(tick), 0, 1, 3, WHITE)

    def draw_presses(self, hud: Canvas, y: int, tick: int) -> None:
        presses = self.replay.presses
        span = range(tick - ACTION_TICKS, tick + LANE * LANE_TICKS)
        near = [(at - tick, presses[at]) for at in span if at in presses]
        for side, caret in ((LEFT, WEST), (RIGHT, EAST)):
            x = MIDDLE - side * 7
            waits = [wait for wait, pressed in near if pressed.turn == side]
            lit = any(-LIT_TICKS <= wait < 0 for wait in waits)
            _key(hud, x, y, YELLOW if lit else INK)
            hud.sprite("caret", x, y + 5, caret, tint=SLATE if lit else SILVER)
            for wait in (wait for wait in waits if wait >= 0):
                fade = 1 - wait / (LANE * LANE_TICKS)
                hud.rect(x - side * (7 + wait // LANE_TICKS), y + 2, 1, 7, YELLOW, fade)
        said = [name for wait, pressed in near if wait < 0 for name in pressed.actions]
        start = self.replay.start_before(tick)
        began = self.replay.tick_of(start)
        if start.ships[0].upgrades and tick - began < CHOICE_TICKS and began - 1 in presses:
            said.append(f"chose {start.ships[0].upgrades[-1]}")
        if said:
            hud.text(spoken(said[-1][:30]), MIDDLE, y + 14, YELLOW, "center")


def _key(hud: Canvas, x: int, y: int, color: Color) -> None:
    hud.rect(x - 5, y, 11, 11, STEEL)
    hud.rect(x - 4, y + 1, 9, 9, color)
