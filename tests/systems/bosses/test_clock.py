import esper
import pytest

from components import LEFT, RIGHT, Crashed, Danger, Hull, Opening
from systems import teleport, the
from systems.bosses.fights.clock import Clock
from systems.geometry import heading_of, rotated, scaled
from tests.systems.bosses.duel import (
    boss,
    make_safe,
    skip_to_fight,
    start_duel,
    turn_and_shoot,
    weak_spot,
)
from tests.systems.helpers import moves, place_of, ship, step_until


@pytest.fixture
def duel(start_run):
    return start_duel(start_run, "the clock")


def arms():
    dangers = [esper.component_for_entity(arm, Danger) for arm in the(Clock).arms]
    return [(arm.dx, arm.dy) for arm in dangers]


def armed(duel, phase=0):
    fight = skip_to_fight(duel, phase)
    step_until(duel, lambda: esper.component_for_entity(weak_spot(), Opening).open)
    return fight


def put_beside(arm, notches, distance):
    (x, y), (dx, dy) = place_of(boss()), rotated(*scaled(*arm, distance), notches)
    teleport(ship(), x + dx, y + dy)


def test_time_does_not_move_its_arms_and_a_turn_to_either_side_moves_them_as_they_say(duel):
    armed(duel, phase=2)
    before, swing = arms(), esper.component_for_entity(the(Clock).arms[0], Danger).swing
    duel.step(60)
    assert arms() == before
    duel.step(10, turn=LEFT)
    duel.step(10, turn=RIGHT)
    assert arms() != before
    assert arms() == [pytest.approx(rotated(*arm, 2 * swing), abs=0.01) for arm in before]


@pytest.mark.parametrize(
    ("notches", "turn", "hurt"), [(-1, LEFT, True), (-1, 0, False), (1, LEFT, False)]
)
def test_a_turn_just_ahead_of_an_arm_hurts_and_one_just_behind_does_not(duel, notches, turn, hurt):
    armed(duel)
    put_beside(arms()[0], notches, 100)
    duel.step(20, turn=turn)
    assert bool(duel.events(Crashed)) == hurt


@pytest.mark.parametrize(("distance", "hurt"), [(60, True), (100, False)])
def test_a_ship_can_pass_outside_the_short_arm(duel, distance, hurt):
    make_safe()
    armed(duel, phase=1)
    put_beside(arms()[1], 0, distance)
    the(Hull).safe_ticks = 0
    duel.step(3)
    assert bool(duel.events(Crashed)) == hurt


def test_arms_come_out_well_clear_of_the_ship(duel):
    skip_to_fight(duel, phase=2)
    (x, y), (hub_x, hub_y) = place_of(ship()), place_of(boss())
    x, y = scaled(x - hub_x, y - hub_y)
    assert all(abs(x * dx + y * dy) < 0.5 for dx, dy in (scaled(*arm) for arm in arms()))


@pytest.mark.parametrize(("round_by", "hits"), [(0, 1), (2, 0), (4, 0)])
def test_the_jewel_is_hit_only_from_its_own_side(duel, round_by, hits):
    make_safe()
    fight = armed(duel)
    x, y = the(Clock).jewel_way
    turn_and_shoot(duel, weak_spot(), (heading_of(-x, -y) + round_by) % 8, distance=80, ticks=20)
    assert fight.hits == hits


def test_after_a_hit_it_spits_and_the_jewel_opens_far_round_the_dial(duel):
    make_safe()
    armed(duel)
    x, y = the(Clock).jewel_way
    turn_and_shoot(duel, weak_spot(), heading_of(-x, -y))
    assert step_until(duel, lambda: esper.component_for_entity(weak_spot(), Opening).open) > 120
    now_x, now_y = the(Clock).jewel_way
    assert x * now_x + y * now_y < -0.5
    assert "fan" in moves(duel)
