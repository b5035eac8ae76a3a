"""From presses to turns, whatever the device."""

import pytest

from components import DT, LEFT, RIGHT, Tuning, Turned, ticks
from game.simulation.tick_driver import TickDriver
from systems import the


class Hands:
    def __init__(self, run):
        self.driver = TickDriver(run)
        self.turns = []
        """The tick and the side of each."""

    def press(self, side, control=None):
        self.driver.controls.press(control or side, side, self.driver.clock)

    def release(self, control):
        self.driver.controls.release(control, self.driver.clock)

    def tap(self, side, control=None):
        self.press(side, control)
        self.release(control or side)

    def wait(self, count):
        run = self.driver.run
        for _ in range(count):
            self.driver.advance(DT)
            self.turns += [(run.progress.ticks, turn.side) for turn in run.frame.happened(Turned)]
            run.frame.finish()


@pytest.fixture
def hands(arena):
    return Hands(arena.run)


def test_press_however_short_is_one_turn_on_the_next_tick(hands):
    hands.tap("left")
    hands.wait(30)
    assert hands.turns == [(1, LEFT)]


def test_further_presses_queue(hands):
    for side in ("left", "right", "right"):
        hands.tap(side)
    hands.wait(10)
    assert hands.turns == [(1, LEFT), (2, RIGHT), (3, RIGHT)]


@pytest.mark.parametrize(("apart", "turns"), [(2, 1), (4, 2)])
def test_presses_to_one_side_from_two_controls_within_50_ms_count_once(hands, apart, turns):
    hands.tap("left", "shoulder")
    hands.wait(apart)
    hands.tap("left", "trigger")
    hands.wait(5)
    assert len(hands.turns) == turns


def test_holding_repeats_after_a_delay_at_a_steady_rate(hands):
    hands.press("right")
    hands.wait(ticks(1.5))
    tuning = the(Tuning)
    repeats = [tuning.repeat_delay + number / tuning.repeat_rate for number in range(7)]
    assert [tick * DT for tick, _ in hands.turns[:8]] == pytest.approx([DT, *repeats], abs=DT)


def test_letting_go_stops_the_repeat(hands):
    hands.press("right")
    hands.wait(ticks(the(Tuning).repeat_delay) - 1)
    hands.release("right")
    hands.wait(30)
    assert len(hands.turns) == 1


def test_with_both_held_the_newer_wins_until_it_is_let_go(hands):
    hands.press("left")
    hands.wait(1)
    hands.press("right")
    hands.wait(40)
    assert {side for _, side in hands.turns[1:]} == {RIGHT}
    hands.turns.clear()
    hands.release("right")
    hands.wait(40)
    assert {side for _, side in hands.turns} == {LEFT}
