"""Shared by all tests. `start_run` comes from game/testing.py, as it does for mod authors."""

import subprocess
import sys
from textwrap import dedent

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the player's own folder."""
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
