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
        yield server
        server.terminate()


IN_WINDOW = sorted(Path(__file__).with_name("in_window").glob("*.py"))


@pytest.mark.parametrize(
    "tests", [path for path in IN_WINDOW if path.stem != "conftest"], ids=lambda path: path.stem
)
def test_in_a_real_window(display, tests):
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST")}
    env["LC_ALL"] = "C.UTF-8"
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


LOSING_THE_SERVER = """
import os, signal, sys
from game.cli import main
from game.interface.shell import Shell

def show(shell, dt, show=Shell.show, server=int(sys.argv.pop(1))):
    show(shell, dt)
    shell.press("key:left")
    if shell.session.run.progress.ticks > 5 and not hasattr(shell, "logged_out"):
        shell.logged_out = os.kill(server, signal.SIGTERM)

Shell.show = show
main()
"""


def test_logging_out_stores_the_run_even_if_the_x_server_goes_first(display, home):
    command = [sys.executable, "-c", LOSING_THE_SERVER, str(display.pid), "play"]
    subprocess.run([*command, "--seed=keys", "--window=320x180"], capture_output=True, timeout=60)
    assert len(outcomes(home)) == 1
    assert "crashed" not in outcomes(home)


FAILING_IN_A_CALLBACK = """
import ctypes, sys
from game.cli import main
from game.desktop import opening_gl
from game.interface.shell import Shell
with opening_gl():
    from game.desktop.backends.x11 import X11

def serve_event(backend, timeout):
    "As on Windows and macOS, where the system calls pyglet, which calls the game."
    callback = ctypes.CFUNCTYPE(None)
    callback(lambda: {}["pyglet's own"])()
    callback(lambda: backend.window.dispatch_event("on_key_press", 97, 0))()

X11.serve_event = serve_event
Shell.press = lambda *_: 1 / 0
main()
"""


def test_an_error_in_a_handler_is_logged_and_ends_the_game(display, home):
    command = [sys.executable, "-c", FAILING_IN_A_CALLBACK, "play", "--window=320x180"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    [line] = done.stderr.splitlines()
    assert done.returncode == 1 and "ZeroDivisionError" in line
    log = (home / "log.txt").read_text()
    assert "in on_key_press" in log and "pyglet's own" in log
