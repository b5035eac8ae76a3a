import pytest

from components import LEFT, RIGHT, Hull, Progress
from systems import the
from systems.terrain.kinds.gates import OPEN
from tests.systems.helpers import health
from tests.systems.terrain.pieces import fly, lay, target, where


@pytest.mark.parametrize(
    ("state", "turns", "hull"),
    [(0, (), 2), (0, (LEFT,), 3), (0, (LEFT, RIGHT), 2), (OPEN, (), 3), (OPEN, (RIGHT,), 2)],
)
def test_only_an_odd_number_of_turns_changes_whether_a_gate_hurts(hall, state, turns, hull):
    lay("gates", (30, -60), 2 + state, (30, 60))
    fly()
    for side in turns:
        hall.step(1, side)
    hall.draw()
    hall.step(60)
    assert where()[0] > 30
    assert the(Hull).points == hull


@pytest.mark.parametrize(("state", "wounds"), [(0, 1), (OPEN, 0)])
def test_a_gate_flips_before_the_turns_shot_reaches_it(hall, state, wounds):
    lay("gates", (30, -60), 2 + state, (30, 60))
    behind = target(60, 60)
    hall.step(30, LEFT)
    hall.draw()
    assert 50 - health(behind) == wounds


def test_a_gate_that_shuts_just_behind_the_ship_does_no_harm(hall):
    lay("gates", (30, -60), 2 + OPEN, (30, 60))
    fly()
    hall.step(31)
    hall.step(30, LEFT)
    assert the(Hull).points == 3


def test_the_result_blames_the_gate(hall):
    lay("gates", (30, 0), 2)
    the(Hull).points = 1
    fly()
    hall.step(40)
    assert the(Progress).killed_by == "gate"
