"""However the game is told to end, the run's score and replay are stored."""

import os
import signal
import subprocess
import sys
from contextlib import ExitStack

import pytest

from game.replay.files import read
from tests.game.storage.helpers import rows_in

ANNOUNCE = """
    import time
    import esper
    from components import Progress
    from systems import the

    class Announce(esper.Processor):
        def process(self, dt):
            if the(Progress).ticks == 3:
                print("flying", flush=True)
                time.sleep({stuck_for})

    def setup(app):
        app.add_system(Announce)
"""


@pytest.fixture
def flying(write_mod):
    """Starts the real game, and gives its process once the run is under way."""
    with ExitStack() as stack:

        def start(stuck_for=0):
            mod = write_mod(ANNOUNCE.format(stuck_for=stuck_for))
            terminal, its_end = os.openpty()
            game = subprocess.Popen(
                [sys.executable, "-m", "game", "play", "--window", "320x180", "--mod", mod],
                stdout=its_end,
                stderr=its_end,
                preexec_fn=default_signals,
            )
            stack.enter_context(game)
            stack.callback(game.kill)
            os.close(its_end)
            # Leaving the block closes the terminal, so that whatever the game prints then fails.
            with os.fdopen(terminal, "rb") as output:
                assert any(b"flying" in line for line in output)
            return game

        yield start


def default_signals():
    """The tests may run under nohup, or as a background job."""
    for number in (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
        signal.signal(number, signal.SIG_DFL)


def stored_replay(home):
    [run] = rows_in(home / "scores.db")["runs"]
    [path] = home.glob("replays/*/*.json")
    assert path.name in run
    return read(path)


@pytest.mark.parametrize(
    ("names", "status"),
    [("SIGHUP SIGHUP SIGTERM", 0), ("SIGQUIT", 0), ("SIGINT", 130)],
)
def test_a_signal_stores_the_score_and_a_whole_replay(flying, home, names, status):
    game = flying()
    for name in names.split():
        game.send_signal(getattr(signal, name))
    assert game.wait(60) == status
    assert stored_replay(home).result.ticks >= 3 and not stored_replay(home).cut


def test_a_signal_stores_the_run_even_if_a_mod_is_stuck(flying, home):
    game = flying(stuck_for=999)
    game.terminate()
    game.wait(60)
    assert stored_replay(home).result.ticks == 2
