"""test_window.py runs each file here, in a process and on a display of its own."""

from contextlib import ExitStack, closing

import pytest

from game.start import Start
from tests.game.interface.driver import launch


@pytest.fixture
def open_rig():
    from tests.game.desktop.rig import Rig  # It needs a display.

    with ExitStack() as stack:

        def start(size=(320, 180)):
            shell = stack.enter_context(closing(launch()))
            shell.title("test")
            return stack.enter_context(closing(Rig(shell, size)))

        yield start


@pytest.fixture
def rig(open_rig):
    """In flight, where nothing can hurt."""
    rig = open_rig()
    rig.plug()
    rig.shell.play(Start("room", "training"))
    return rig


@pytest.fixture
def at_seed(open_rig):
    """On the title, with the cursor on what opens the seed's text field."""
    rig = open_rig()
    rig.choose("SKIP")
    rig.go_to("ENTER A SEED")
    return rig
