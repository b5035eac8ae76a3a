"""A pilot acts on what the screen shows: dangers, openings, terrain and its own heat."""

import esper
import numpy as np
import pytest

from components import (
    DT,
    LEFT,
    RIGHT,
    Beacon,
    Crashed,
    Danger,
    Deflected,
    Heat,
    Opening,
    Position,
    Ship,
    Turned,
    Velocity,
    ticks,
)
from game.pilot import SEEING, Pilot
from game.pilot.dangers import Dangers, ends_now
from game.pilot.sight import in_view
from game.pilot.terrain import Terrain
from systems import add_rock, despawn, ship_position, ships, spawn_bug, the
from systems.bugs.kinds.leech import Leeched
from systems.parts.dangers import spawn_danger
from tests.systems.helpers import MIDDLE
from tests.systems.terrain.pieces import fly, lay, target, where

EAST, NORTH, WEST = 0, 2, 4


def pilot_flies(hall, seconds, until=lambda: False):
    pilot = Pilot(SEEING["expert"], "test")
    for _ in range(ticks(seconds)):
        if not until():
            hall.step(1, pilot.take().turn)


def make_for(x, y):
    esper.create_entity(Beacon(), Position(MIDDLE + x, MIDDLE + y))
    fly(50)


def quarry(x, y, opening):
    entity = target(x, y, points=1)
    esper.add_component(entity, opening)
    esper.add_component(entity, Beacon())
    fly(50)
    return lambda: not esper.entity_exists(entity)


def first_turn(hall):
    pilot_flies(hall, SEEING["expert"].interval)
    return next((turn.side for turn in hall.events(Turned)), 0)


@pytest.mark.parametrize(
    "terms", [{"headings": (WEST,)}, {"headings": (NORTH,), "side": RIGHT}, {"least_speed": 56}]
)
def test_it_flies_to_where_the_admitted_shot_can_be_had_and_fires_no_other(hall, terms):
    is_dead = quarry(90, 0, Opening(**terms, penalised=True))
    pilot_flies(hall, 12, is_dead)
    assert is_dead()
    assert not hall.events(Deflected) + hall.events(Crashed)


def test_it_banks_a_shot_off_a_mirror(hall):
    lay("mirrors", (74, 54), 3, (106, 86 - 64))
    is_dead = quarry(90, -30, Opening(mirrored=True))
    pilot_flies(hall, 10, is_dead)
    assert is_dead()


def test_it_waits_at_a_distance_from_what_is_closed(hall):
    quarry(100, 0, Opening(open=False))
    pilot_flies(hall, 6, lambda: abs(complex(*where()) - 100) < 40)
    assert abs(complex(*where()) - 100) >= 40


@pytest.mark.parametrize("piloted", [True, False])
@pytest.mark.parametrize(
    ("place", "danger", "more"),
    [
        ((60, 0), {"radius": 22, "active_ticks": 30}, ()),
        ((70, -25), {"radius": 4, "dy": 50, "active_ticks": None}, ()),
        ((75, 90), {"radius": 12, "warning_ticks": 0, "active_ticks": None}, (0, -60)),
    ],
)
def test_it_dodges_a_danger_that_would_hit_a_ship_flying_on(hall, place, danger, more, piloted):
    make_for(200, 0)
    spawn_danger(MIDDLE + place[0], MIDDLE + place[1], Danger(**danger), Velocity(*more))
    pilot_flies(hall, 3) if piloted else hall.step(ticks(3))
    assert bool(hall.events(Crashed)) != piloted
    assert where()[0] > 90


def test_it_crosses_a_mark_that_will_not_hurt_until_it_has_passed(hall):
    make_for(200, 0)
    spawn_danger(MIDDLE + 30, MIDDLE - 200, Danger(3, dy=400, warning_ticks=ticks(2)))
    pilot_flies(hall, 1.5)
    assert where()[0] > 60


def test_it_expects_a_swinging_lane_to_move_with_each_turn(hall):
    spawn_danger(MIDDLE, MIDDLE, Danger(2, dx=80, warning_ticks=0, swing=3))
    x, y, turns = np.full((1, 3), MIDDLE), np.full((1, 3), MIDDLE + 50), np.arange(3)
    hurting, _ = Dangers(ship_position(), ends_now()).gaps(x, y, np.zeros(1), turns)
    assert (hurting < 0).tolist() == [False, False, True]


def test_it_knows_that_a_lane_sweeps_over_what_lies_between_two_steps(hall):
    spawn_danger(MIDDLE, MIDDLE, Danger(2, dx=80, warning_ticks=0, swing=3))
    x, y = MIDDLE + np.array([[50, 50, 150]] * 2), MIDDLE + np.array([[20, -20, 60]] * 2)
    swept = Dangers(ship_position(), ends_now()).swing_over(x, y, np.array([[0], [1]]))
    assert swept.tolist() == [True, False, False]


def test_it_turns_once_to_open_a_gate(hall):
    make_for(200, 0)
    lay("gates", (50, -200), NORTH, (50, 200))
    pilot_flies(hall, 3)
    assert where()[0] > 80
    assert not hall.events(Crashed)


@pytest.mark.parametrize(
    "piece",
    [
        ("rails", (4, -40), NORTH, (4, 40)),
        ("portals", (14, 0), EAST, (-90, 70)),
        ("currents", (-40, -40), NORTH, (40, 40)),
    ],
)
def test_it_foresees_where_the_terrain_takes_the_ship(hall, piece):
    lay(*piece)
    fly(40)
    terrain, here, heading = Terrain(ship_position()), np.array([MIDDLE], float), np.array([EAST])
    vx, vy = terrain.velocity(here, here, heading, 40)
    x, y, heading = terrain.flown(here, here, vx * 12 * DT, vy * 12 * DT, heading)
    hall.step(12)
    assert where() != pytest.approx((8, 0), abs=2)
    assert where() == pytest.approx((x[0] - MIDDLE, y[0] - MIDDLE), abs=1.5)
    assert heading[0] == the(Ship).heading


@pytest.mark.parametrize("side", [LEFT, RIGHT])
def test_it_takes_the_shot_along_a_file_before_that_at_one_bug(hall, side):
    make_for(200, 0)
    target(43, -40 * side, points=1)
    for far in (40, 52, 64):
        target(3 + far, far * side, points=1)
    assert first_turn(hall) == side


@pytest.mark.parametrize(
    ("heat", "at_top_speed", "side"), [(0.0, True, LEFT), (0.8, True, 0), (0.8, False, LEFT)]
)
def test_it_passes_up_a_shot_when_it_is_hot_at_top_speed(hall, heat, at_top_speed, side):
    make_for(200, 0)
    target(43, 40, points=1)
    esper.add_component(ships()[0], Heat(heat, at_top_speed=at_top_speed))
    assert first_turn(hall) == side


@pytest.mark.parametrize("leeched", [True, False])
def test_it_goes_out_of_its_way_to_skim_rock_when_it_carries_a_leech(hall, leeched):
    make_for(300, 0)
    add_rock(MIDDLE + 40, MIDDLE + 70, 30)
    if leeched:
        esper.add_component(ships()[0], Leeched([0]))
    pilot_flies(hall, 3)
    assert bool(hall.events(Turned)) == leeched
    assert not esper.get_component(Leeched) + hall.events(Crashed)


def test_it_does_not_circle_in_one_spot(hall):
    make_for(0, 0)
    pilot_flies(hall, 6, lambda: abs(complex(*where())) > 44)
    assert abs(complex(*where())) > 44


def test_it_sees_no_bug_that_is_off_the_screen(hall):
    for _, entity, _, _ in list(in_view()):
        despawn(entity)
    beside = spawn_bug("hatchling", MIDDLE + 120, MIDDLE)
    spawn_bug("hatchling", MIDDLE, MIDDLE + 120)
    assert [entity for _, entity, _, _ in in_view()] == [beside]
