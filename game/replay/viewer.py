"""A replay being watched: paused, stepped, sped up and sought, a frame at a time."""

from collections.abc import Iterator, Sequence

from components import DT
from game.mods.mod import Mod
from game.replay.background import WAITING_SLICE, work_for
from game.replay.driver import AFTERMATH, ReplayDriver
from game.replay.format import Replay, ReplayError
from game.replay.playback import Playback
from game.simulation.run import Run

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
FIRST_SLICE = 0.04
"""Seconds of a seek's first frame that it may take. Short, for a target that is still moving."""
HOLD = 1.0
"""Seconds for which each choice between stages is shown before it is made."""
JUMP_TIME = 0.35
"""Seconds. A seek changes the whole screen, and three in a second would count as flashing."""


class Viewer:
    def __init__(self, replay: Replay, mods: Sequence[Mod]) -> None:
        self.replay, self.mods = replay, mods
        self.driver = ReplayDriver(Playback(replay, mods), HOLD)
        self.speed: float = 1
        self.paused = False
        self.target: int | None = None
        """The tick that is being sought."""
        self.steps: Iterator[None] | None = None
        self.jump_wait = 0.0
        """Seconds until the picture may jump again."""
        self.jumping = False
        self.step_once = False
        """Whether the next frame is to advance by exactly one tick."""
        self.problem: str | None = None
        """Why the replay cannot be played further."""

    @property
    def run(self) -> Run:
        return self.driver.run

    @property
    def tick(self) -> int:
        return self.driver.playback.tick if self.target is None else self.target

    @property
    def finished(self) -> bool:
        over = self.driver.left or self.driver.since_end > AFTERMATH
        return self.target is None and over

    def change_speed(self, steps: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + steps, 0), len(SPEEDS) - 1)]

    def seek(self, tick: int) -> None:
        tick = min(max(tick, 0), self.replay.result.ticks)
        self.jumping |= abs(tick - self.tick) > 1
        if self.target is None and tick == self.tick + 1:
            self.step_once = not self.problem
        elif tick != self.tick:
            self.target, self.steps = tick, None

    def advance(self, dt: float) -> None:
        """Let some real time pass, and draw unless a seek is under way."""
        self.jump_wait -= dt
        try:
            if self.target is None or self._seek_further(self.target):
                self._play(dt)
        except ReplayError as error:
            self.problem, self.target, self.driver.owed = str(error), None, 0.0

    def close(self) -> None:
        self.run.close()

    def _play(self, dt: float) -> None:
        driver = self.driver
        driver.speed = self.speed
        if self.step_once:
            driver.speed, driver.owed, self.run.frame.hit_stop, dt = 1, 0.0, 0.0, DT
            driver.held = HOLD
        elif self.paused or self.problem:
            dt = 0.0
        self.step_once = False
        driver.advance(dt)

    def _seek_further(self, target: int) -> bool:
        """Do a slice of the seek. True when its picture may be shown."""
        seconds = WAITING_SLICE if self.steps else FIRST_SLICE
        if self.steps is None:
            replay, now = self.replay, self.driver.playback.tick
            ahead = now <= target and replay.start_before(now) is replay.start_before(target)
            if self.problem or not ahead:
                self._start_again(target)
            self.steps = self.driver.playback.until(target)
        if work_for(seconds, self.steps) and not (self.jumping and self.jump_wait > 0):
            self.target, self.driver.owed = None, 0.0
            if self.jumping:
                self.jumping, self.jump_wait = False, JUMP_TIME
        return self.target is None

    def _start_again(self, target: int) -> None:
        old = self.run
        self.driver = ReplayDriver(Playback(self.replay, self.mods, target), HOLD)
        self.problem = None
        self.run.frame.painter, self.run.frame.comfort = old.frame.painter, old.frame.comfort
        old.close()
