"""Recorded runs to test with."""

import json
from contextlib import closing

import pytest

from game.mods.mod import mod_at
from game.replay.files import decode, encode
from game.replay.recorder import Recorder
from game.simulation.run import Run
from game.simulation.tick_driver import TickDriver
from game.start import Start
from tests.game.desktop.test_window import display  # noqa: F401
from tests.game.interface.conftest import game, open_game  # noqa: F401

HURRY = """
import esper
from components import Hull, Input, Stage
from systems import the

class Hurry(esper.Processor):
    def process(self, dt):
        stage = the(Stage)
        if stage.ticks == 20 and self.hurried:
            stage.cleared_ticks = 0
        if stage.ticks == 250:
            the(Hull).points = 0

def setup(app):
    app.table["visits"] = app.table.get("visits", 0) + 1
    Hurry.hurried = app.start.stage < 2
    if app.start.mode == "raid":
        app.tune(hull=99)
        app.add_system(Hurry)
"""


def _record(start=None, pilot="expert", mods=(), ticks=400, turns=(), each_tick=None):
    mods = [mod if hasattr(mod, "file") else mod_at(mod) for mod in mods]
    with closing(Run(start or Start("test"), mods)) as run:
        driver = TickDriver(run, pilot, turns)
        driver.recorder = Recorder(run, pilot)
        for _ in range(ticks):
            if run.outcome == "running":
                driver.tick()
                if each_tick:
                    each_tick(driver)
        return decode(encode(driver.recorder.replay()))


@pytest.fixture(scope="session")
def record():
    """Flies a run, and gives its replay as it reads back from a file."""
    return _record


@pytest.fixture(scope="session")
def flown():
    """Twelve seconds of the expert in Classic."""
    return _record(ticks=720)


@pytest.fixture
def hurry(write_mod):
    """A mod under which a Raid's first two stages clear themselves, and the third is fatal."""
    return mod_at(write_mod(HURRY, "hurry"))


@pytest.fixture
def edited():
    """A replay with its JSON changed by a function."""

    def edit(replay, change):
        document = json.loads(encode(replay))
        change(document)
        return decode(json.dumps(document).encode())

    return edit
