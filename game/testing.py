"""A pytest plugin: its `start_run` fixture starts a run with your mods, for a test to step."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

import pytest

import game
from game.scripting.scripted_run import ScriptedRun

Trial = ScriptedRun
"""The name that 0.1.0 gave it, which mods' tests may import."""


@pytest.fixture
def start_run(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> Iterator[Callable[..., ScriptedRun]]:
    """`game.start_run`, with an empty player's folder. The test's end closes its runs."""
    monkeypatch.setenv("WARPBROOD_HOME", str(tmp_path / "home"))
    with ExitStack() as runs:

        def start(*mods: str | Path, record: bool = False, **options: Any) -> ScriptedRun:
            options.setdefault("on_failure", partial(pytest.fail, pytrace=False))
            return runs.enter_context(game.start_run(*mods, record=record, **options))

        yield start
