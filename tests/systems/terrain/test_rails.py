import pytest

from components import LEFT, Hull, Progress, Ship
from systems import add_rock, the
from tests.systems.helpers import MIDDLE
from tests.systems.terrain.pieces import fly, lay, where


@pytest.fixture
def track(hall):
    """A bend round the rock that lies ahead of the ship."""
    add_rock(MIDDLE + 90, MIDDLE, 20)
    lay("rails", (32, -8), 1, (80, 40))
    lay("rails", (80, 40), 0, (140, 40))
    fly()
    return hall


def test_a_ship_that_holds_its_turn_is_taken_round_the_rock_for_nothing(track):
    track.step(150)
    track.draw()
    assert where()[0] > 120
    assert where()[1] == pytest.approx(40)
    assert (the(Ship).heading, the(Ship).speed, the(Hull).points) == (0, 60, 3)
    assert (the(Progress).turns, the(Progress).shots) == (0, 0)


def test_a_turn_leaves_the_rail_and_costs_as_ever(track):
    track.step(60)
    track.step(60, LEFT)
    assert the(Ship).heading == 2
    assert where()[1] > 60
    assert the(Ship).speed > 60


def test_a_ship_that_passes_its_end_is_not_turned(hall):
    lay("rails", (40, 8), 2, (40, 60))
    fly()
    hall.step(60)
    assert where() == pytest.approx((60, 0))
