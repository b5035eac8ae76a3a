"""How the run went, and one key to go again."""

from typing import TYPE_CHECKING

import esper
from msgspec.structs import replace

from components import TICK_RATE, EggPod, Hull, Score
from game.bindings import action_of
from game.flight import Flight
from game.names import clock_seed
from game.screens.playing import InFlight
from game.screens.widgets import MIDDLE, panel, prompts
from resources.palette import LIME, RED, SILVER, WHITE, YELLOW
from systems import Canvas, Frame, the
from systems.scoring import GOLD_SHARE

if TYPE_CHECKING:
    from game.shell import Shell

GUARD = {"crashed": 0.17, "won": 1.0}
"""Seconds for which a press is taken for a turn that was already on its way."""
PANEL_AFTER = 0.7
FADE_TIME = 0.25


class Result(InFlight):
    def __init__(self, shell: "Shell", flight: Flight) -> None:
        super().__init__(shell, flight)
        self.points = the(Score).points
        self.pods = flight.run.progress.pods_destroyed
        self.pods_total = self.pods + len(esper.get_component(EggPod))

    def press(self, control: str) -> None:
        if self.flight.since_end < GUARD[self.flight.run.outcome]:
            return
        if action_of(control, self.shell.bindings) in ("left", "right"):
            self.command("retry")
        else:
            super().press(control)

    def command(self, command: str) -> None:
        start = self.flight.run.start
        if command in ("confirm", "retry"):
            self.shell.play(start)
        elif command == "new":
            self.shell.play(replace(start, seed=clock_seed()))
        elif command == "back":
            self.shell.title()

    def show(self, dt: float) -> Frame:
        self.flight.advance(dt)
        frame = self.flight.run.frame
        shown = (self.flight.since_end - PANEL_AFTER) / FADE_TIME
        if shown > 0:
            panel(frame.hud, MIDDLE - 92, 38, 184, 104, min(1.0, shown))
        if shown > 0.6:
            self._words(frame.hud)
        return frame

    def _words(self, hud: Canvas) -> None:
        progress, label = self.flight.run.progress, self.shell.label
        won = progress.outcome == "won"
        hud.text(
            "CAVE CLEARED" if won else "CRASHED" if the(Hull).points <= 0 else "RUN OVER",
            MIDDLE,
            124,
            LIME if won else RED,
            "center",
            2,
        )
        rows = {
            "SCORE": f"{self.points}",
            "PODS": f"{self.pods}/{self.pods_total}",
            "TIME": clock(progress.ticks),
            "TURNS": f"{progress.turns}",
            "PAR": f"{progress.par}",
        }
        centre = MIDDLE + 30 if progress.medal else MIDDLE
        for row, (name, value) in enumerate(rows.items()):
            hud.text(name, centre - 42, 108 - row * 9, SILVER)
            hud.text(value, centre + 42, 108 - row * 9, WHITE if row else YELLOW, "right")
        if medal := progress.medal:
            hud.sprite(f"medal_{medal}", MIDDLE - 52, 98, scale=2)
            hud.text(medal.upper(), MIDDLE - 52, 72, YELLOW, "center")
            goals = {
                "bronze": ("SILVER", progress.par),
                "silver": ("GOLD", int(progress.par * GOLD_SHARE)),
            }
            if medal in goals:
                hud.text(
                    "{} TAKES {} TURNS OR FEWER".format(*goals[medal]), MIDDLE, 58, SILVER, "center"
                )
        pairs = [(label("confirm"), "RETRY"), (label("new"), "NEW CAVE"), (label("back"), "TITLE")]
        prompts(hud, pairs, 44)


def clock(ticks: int) -> str:
    tenths = ticks * 10 // TICK_RATE
    return f"{tenths // 600}:{tenths % 600 / 10:04.1f}"
