from math import atan2, degrees, hypot

import esper
import pytest
from pytest import approx

from components import (
    DT,
    HEADINGS,
    LEFT,
    RIGHT,
    TICK_RATE,
    Bullet,
    Crashed,
    Drift,
    Hitbox,
    Progress,
    Ship,
    Tuning,
    Velocity,
    ticks,
)
from resources.pictures import built_in
from systems import add_rock, ship_position, spawn_pod, teleport, the
from tests.systems.helpers import ARENA, MIDDLE, every, place_of, ship


def test_eight_headings_are_unit_vectors_anticlockwise_from_east():
    assert [degrees(atan2(y, x)) % 360 for x, y in HEADINGS] == approx(list(range(0, 360, 45)))
    assert [hypot(x, y) for x, y in HEADINGS] == approx([1] * 8)


def test_ship_cannot_stop(arena):
    arena.step(TICK_RATE)
    assert place_of(ship()) == approx((MIDDLE + the(Tuning).ship_speed, MIDDLE))


@pytest.mark.parametrize(
    ("side", "headings"), [(LEFT, [1, 2, 3, 4, 5, 6, 7, 0]), (RIGHT, [7, 6, 5, 4, 3, 2, 1, 0])]
)
def test_turn_moves_one_entry_along_the_table(arena, side, headings):
    for heading in headings:
        arena.step(turn=side)
        assert the(Ship).heading == heading


def test_ship_flies_along_its_new_heading_in_the_tick_of_the_turn(arena):
    arena.step(turn=LEFT)
    step = the(Ship).speed * DT * HEADINGS[1][0]
    assert place_of(ship()) == approx((MIDDLE + step, MIDDLE + step))


@pytest.mark.parametrize(("side", "heading"), [(LEFT, 1), (RIGHT, 7)])
def test_turn_fires_one_bullet_along_the_new_heading(arena, side, heading):
    arena.step(3, turn=side)
    (bullet,) = every(Bullet)
    velocity = esper.component_for_entity(bullet, Velocity)
    expected = [part * the(Tuning).bullet_speed for part in HEADINGS[heading]]
    assert [velocity.x, velocity.y] == approx(expected)


def test_ship_that_does_not_turn_does_not_fire(arena):
    arena.step(TICK_RATE)
    assert the(Progress).shots == 0


def test_every_turn_adds_to_the_speed_and_nothing_else_changes_it(arena):
    spawn_pod(MIDDLE + 40, MIDDLE + 40)
    for side in (LEFT, RIGHT, RIGHT, LEFT, LEFT):
        arena.step(20, turn=side)
    assert the(Progress).pods_destroyed == 1
    assert the(Ship).speed == approx(the(Tuning).ship_speed + 5 * the(Tuning).speed_per_turn)


def test_quick_left_right_is_the_shot_straight_ahead(arena):
    pod = spawn_pod(MIDDLE + 100, MIDDLE)
    arena.step(4, turn=LEFT)
    arena.step(20, turn=RIGHT)
    assert not esper.entity_exists(pod)
    assert the(Ship).heading == 0


def test_steering_sets_velocity_from_heading_speed_and_drift(arena):
    esper.component_for_entity(ship(), Velocity).x = 999
    esper.add_component(ship(), Drift(2, -5))
    arena.step()
    assert esper.component_for_entity(ship(), Velocity) == Velocity(the(Ship).speed + 2, -5)


def test_hit_circle_is_smaller_than_the_art(arena):
    diameter = 2 * esper.component_for_entity(ship(), Hitbox).radius
    for picture in built_in("ship"):
        assert diameter < min(picture.image.crop(picture.image.getbbox()).size)


def test_touching_rock_is_a_crash(arena):
    add_rock(MIDDLE + 44, MIDDLE + 4)
    arena.step(TICK_RATE)
    assert arena.run.outcome == "crashed"
    assert ship_position().x == approx(MIDDLE + 40 - the(Tuning).ship_radius, abs=1)


def test_touching_a_pod_is_a_crash(arena):
    pod = spawn_pod(MIDDLE + 30, MIDDLE)
    arena.step(TICK_RATE)
    assert arena.run.outcome == "crashed"
    assert [crash.other for crash in arena.events(Crashed)] == [pod]


@pytest.mark.parametrize(("gap", "outcome"), [(0.5, "running"), (-0.5, "crashed")])
def test_ship_may_graze_a_wall_by_half_a_pixel(arena, gap, outcome):
    add_rock(MIDDLE + 20, MIDDLE + 4)
    teleport(ship(), MIDDLE, MIDDLE - the(Tuning).ship_radius - gap)
    arena.step(TICK_RATE)
    assert arena.run.outcome == outcome


@pytest.mark.parametrize(("lift", "outcome"), [(6, "running"), (4, "crashed")])
def test_hit_circle_meets_slopes_as_they_are_drawn(arena, lift, outcome):
    """Both paths cross the open corners of a staircase's cells, where blocks would stop them."""
    for column in range(8):
        for row in range(-1, column + 1):
            add_rock(MIDDLE + 8 * column + 4, MIDDLE + 8 * row + 4)
    teleport(ship(), MIDDLE, MIDDLE + lift)
    arena.step(ticks(1), turn=LEFT)
    assert arena.run.outcome == outcome


def test_ship_dies_once_and_then_takes_no_press(arena):
    spawn_pod(MIDDLE + 10, MIDDLE)
    arena.step(10)
    wreck, ended = place_of(ship()), the(Progress).ticks
    arena.step(10, turn=LEFT)
    assert (place_of(ship()), the(Progress).ticks, the(Progress).turns) == (wreck, ended, 0)
    assert len(arena.events(Crashed)) == 1


def test_in_practice_rock_bounces_the_ship(start_run):
    trial = start_run(ARENA, practice=True)
    trial.step(ticks(6))
    assert trial.run.outcome == "running"
    assert HEADINGS[the(Ship).heading][0] < 0
