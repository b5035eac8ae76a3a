"""Shared by all tests. `start_run` comes from game/testing.py, as it does for mod authors."""

import gc
import os
import subprocess
import sys
from textwrap import dedent

import pytest
from hypothesis import settings

from components import DT, Hull, Ship
from game.desktop.offscreen import offscreen_painter
from game.interface.shell import Shell
from game.storage.report import Reporter
from systems import the
from tests.flashes import LIMIT, flashing_share
from tests.systems.helpers import ARENA

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True, scope="module")
def _spare_the_collector():
    """The game collects garbage between runs, and need not look through all that pytest holds."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the player's own folder, or plays on their speakers."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.delenv("PYGLET_AUDIO", raising=False)
    monkeypatch.setenv("WARPBROOD_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def write_mod(tmp_path):
    """Saves source as NAME.py, and gives its path."""

    def write(source, name="trial"):
        path = tmp_path / f"{name}.py"
        path.write_text(dedent(source), encoding="utf-8")
        return path

    return write


@pytest.fixture
def warpbrood(tmp_path):
    """Runs the real command in a process of its own, from a folder outside the checkout."""

    def run(*arguments, **options):
        command = [sys.executable, "-m", "game", *map(str, arguments)]
        options = {"cwd": tmp_path, "timeout": 120} | options
        return subprocess.run(command, capture_output=True, text=True, **options)

    return run


@pytest.fixture(scope="session")
def _shared_painter():
    return offscreen_painter(headless="DISPLAY" not in os.environ)


@pytest.fixture
def painter(_shared_painter):
    """The real painter, in a hidden window."""
    import arcade

    # Another test may have opened a window of its own since.
    ctx = _shared_painter.ctx
    ctx.window.switch_to()
    ctx.activate(ctx)
    arcade.set_window(ctx.window)
    return _shared_painter


@pytest.fixture
def painted_shell(painter):
    """A Shell that paints for real. Call `.title()` or `.play(start)` on it first."""
    shell = Shell([], Reporter())
    shell.painter = painter
    with shell.session.closing:
        yield shell


@pytest.fixture
def film():
    """`film(shell, count, each=None)`: that many frames, with `each(number)` called before each."""

    def frames(shell, count, each=None):
        images = []
        for number in range(count):
            if each:
                each(number)
            shell.show(DT)
            images.append(shell.painter.snapshot(1))
        return images

    return frames


@pytest.fixture
def flash_meter():
    """`flash_meter(images)` fails the test if over a second of frames break WCAG 2.3.1."""

    def check(images):
        share = flashing_share(images)
        assert share < LIMIT, f"over {share:.0%} of a region flashes more than three times a second"
        return share

    return check


@pytest.fixture
def arena(start_run):
    return start_run(ARENA)


@pytest.fixture
def parked(arena):
    """The arena with the ship at rest, for tests that take longer than it would live."""
    the(Ship).speed = 0
    return arena


@pytest.fixture
def hall(start_run):
    """An empty cave, with the ship at rest at its centre, facing east, and a hull of three."""
    trial = start_run(ARENA)
    the(Ship).speed = 0
    the(Hull).points = 3
    return trial


@pytest.fixture
def raid(start_run):
    return start_run(mode="raid", edition=1)
