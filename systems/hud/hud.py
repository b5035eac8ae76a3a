"""Score, multiplier, pods, turns, speed and seed, round the edge of the screen."""

import esper

from components import CANVAS_HEIGHT, CANVAS_WIDTH, Progress, Score, Ship, Stage, Tuning, ticks
from resources.font import BOLD
from resources.palette import PAYS, PODS, SILVER, SLATE, WHITE, YOURS
from systems.combat.clearance import pods_in_all
from systems.frame.frame import Frame
from systems.hud.meter import meter
from systems.hud.panel import MARGIN, Panel
from systems.world import the

TOP = CANVAS_HEIGHT - MARGIN - BOLD.cap_height
"""The baseline of the top row."""
RIGHT = CANVAS_WIDTH - MARGIN
CHAIN_WIDTH = 46
PIPS = 10
PIP_SPACING = 5
SPEED_PER_PIP = 7.0
FAST_PIPS = 7
"""Pips after these are white."""
SEED_WIDTH = 116


class Hud(esper.Processor):
    counts_pods = True

    def __init__(self) -> None:
        self.score, self.pods, self.speed, self.seed = Panel(), Panel(), Panel(), Panel()

    def process(self, dt: float) -> None:
        frame = the(Frame)
        frame.hud.large = frame.comfort.large_text
        self._score(frame, dt)
        self._speed(frame, dt)
        self._seed_and_turns(frame, dt)
        if self.counts_pods and pods_in_all() and not esper.get_component(Stage):
            self._pods(frame, dt)
        frame.hud.large = False

    def _score(self, frame: Frame, dt: float) -> None:
        hud, score = frame.hud, the(Score)
        alpha = self.score.update(frame, dt, MARGIN, TOP - 5, 70, 12)
        hud.sprite("score_icon", MARGIN + 3.5, TOP + 3.5, alpha=alpha)
        x = MARGIN + 10
        x += hud.text(f"{score.points:,}", x, TOP, PAYS, alpha=alpha, face=BOLD) + 4
        if score.chain_ticks:
            hud.text(f"x{score.multiplier}", x, TOP, WHITE, alpha=alpha, face=BOLD)
            share = score.chain_ticks / (ticks(the(Tuning).chain_time) + 1)
            meter(hud, MARGIN, TOP - 5, CHAIN_WIDTH, share, PAYS, alpha=alpha)

    def _pods(self, frame: Frame, dt: float) -> None:
        text = f"{the(Progress).pods_destroyed}/{pods_in_all()}"
        width = BOLD.width(text) + 10
        x = (CANVAS_WIDTH - width) // 2
        alpha = self.pods.update(frame, dt, x, TOP, width, BOLD.cap_height)
        frame.hud.sprite("pod_icon", x + 3.5, TOP + 3.5, alpha=alpha)
        frame.hud.text(text, x + 10, TOP, PODS, alpha=alpha, face=BOLD)

    def _speed(self, frame: Frame, dt: float) -> None:
        hud, speed = frame.hud, the(Ship).speed
        alpha = self.speed.update(frame, dt, MARGIN, MARGIN, 106, hud.face.cap_height)
        x = MARGIN + hud.text("SPEED", MARGIN, MARGIN, YOURS, alpha=alpha) + 5
        lit = 1 + (speed - the(Tuning).ship_speed) / SPEED_PER_PIP
        for pip in range(PIPS):
            color = SLATE if pip + 1 > lit else YOURS if pip < FAST_PIPS else WHITE
            hud.sprite("speed_pip", x + pip * PIP_SPACING, MARGIN + 2.5, tint=color, alpha=alpha)
        hud.text(f"{speed:.0f}", x + PIPS * PIP_SPACING, MARGIN, WHITE, alpha=alpha)

    def _seed_and_turns(self, frame: Frame, dt: float) -> None:
        hud, progress = frame.hud, the(Progress)
        lines = [hud.face.shortened(f"SEED {progress.seed.upper()}", SEED_WIDTH)]
        if progress.par:
            lines.append(f"TURNS {progress.turns}  PAR {progress.par}")
        width, spacing = max(map(hud.face.width, lines)), hud.face.cap_height + 3
        alpha = self.seed.update(frame, dt, RIGHT - width, MARGIN, width, len(lines) * spacing)
        for row, line in enumerate(lines):
            hud.text(line, RIGHT, MARGIN + row * spacing, SILVER, "right", alpha=alpha)
