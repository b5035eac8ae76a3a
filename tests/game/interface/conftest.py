from contextlib import ExitStack, closing

import pytest

from tests.game.interface.driver import Driver, launch


@pytest.fixture
def open_game():
    """Starts the game on the title, as a player who has been offered the training before."""
    with ExitStack() as shells:

        def start(mods=(), pilot="none", first_time=False):
            shell = shells.enter_context(closing(launch(mods, pilot)))
            if not first_time:
                shell.player.scores.remember("offered training", "yes")
            shell.title("test")
            return Driver(shell)

        yield start


@pytest.fixture
def game(open_game):
    return open_game()
