"""Each lesson of the training has to be done."""

import pytest

from components import LEFT, RIGHT, Deflected, EggPod, Ship, ticks
from game.modes.lessons import FINISH, SHOOT_AHEAD, SHOOT_BY_TURNING, TURN, lesson
from game.pilot import SEEING, Pilot
from systems import teleport, the, wound
from tests.systems.helpers import doom, every, place_of, ship


@pytest.fixture
def training(start_run):
    return start_run(mode="training")


def clear_pods(trial):
    for pod in every(EggPod):
        doom(pod)
    trial.step(2)


def test_holding_left_never_leaves_the_first_lesson(training):
    for _ in range(300):
        training.step(10, turn=LEFT)
    assert (lesson(), training.run.outcome) == (TURN, "running")


def test_the_lessons_come_in_turn_and_only_the_shot_ahead_passes_its_own(training):
    training.step(40, turn=LEFT)
    training.step(40, turn=RIGHT)
    assert lesson() == SHOOT_BY_TURNING
    clear_pods(training)

    [pod] = every(EggPod)
    x, y = place_of(pod)
    teleport(ship(), x - 60, y)
    the(Ship).heading, the(Ship).speed = 1, 0
    training.step(40, turn=RIGHT)
    assert (lesson(), len(training.events(Deflected))) == (SHOOT_AHEAD, 1)
    training.step(10, turn=LEFT)
    training.step(20, turn=RIGHT)
    assert (lesson(), training.run.outcome) == (FINISH, "running")

    clear_pods(training)
    assert training.run.outcome == "won"


@pytest.mark.parametrize("skill", SEEING)
def test_a_pilot_who_knows_no_lesson_gets_through_in_the_end(training, skill):
    pilot = Pilot(SEEING[skill], "test")
    while training.run.outcome == "running" and training.run.progress.ticks < ticks(90):
        training.run.step(pilot.take())
    assert training.run.outcome == "won"


def test_whoever_cannot_shoot_ahead_is_let_through_in_the_end(training):
    training.step(40, turn=LEFT)
    training.step(40, turn=RIGHT)
    clear_pods(training)
    [pod] = every(EggPod)
    for _ in range(10):
        wound(pod)
    training.step(2)
    assert lesson() == FINISH
