"""The rules for presses, whatever device they come from."""

import pytest

from components import LEFT, RIGHT, Tuning
from game.input.bindings import control_named
from game.input.controls import Controls


@pytest.fixture
def controls():
    return Controls(Tuning())


def turns(controls, start, end):
    """The tick and side of each turn between two ticks."""
    taken = [(tick, controls.take(tick / 60).turn) for tick in range(start, end)]
    return [turn for turn in taken if turn[1]]


def tap(controls, control, action, now):
    controls.press(control, action, now)
    controls.release(control, now)


def test_each_press_is_one_turn_and_further_presses_queue(controls):
    for action in ("left", "right", "right"):
        tap(controls, f"key:{action}", action, 0)
    assert turns(controls, 0, 60) == [(0, LEFT), (1, RIGHT), (2, RIGHT)]


@pytest.mark.parametrize(("gap", "count"), [(0.04, 1), (0.06, 2)])
def test_two_controls_to_one_side_within_50_ms_count_once(controls, gap, count):
    tap(controls, "pad:dpleft", "left", 0)
    tap(controls, "pad:stickleft", "left", gap)
    assert len(turns(controls, 4, 60)) == count


def test_holding_repeats_after_220_ms_six_times_a_second(controls):
    controls.press("key:left", "left", 0)
    assert [tick for tick, _ in turns(controls, 0, 50)] == [0, 14, 24, 34, 44]


def test_with_both_held_the_newer_wins_until_it_is_let_go(controls):
    controls.press("key:left", "left", 0)
    controls.press("key:right", "right", 0)
    assert [side for _, side in turns(controls, 0, 30)] == [LEFT, RIGHT, RIGHT, RIGHT]
    controls.release("key:right", 0.5)
    assert turns(controls, 30, 50) == [(44, LEFT)]


def test_with_repeat_off_a_held_key_turns_once(controls):
    controls.repeats = False
    controls.press("key:left", "left", 0)
    assert turns(controls, 0, 120) == [(0, LEFT)]


def test_a_number_pad_key_may_be_named_as_it_is_with_num_lock_off():
    assert control_named("key", " Num_Left") == "key:num_4"
