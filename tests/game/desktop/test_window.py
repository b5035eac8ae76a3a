"""These have an X server of their own, since the keyboard's focus cannot be shared."""

import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest


@pytest.fixture
def display(request, monkeypatch):
    size = getattr(request, "param", "1920x1080")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        monkeypatch.setenv("DISPLAY", ":" + server.stdout.readline().strip())
        monkeypatch.delenv("ARCADE_HEADLESS", raising=False)
        yield
        server.terminate()


def test_a_real_window_answers_keys_pad_and_mouse(display):
    tests = Path(__file__).with_name("in_window.py")
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST")}
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", tests]
    done = subprocess.run(command, capture_output=True, text=True, env=env, timeout=240)
    assert done.returncode == 0, done.stdout + done.stderr


WINDOW_SIZE = """
from game.desktop import opening_gl
from tests.game.interface.driver import launch
with opening_gl():
    from game.desktop.window import Window
    window = Window(launch())
print(window.get_framebuffer_size())
"""


@pytest.mark.parametrize("display", ["3840x2160"], indirect=True)
def test_in_software_a_large_screen_gets_a_window_that_is_quick_to_draw(display):
    env = os.environ | {"LIBGL_ALWAYS_SOFTWARE": "1"}
    command, root = [sys.executable, "-c", WINDOW_SIZE], Path(__file__).parents[3]
    printed = subprocess.check_output(command, cwd=root, env=env, text=True, timeout=60)
    assert printed.strip() == "(1280, 720)"


def outcomes(home):
    with closing(sqlite3.connect(home / "scores.db")) as sql:
        return [row[0] for row in sql.execute("SELECT outcome FROM runs")]


def test_the_command_plays_stores_a_crash_at_once_and_a_run_cut_short(display, home):
    command = [sys.executable, "-m", "game", "play", "--seed", "keys", "--window", "320x180"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as game:
        try:
            find = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "Warpbrood"]
            subprocess.run([*find, "windowfocus", "--sync"], check=True, timeout=60)
            deadline = time.monotonic() + 90
            while len(outcomes(home)) < 2 and time.monotonic() < deadline:
                # Turns that come this fast make a crash come soon; after it, one retries.
                subprocess.run(["xdotool", "key", *["Left", "Right"] * 10], check=True)
        finally:
            game.terminate()
        assert (game.wait(30), game.stderr.read()) == (0, "")
    assert outcomes(home)[:2] == ["crashed", "crashed"]
