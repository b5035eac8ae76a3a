import numpy as np
import pytest

from components import DT, Ship
from game.mods.mod import mod_at
from game.start import Start
from systems import the
from tests.systems.helpers import ARENA


class Studio:
    """A painted run. Pictures are indexed [y, x] from the bottom left, as the canvas is."""

    def __init__(self, shell):
        self.shell = shell
        shell.taught = True

    def start(self, *mods):
        self.shell.session.mods = [mod_at(path) for path in mods]
        self.shell.play(Start("studio"))
        the(Ship).speed = 0
        self.frame = self.shell.session.run.frame
        return self

    def look(self, frames=0):
        """Let some frames pass, and give the last. With none, time stands still."""
        for dt in [DT] * frames or [0.0]:
            self.shell.show(dt)
        assert not self.shell.failed
        return np.array(self.shell.painter.snapshot(1), int)[::-1]

    def around(self, picture, x, y, reach=0):
        """The square of a picture that is centred on a place in the cave."""
        x, y = int(x - self.frame.left), int(y - self.frame.bottom)
        return picture[y - reach : y + reach + 1, x - reach : x + reach + 1]


@pytest.fixture
def studio(painted_shell):
    return Studio(painted_shell)


@pytest.fixture
def arena(studio):
    """The ship at rest, with nothing else in sight."""
    return studio.start(ARENA)


@pytest.fixture
def without(write_mod):
    """A mod that removes these systems."""

    def mod(*names):
        return write_mod(f"def setup(app): [app.remove_system(n) for n in {names}]", "without")

    return mod
