"""A stand-in for a person: it presses the expert's keys, through the real screens."""

from functools import partial
from typing import NamedTuple

from benchmarks.probes.clock import once
from components import Hull, StageCleared
from components.shop import SELL
from game.interface.shop.view import places
from game.pilot import SKILLS, Pilot
from systems import emit, the
from tests.game.interface.driver import Driver

READING_TIME = 0.7
"""Seconds before each choice at a stop."""


class Shown(NamedTuple):
    milliseconds: float
    where: str
    in_mid_flight: bool
    painted: bool
    sampled: bool
    """Whether it is one of an even sample of all frames, each of which is painted."""


class Player(Driver):
    """It times each frame, with the presses before it. Its own thinking is not timed."""

    def __init__(self, shell, window, one_frame, dt=1 / 60, paint_every=1, paint_all_else=False):
        """One frame in `paint_every` is painted, and perhaps all that are not in mid-flight."""
        super().__init__(shell)
        self.window, self.one_frame, self.dt = window, one_frame, dt
        self.paint_every, self.paint_all_else = paint_every, paint_all_else
        self.frames, self.count, self.pressing = [], 0, 0.0

    def frame(self, dt=None):
        run, before = self.shell.session.run, self.at
        sampled, self.count = self.count % self.paint_every == 0, self.count + 1
        in_mid_flight = before == "Playing" and self.shell.screen.age > 1
        painted = sampled or (self.paint_all_else and not in_mid_flight)
        # As in a minimised window, all else goes on: the rules, frame systems, sound and saving.
        self.window.hidden = not painted
        took, self.pressing = once(partial(self.one_frame, self.dt)) + self.pressing, 0.0
        screens = before if self.at == before else f"{before} to {self.at}"
        where = f"{screens} at {self.shell.screen.age:.2f} s, {run.stage_start.stage_name}"
        self.frames.append(Shown(took, where, in_mid_flight, painted, sampled))

    def wait(self, seconds):
        for _ in range(round(seconds / self.dt)):
            self.frame()

    def tap(self, *controls, pad=None):
        for control in controls:
            self.pressing = once(partial(self.shell.press, control, pad))
            self.shell.release(control, pad)
            self.frame()

    def fly_raid(self, stage_time=300):
        """To its result. The last hit of hull is given back, and a long stage is cut short."""
        run = self.shell.session.run
        pilot, asked_at = Pilot(SKILLS["expert"], run.start.seed), None
        while run.outcome == "running":
            if self.at in ("ShopScreen", "ChoosingChamber"):
                self.wait(READING_TIME)
                self._choose(pilot.take().choice)
            elif self.at == "Playing" and asked_at != run.progress.ticks:
                asked_at, stage = run.progress.ticks, run.stage
                the(Hull).points = max(2, the(Hull).points)
                if stage.ticks >= stage_time * 60 and stage.cleared_ticks is None:
                    stage.cleared_ticks = 0
                    emit(StageCleared())
                if turn := pilot.take().turn:
                    self.do("left" if turn > 0 else "right")
                else:
                    self.frame()
            else:
                self.frame()
        while self.at != "Result":
            self.frame()
        self.wait(2)

    def _choose(self, choice):
        if self.at == "ChoosingChamber":
            self.do("right" if choice else "left")
            while self.at == "ChoosingChamber":
                self.frame()
            return
        while list(places())[self.shell.screen.menu.index] != choice:
            self.do("right")
        self.do("confirm")
        if choice >= SELL:
            self.choose(self.labels[-1])
