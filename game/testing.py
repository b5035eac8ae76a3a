"""A pytest plugin: its `start_run` fixture starts a run with your mods, for a test to step."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

import pytest

from components import DT, Input
from game.mods.finding import choose_mods
from game.names import clean_seed, plain_name
from game.simulation.run import Run
from game.start import Start, one_ship
from game.storage.settings import Settings

E = TypeVar("E")


class Trial:
    """A run in a test. A mod that fails, fails the test. esper's functions see its world."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self._events = list(run.events)
        self._check()

    def step(
        self, ticks: int = 1, turn: int = 0, action: str | None = None, choice: int | None = None
    ) -> None:
        """Run some ticks. The turn, action or choice is given in the first."""
        pressed = Input(turn, (action,) if action else (), choice)
        for _ in range(ticks):
            self.run.step(pressed)
            self._events += self.run.events
            pressed = Input()
            self._check()

    def draw(self) -> None:
        """Run the frame systems once, with no window."""
        self.run.pass_events_to_frame()
        self.run.draw(DT)
        self.run.frame.finish()
        self._check()

    def events(self, kind: type[E]) -> list[E]:
        """Every event of a type since the run started."""
        return [event for event in self._events if isinstance(event, kind)]

    def module(self, name: str | None = None) -> ModuleType:
        """The module of a mod, by default the last. Each run executes it anew, with new classes."""
        loaded = self.run.loaded
        member = loaded.member(plain_name(name)) if name else loaded.members[-1]
        if member is None:
            raise LookupError(f"this run has no mod {name}")
        return loaded.modules[member][member.mod.module]

    def result(self) -> dict[str, Any]:
        """What `sim --json` prints."""
        return self.run.result()

    def _check(self) -> None:
        for failure in self.run.loaded.failures:
            pytest.fail(f"{failure}\n\n{failure.traceback}", pytrace=False)


@pytest.fixture
def start_run(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[Callable[..., Trial]]:
    """`start_run(*mods, seed="test", settings={}, **start)`, with mods by path or by name."""
    monkeypatch.setenv("WARPBROOD_HOME", str(tmp_path / "home"))
    with ExitStack() as runs:

        def start(
            *mods: str | Path,
            seed: str = "test",
            settings: dict[str, Any] | None = None,
            upgrades: Sequence[str] = (),
            **fields: Any,
        ) -> Trial:
            chosen = choose_mods(Settings(), [str(mod) for mod in mods], only_named=True)
            values = {plain_name(name): value for name, value in (settings or {}).items()}
            fields.setdefault("ships", one_ship(*upgrades))
            run = Run(
                Start(clean_seed(seed), **fields), [replace(mod, settings=values) for mod in chosen]
            )
            return Trial(runs.enter_context(closing(run)))

        yield start
