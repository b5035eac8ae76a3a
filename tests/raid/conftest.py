import pytest

from components import Hull, Ship
from systems import the
from tests.rules.helpers import ARENA


@pytest.fixture
def hall(start_run):
    """An empty cave, with the ship at rest at its centre, facing east, and a hull of three."""
    trial = start_run(ARENA)
    the(Ship).speed = 0
    the(Hull).points = 3
    return trial


@pytest.fixture
def raid(start_run):
    return start_run(mode="raid")
