"""Work on a second run, a slice in each frame, that leaves the run on the screen as it was."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from time import perf_counter
from types import ModuleType

import esper

from game.mods.importer import install, modules_of
from game.mods.mod import Mod


def work_for(seconds: float, steps: Iterator[None]) -> bool:
    """Take steps for about this long, and at least one. True if there are no more."""
    deadline = perf_counter() + seconds
    return all(perf_counter() < deadline for _ in steps)


class Aside:
    def __init__(self, steps: Generator[None, None, None], mods: Sequence[Mod]) -> None:
        self.steps = steps
        self.mods = mods
        self.modules: list[dict[str, ModuleType]] = [{} for _ in mods]
        self.done = False

    def work(self, seconds: float) -> None:
        if not self.done:
            with self._entered():
                self.done = work_for(seconds, self.steps)

    def swap_modules(self) -> None:
        """Each run executes its mods afresh, and an import inside a system must find its own."""
        theirs = [modules_of(mod) for mod in self.mods]
        for mod, modules in zip(self.mods, self.modules, strict=True):
            install(mod, modules)
        self.modules = theirs

    @contextmanager
    def _entered(self) -> Iterator[None]:
        world = esper.current_world
        self.swap_modules()
        try:
            yield
        finally:
            self.swap_modules()
            esper.switch_world(world)
