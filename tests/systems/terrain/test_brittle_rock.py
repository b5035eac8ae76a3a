import pytest

from components import LEFT, RIGHT, Cave, Hull
from systems import add_rock, gain, is_rock, the
from tests.systems.helpers import MIDDLE, health
from tests.systems.terrain.pieces import fly, lay, target


@pytest.fixture
def wall(hall):
    lay("brittle rock", (68, -28), other=(76, 28))
    hall.draw()
    return hall


@pytest.mark.parametrize(("turns", "hull"), [((), 2), ((LEFT, RIGHT), 3)])
def test_the_shot_straight_ahead_opens_a_wall_that_the_ship_would_crash_on(wall, turns, hull):
    fly()
    for side in turns:
        wall.step(1, side)
    wall.step(90)
    wall.draw()
    assert the(Hull).points == hull
    assert is_rock(MIDDLE + 70, MIDDLE - 20) == (not turns)


def test_its_shards_wound_what_is_near_it_once(wall):
    near, far = target(100, 25), target(100, 70)
    for _ in range(2):
        fly(0, 1)
        wall.step(30, RIGHT)
    assert (health(near), health(far)) == (49, 50)


def test_a_shot_that_bounces_breaks_it_too(wall):
    gain("ricochet")
    fly(0, 1)
    wall.step(20, RIGHT)
    assert not is_rock(MIDDLE + 70, MIDDLE - 20)


def test_the_rock_that_it_leans_on_stays(hall):
    add_rock(MIDDLE + 72, MIDDLE + 32, 14)
    before = bytes(the(Cave).solid)
    lay("brittle rock", (68, -28), other=(76, 28))
    fly(0, 1)
    hall.step(20, RIGHT)
    assert the(Cave).solid == before
