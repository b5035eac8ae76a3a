from contextlib import ExitStack, closing
from textwrap import dedent

import pytest
from click.testing import CliRunner

from components import DT, Input, Score
from game.cli import warpbrood
from game.interface.hot_reload import Watcher
from game.interface.shell import Shell
from game.mods.finding import choose_mods
from game.simulation.run import Run
from game.start import Start
from game.storage.report import Reporter
from game.storage.settings import Settings
from systems import the

PRELUDE = "import esper, sys; from components import *; from systems import *"
GOOD = """
    class Count(esper.Processor):
        def process(self, dt):
            the(Score).points += 1

    def setup(app):
        app.add_system(Count)
"""


@pytest.fixture
def mod(tmp_path):
    """Saves a mod whose first line imports every public name, so its own lines count from 2."""

    def write(source, name="trial"):
        path = tmp_path / f"{name}.py"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(PRELUDE + "\n" + dedent(source).lstrip("\n"), encoding="utf-8")
        return path

    return write


@pytest.fixture
def good(mod):
    """A mod that scores a point each tick."""
    return mod(GOOD, "good")


@pytest.fixture
def fly():
    """Like `start_run`, but a mod may fail. Gives the Run, after some ticks."""
    with ExitStack() as runs:

        def start(*paths, ticks=0, draw=False, **fields):
            mods = choose_mods(Settings(), list(map(str, paths)))
            run = runs.enter_context(closing(Run(Start("test", **fields), mods)))
            for _ in range(ticks):
                run.step(Input())
                if draw:
                    run.draw(DT)
                    run.frame.finish()
            return run

        yield start


@pytest.fixture
def cli():
    """The command line, in this process."""
    return lambda *words: CliRunner().invoke(
        warpbrood, list(map(str, words)), catch_exceptions=False
    )


class Desk:
    """A game with --watch and no window. `save` skips the wait for the file system."""

    def __init__(self, write, paths):
        self.write = write
        self.shell = Shell(choose_mods(Settings(), list(map(str, paths))), Reporter())
        self.shell.play(Start("test"))
        self.watcher = Watcher(self.shell)
        self.shell.before_frame.append(self.watcher.poll)

    def frames(self, count):
        for _ in range(count):
            self.shell.show(DT)
        return the(Score).points

    def save(self, source, name="trial"):
        self.watcher.apply({self.write(source, name)})

    @property
    def notices(self):
        return " ".join(self.shell.reporter.notices)

    def close(self):
        self.watcher.close()
        self.shell.session.run.close()


@pytest.fixture
def watching(mod, monkeypatch):
    """Unless it is `live`, no thread watches, so that each save is applied exactly once."""
    with ExitStack() as desks:

        def watch(*paths, live=False):
            if not live:
                monkeypatch.setattr(Watcher, "_watch", lambda *_: None)
            return desks.enter_context(closing(Desk(mod, paths)))

        yield watch
