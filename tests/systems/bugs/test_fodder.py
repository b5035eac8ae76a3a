"""Formations: how each moves, and the shot that takes it whole."""

from math import dist

import esper
import pytest

from components import HEADINGS, Arming, Creature, Destroyed, Hull, Score, Ship, Velocity
from systems import add_rock, is_rock, spawn_bug, teleport, the
from systems.bugs.fodder import CLEAR_OF_SHIPS, spawn_formation
from systems.parts.formations import Formation
from tests.systems.helpers import (
    ARENA,
    MIDDLE,
    doom,
    every,
    place_of,
    ship,
    shoot,
    step_until,
)
from tests.systems.studio import studio  # noqa: F401

FODDER = ["mite", "midge", "locust"]
SPOT = MIDDLE + 50, MIDDLE + 60


def alive(members):
    return [member for member in members if esper.entity_exists(member)]


@pytest.mark.parametrize(("slot", "left"), [(0, 0), (4, 4)])
def test_a_pop_runs_from_the_mite_that_is_shot_to_the_tail(hall, slot, left):
    file = spawn_formation("mite", *SPOT)
    shoot(file[slot], 0, 1)
    hall.step(45)
    assert alive(file) == file[:left]


def test_a_chain_pops_one_at_a_time_and_scores_for_the_ship(hall):
    file = spawn_formation("mite", *SPOT)
    shoot(file[0], 0, 1)
    sizes = set()
    for _ in range(45):
        hall.step()
        sizes.add(len(alive(file)))
    assert sizes == set(range(len(file) + 1))
    assert {kill.ship for kill in hall.events(Destroyed)} == {ship()}
    assert the(Score).multiplier == len(file)


def test_one_shot_takes_a_closed_ring_but_only_one_midge_of_an_open_ring(hall):
    the(Hull).safe_ticks = 1000
    ring = spawn_formation("midge", *SPOT)
    shoot(ring[0], -1, 0)
    hall.step(30)
    assert alive(ring) == ring[1:]
    step_until(hall, lambda: dist(place_of(ring[1]), place_of(ring[5])) < 26)
    step_until(hall, lambda: dist(place_of(ring[1]), place_of(ring[5])) > 44)
    step_until(hall, lambda: dist(place_of(ring[1]), place_of(ring[5])) < 26)
    shoot(ring[4])
    hall.step(40)
    assert not alive(ring)


def test_the_tip_of_a_wedge_takes_both_wings_and_any_other_locust_takes_one(hall):
    wedge = spawn_formation("locust", *SPOT)
    shoot(wedge[0], -1, 0)
    hall.step(30)
    assert not alive(wedge)

    wedge = spawn_formation("locust", *SPOT)
    shoot(wedge[5], 0, -1)
    hall.step(30)
    assert alive(wedge) == wedge[::2]


def test_a_file_marches_along_the_eight_headings_and_a_wedge_surges(hall):
    the(Hull).safe_ticks = 1000
    file, wedge = spawn_formation("mite", *SPOT), spawn_formation("locust", MIDDLE, MIDDLE - 60)
    hall.step(60)
    speeds = []
    for _ in range(30):
        hall.step(8)
        way = esper.component_for_entity(file[-1], Velocity)
        speed = dist((way.x, way.y), (0, 0))
        assert min(dist((way.x / speed, way.y / speed), unit) for unit in HEADINGS) < 0.05
        tip = esper.component_for_entity(wedge[0], Velocity)
        speeds.append(dist((tip.x, tip.y), (0, 0)))
    assert max(speeds) > 10 * min(speeds)


@pytest.mark.parametrize("name", FODDER)
def test_a_formation_waits_a_second_then_keeps_out_of_rock_and_near_the_ship(hall, name):
    the(Hull).safe_ticks = 10_000
    for x, y in ((50, 0), (-40, 40), (0, -60), (100, 60)):
        add_rock(MIDDLE + x, MIDDLE + y, 14)
    members = spawn_formation(name, *SPOT)
    first = place_of(members[0])
    hall.step(58)
    assert dist(first, place_of(members[0])) < 1
    places = []
    for _ in range(100):
        hall.step(8)
        assert not any(is_rock(*place_of(member)) for member in members)
        places.append(place_of(members[0]))
    assert max(dist(first, place) for place in places) > 60
    assert max(dist(place_of(ship()), place) for place in places) < 190


@pytest.mark.parametrize("name", FODDER)
def test_a_formation_is_never_put_in_rock_or_on_a_ship(hall, name):
    add_rock(*SPOT, 16)
    for x in range(MIDDLE - 40, MIDDLE + 100, 9):
        for y in (MIDDLE, SPOT[1]):
            for member in spawn_formation(name, x, y):
                assert not is_rock(*place_of(member), 3)
                assert dist(place_of(member), place_of(ship())) >= CLEAR_OF_SHIPS
    assert len(every(Creature)) > 50


@pytest.mark.parametrize("name", FODDER)
def test_one_that_is_spawned_alone_moves_and_a_dead_formation_leaves_nothing(hall, name):
    one = spawn_bug(name, *SPOT)
    step_until(hall, lambda: dist(place_of(one), SPOT) > 25, most=300)
    for member in (one, *spawn_formation(name, MIDDLE, MIDDLE - 60)):
        doom(member)
    hall.step(61)
    assert not every(Formation)


@pytest.mark.parametrize(("aside", "hull"), [(1, 2), (5, 3)])
def test_flying_into_fodder_hurts_and_grazing_it_does_not(hall, aside, hull):
    [mite] = spawn_formation("mite", *SPOT, count=1)
    esper.remove_component(mite, Arming)
    teleport(ship(), SPOT[0] - 20, SPOT[1] + aside)
    the(Ship).speed = 90
    hall.step(30)
    assert the(Hull).points == hull


def test_a_mods_fodder_comes_in_a_file_that_pops_and_moves_by_its_own_parts(start_run, write_mod):
    source = """
        from components import Bug, Velocity
        def setup(app): app.add_bug(Bug("tick", "mite", [Velocity(0, 30)], fodder=True))
    """
    trial = start_run(ARENA, write_mod(source))
    file = spawn_formation("tick", *SPOT)
    trial.step(70)
    assert place_of(file[0]) == pytest.approx((SPOT[0], SPOT[1] + 35))
    doom(file[0])
    trial.step(40)
    assert len(file) > 3
    assert not alive(file)


def test_the_pops_of_a_chain_rise_in_pitch_and_never_stop_time(hall):
    the(Score).multiplier, the(Score).chain_ticks = 8, 100
    frame, pitches = hall.run.frame, []
    doom(spawn_formation("mite", *SPOT)[0])
    for _ in range(40):
        hall.step()
        hall.run.pass_events_to_frame()
        hall.run.draw(1 / 60)
        pitches += [sound[2] for sound in frame.sounds if sound[0] == "chain"]
        frame.finish()
    assert len(pitches) > 3
    assert pitches == sorted(set(pitches))
    assert frame.hit_stop == 0


def test_chain_after_chain_in_one_place_does_not_flash(studio, flash_meter):  # noqa: F811
    studio.start(ARENA)
    teleport(ship(), MIDDLE - 50, MIDDLE)
    add_rock(MIDDLE + 20, MIDDLE - 62, 30)
    images, waiting = [], []
    for tick in range(64):
        if tick % 14 == 0:
            for head in alive(waiting):
                doom(head)
            waiting = [
                bug
                for row, name in enumerate(FODDER)
                for bug in spawn_formation(name, MIDDLE + 45, MIDDLE + 18 * row - 18)[
                    :: 1 if name == "midge" else 9
                ]
            ]
        studio.look(1)
        images.append(studio.painter.snapshot(1))
    assert len(studio.trial.events(Destroyed)) > 40
    flash_meter(images)
