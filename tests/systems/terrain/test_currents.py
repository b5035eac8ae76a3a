from math import hypot

import pytest

from components import LEFT, RIGHT, Hull, Velocity
from systems import add_rock, find, the
from tests.systems.helpers import MIDDLE, health, ship
from tests.systems.terrain.pieces import fly, lay, target


@pytest.mark.parametrize(("turns", "hull"), [((0, 0), 2), ((RIGHT, LEFT), 3)])
def test_a_ship_must_turn_into_a_current_to_hold_its_line(hall, turns, hull):
    add_rock(MIDDLE + 130, MIDDLE + 40, 20)
    lay("currents", (20, -60), 2, (90, 60))
    fly()
    hall.step(20)
    for side in turns:
        hall.step(65, side)
        hall.draw()
    assert the(Hull).points == hull


def test_no_heading_makes_a_current_a_brake(hall):
    lay("currents", (-60, -60), 0, (60, 60))
    speeds = []
    for heading in range(8):
        fly(60, heading)
        hall.step()
        speeds.append(hypot(find(ship(), Velocity).x, find(ship(), Velocity).y))
    assert min(speeds) == pytest.approx(60)
    assert speeds[0] > 80


def test_a_shot_flies_straight_through_a_current(hall):
    lay("currents", (10, 10), 3, (100, 100))
    far = target(95, 95)
    hall.step(30, LEFT)
    assert health(far) == 49
