"""A run that is opened only to learn what the mods offer: their levels, and their games."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, redirect_stdout

from game.modes import TRAINING
from game.mods.mod import Mod
from game.simulation.run import Run
from game.start import Start
from game.storage.report import Reporter


@contextmanager
def any_run(mods: Sequence[Mod], reporter: Reporter) -> Iterator[Run]:
    """The training's is the quickest to make."""
    with redirect_stdout(sys.stderr), closing(Run(Start("", TRAINING.name), mods)) as run:
        run.loaded.report(reporter)
        yield run
