"""Score, multiplier, pods, turns, speed and seed, round the edge of the screen."""

import esper

from components import (
    CANVAS_HEIGHT,
    CANVAS_WIDTH,
    Color,
    EggPod,
    Progress,
    Score,
    Ship,
    Tuning,
    ticks,
)
from resources.font import shortened
from resources.palette import CYAN, INK, LIME, ORANGE, RED, SILVER, SLATE, WHITE, YELLOW
from systems.frame.canvas import Canvas
from systems.frame.frame import Frame
from systems.world import the

MARGIN = 5
TOP = CANVAS_HEIGHT - MARGIN - 5
PIPS = 14
SPEED_PER_PIP = 6.0


class Hud(esper.Processor):
    def process(self, dt: float) -> None:
        hud, progress = the(Frame).hud, the(Progress)
        hud.large = the(Frame).comfort.large_text
        _score(hud)
        for _, ship in esper.get_component(Ship):
            _speed(hud, ship.speed)
        right = CANVAS_WIDTH - MARGIN
        hud.text(shortened(f"SEED {progress.seed.upper()}", 110), right, MARGIN, SILVER, "right")
        if progress.par:
            _pods(hud, progress)
            turns = f"TURNS {progress.turns}  PAR {progress.par}"
            hud.text(turns, right, MARGIN + 8 + 2 * hud.large, SILVER, "right")
        hud.large = False


def meter(
    hud: Canvas, x: float, y: float, width: int, share: float, color: Color, height: int = 2
) -> None:
    """A thin bar, filled from the left."""
    hud.rect(x - 1, y - 1, width + 2, height + 2, INK)
    hud.rect(x, y, width, height, SLATE)
    hud.rect(x, y, width * min(1.0, max(0.0, share)), height, color)


def _score(hud: Canvas) -> None:
    score = the(Score)
    width = hud.text(f"{score.points:06}", MARGIN, TOP, WHITE)
    x = MARGIN + max(width, 30) + 6
    hud.text(f"x{score.multiplier}", x, TOP, YELLOW if score.chain_ticks else SILVER)
    if score.chain_ticks:
        share = score.chain_ticks / (ticks(the(Tuning).chain_time) + 1)
        meter(hud, MARGIN, TOP - 5, 46, share, YELLOW)


def _pods(hud: Canvas, progress: Progress) -> None:
    total = progress.pods_destroyed + len(esper.get_component(EggPod))
    x = CANVAS_WIDTH // 2
    width = hud.text(f"PODS {progress.pods_destroyed}/{total}", x + 4, TOP, LIME, "center")
    hud.sprite("pod_icon", x - width // 2 - 2, TOP + 2)


def _speed(hud: Canvas, speed: float) -> None:
    x = MARGIN + hud.text("SPEED", MARGIN, MARGIN, CYAN) + 4
    lit = 1 + (speed - the(Tuning).ship_speed) / SPEED_PER_PIP
    hud.rect(x - 1, MARGIN - 1, PIPS * 4 + 1, 7, INK)
    for pip in range(PIPS):
        color = (CYAN, YELLOW, ORANGE, RED)[pip // 4]
        hud.rect(x + pip * 4, MARGIN, 3, 5, color if pip + 1 <= lit else SLATE)
    hud.text(f"{speed:.0f}", x + PIPS * 4 + 3, MARGIN, WHITE)
