import pytest

from components import Ship
from systems import the
from tests.rules.helpers import ARENA


@pytest.fixture
def arena(start_run):
    return start_run(ARENA)


@pytest.fixture
def parked(arena):
    """The arena with the ship at rest, for tests that take longer than it would live."""
    the(Ship).speed = 0
    return arena
