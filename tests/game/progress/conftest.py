"""Plays through a Session, with no screen."""

from contextlib import ExitStack, closing

import pytest

from game.pilot import SKILLS, Pilot
from game.progress.player import Player
from game.progress.session import Session
from game.simulation.tick_driver import LONGEST_FRAME
from game.start import Start
from game.storage.report import Reporter
from game.storage.settings import Settings
from tests.game.replay.conftest import edited, flown, hurry, record  # noqa: F401


class Sitting(Session):
    """One launch of the game, with what the screens do in each frame."""

    @property
    def notices(self):
        return " ".join(self.reporter.notices)

    def frame(self, dt=1 / 60):
        self.run.enter()
        self.run.frame.hit_stop = 0.0
        self.driver.advance(min(dt, LONGEST_FRAME))
        self.attempt.follow(dt)
        self.run.frame.finish()
        if self.run.outcome != "running":
            self.end()

    def press(self, action):
        self.driver.controls.press("key", action, self.driver.clock)
        self.driver.controls.release("key", self.driver.clock)

    def until(self, done, dt=1 / 60, steer=False):
        pilot = Pilot(SKILLS["expert"], "sitting") if steer else None
        for _ in range(3000):
            if done():
                return
            self.run.enter()
            if pilot and (turn := pilot.take().turn):
                self.press("left" if turn > 0 else "right")
            self.frame(dt)
        raise AssertionError("it never happened")

    def to_tick(self, tick, **how):
        self.until(lambda: self.run.progress.ticks >= tick, **how)

    def crash(self, dt=0.1):
        self.until(lambda: self.run.outcome != "running", dt)

    def choose(self, index=0):
        """The same at each stop, up to the next stage."""
        self.until(lambda: self.driver.waiting)
        for _ in range(2):
            if self.driver.waiting:
                self.driver.choice = index
                self.frame()

    def go_on(self):
        """Continue the latest saved Raid."""
        return self.continue_raid(self.player.raids.saved()[0])


@pytest.fixture
def launch():
    with ExitStack() as sittings:

        def start(mods=()):
            sitting = Sitting(mods, Player(Reporter(), Settings()))
            sitting.open_run(Start("title", "training"), [])
            return sittings.enter_context(closing(sitting))

        yield start
