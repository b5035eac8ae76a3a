"""A turn is never free, and circling in one spot is no shelter."""

import pytest

from components import LEFT, RIGHT, Crashed, Heat, Progress, Ship, Warned, ticks
from systems import teleport, the
from systems.raid.shelling import Shell
from tests.systems.helpers import ARENA, MIDDLE, every, ship

RULES = """
    import esper
    from components import RunStarted, Stage, Bulkhead, Position
    from systems import Alarm
    from systems.raid import heat, shelling

    def begin(event):
        esper.create_entity(Stage("trial", "", 1, True))
        esper.create_entity(Bulkhead(0, ()), Position(5000, 0))

    def setup(app):
        app.tune(top_speed=60)
        app.remove_system(Alarm)
        app.on(RunStarted, begin)
        {rule}.setup(app)
"""


@pytest.fixture
def with_rule(start_run, write_mod):
    return lambda rule: start_run(ARENA, write_mod(RULES.format(rule=rule)))


def zigzag(trial, gap, seconds):
    """Left and right in turn, always from the middle of the cave."""
    for turn in range(ticks(seconds) // gap):
        teleport(ship(), MIDDLE, MIDDLE)
        trial.step(gap, turn=LEFT if turn % 2 else RIGHT)


@pytest.mark.parametrize(
    ("speed", "gap", "killed_by"), [(60, 10, "heat"), (60, 30, None), (30, 10, None)]
)
def test_only_quick_turns_at_top_speed_overheat(with_rule, speed, gap, killed_by):
    trial = with_rule("heat")
    the(Ship).speed = speed
    zigzag(trial, gap, seconds=8)
    assert the(Progress).killed_by == killed_by


def test_however_fast_it_rises_heat_warns_for_a_second_and_a_straight_cools_it(with_rule):
    trial = with_rule("heat")
    the(Ship).speed = 60
    while not the(Heat).warned_ticks:
        trial.step(turn=LEFT)
    trial.draw()
    for _ in range(ticks(0.95)):
        trial.step(turn=LEFT)
    trial.step(ticks(2))
    assert not trial.events(Crashed) and not the(Heat).warned_ticks


def test_a_ship_that_holds_one_turn_is_shelled_after_a_warning(with_rule):
    trial, marked_at = with_rule("shelling"), None
    while trial.run.outcome == "running" and the(Progress).ticks < ticks(8):
        trial.step(10, turn=LEFT)
        trial.draw()
        marked_at = marked_at or (every(Shell) and the(Progress).ticks)
    assert the(Progress).killed_by == "shelling"
    assert the(Progress).ticks - marked_at >= ticks(1)


def test_a_ship_that_flies_out_of_the_mark_is_not_hurt(with_rule):
    trial = with_rule("shelling")
    while not every(Shell):
        trial.step(10, turn=LEFT)
    trial.step(ticks(2))
    assert not trial.events(Crashed)


def test_a_wide_circle_is_not_shelled(with_rule):
    trial = with_rule("shelling")
    for _ in range(16):
        trial.step(35, turn=LEFT)
    assert not trial.events(Warned)
