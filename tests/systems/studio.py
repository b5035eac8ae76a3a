"""Fixtures for tests that look at painted frames."""

import esper
import numpy as np
import pytest

from components import DT, Ship, Velocity
from systems.frame.comfort import Comfort
from tests.systems.helpers import ARENA


class Studio:
    """A painted run. Pictures are indexed [y, x] from the bottom left, as the canvas is."""

    def __init__(self, start_run, painter):
        self.start_run, self.painter = start_run, painter

    def start(self, *mods, comfort=Comfort(), **start):  # noqa: B008
        """With the ship at rest."""
        self.trial = self.start_run(*mods, **{"seed": "studio"} | start)
        for _, (ship, velocity) in esper.get_components(Ship, Velocity):
            ship.speed = velocity.x = 0
        self.frame = self.trial.run.frame
        self.frame.comfort = comfort
        return self

    def wait(self, ticks):
        """Let time pass, with the frame systems running but nothing painted."""
        self.frame.painter = None
        for _ in range(ticks):
            self.trial.step()
            self.trial.draw()

    def look(self, ticks=0):
        """Let some ticks pass, and paint the last. With none, time stands still."""
        self.wait(ticks - 1)
        run, self.frame.painter = self.trial.run, self.painter
        if ticks:
            self.trial.step()
            run.pass_events_to_frame()
        run.draw(DT if ticks else 0.0)
        self.frame.finish()
        assert not run.loaded.failures
        return np.array(self.painter.snapshot(1), int)[::-1]

    def around(self, picture, x, y, reach=0):
        """The square of a picture that is centred on a place in the cave."""
        x, y = int(x - self.frame.left // 1), int(y - self.frame.bottom // 1)
        return picture[y - reach : y + reach + 1, x - reach : x + reach + 1]


def count(picture, colour):
    return int((picture == colour).all(axis=-1).sum())


def changed(before, after):
    return (before != after).any(axis=-1)


@pytest.fixture
def studio(start_run, painter):
    return Studio(start_run, painter)


@pytest.fixture
def painted(studio):
    """The ship at rest, with nothing else in sight."""
    return studio.start(ARENA)


@pytest.fixture
def without(write_mod):
    """A mod that removes these systems."""

    def mod(*names):
        return write_mod(f"def setup(app): [app.remove_system(n) for n in {names}]", "without")

    return mod


@pytest.fixture
def still(studio, without):
    """Starts the arena with no stars, aim lines or HUD: only what a test adds can change."""

    def start(*mods, also=(), **options):
        hidden = "StarLines", "AimLines", "Trail", "EdgeMarker", "Minimap", "Hud", "Popups", "Jolts"
        return studio.start(ARENA, *mods, without(*hidden, *also), **options)

    return start
