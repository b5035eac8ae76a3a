"""Work on a second run, a slice in each frame, that leaves the run on the screen as it was."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from time import perf_counter

import esper

from game.mods.importer import modules_of, set_modules
from game.mods.mod import Mod
from game.simulation.run import Run
from game.simulation.stages.layouts import lay_out_ahead

WAITING_SLICE = 0.125
"""Seconds of each frame for work that the player is waiting for. Each frame adds to the wait."""
AHEAD_SLICE = 0.002
"""The same, for work that nobody is waiting for yet."""


def work_for(seconds: float, steps: Iterator[object]) -> bool:
    """Take steps for about this long, and at least one. True if there are no more."""
    deadline = perf_counter() + seconds
    return all(perf_counter() < deadline for _ in steps)


def bookmark(mods: Sequence[Mod]) -> Callable[[], None]:
    """A function that switches back to the current world, and to its own copy of each mod.

    Each run executes its mods afresh, and an import inside a system must find that run's.
    """
    world, modules = esper.current_world, [modules_of(mod) for mod in mods]

    def restore() -> None:
        for mod, own in zip(mods, modules, strict=True):
            set_modules(mod, own)
        esper.switch_world(world)

    return restore


@contextmanager
def bookmarked(mods: Sequence[Mod]) -> Iterator[None]:
    """Whatever runs are opened inside, the current one is current again afterwards."""
    restore = bookmark(mods)
    try:
        yield
    finally:
        restore()


class BackgroundWork:
    """`steps` runs in a world of its own, which is the current one only during `work`."""

    def __init__(self, steps: Generator[None, None, None], mods: Sequence[Mod]) -> None:
        self.steps = steps
        self.mods = mods
        self.enter: Callable[[], None] = lambda: None
        self.done = False

    def work(self, seconds: float, shown: Run) -> None:
        if self.done:
            return
        restore = bookmark(shown.mods)
        self.enter()
        try:
            self.done = work_for(seconds, self.steps)
        finally:
            self.enter = bookmark(self.mods)
            restore()


class CavesAhead:
    """Lays out the caves that may come next, while a run waits at a stop."""

    def __init__(self, run: Run) -> None:
        hive, seed = run.hive, run.start.seed
        self.steps = lay_out_ahead(hive, run.catalogue, seed) if hive else iter(())

    def work(self) -> None:
        work_for(AHEAD_SLICE, self.steps)
