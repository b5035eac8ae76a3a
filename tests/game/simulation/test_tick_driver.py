"""Hit-stop, slow motion, shake and the camera, none of which needs GL."""

from itertools import pairwise

import pytest
from pytest import approx

from components import CANVAS_WIDTH, DT, Ship, Tuning
from game.simulation.tick_driver import TickDriver
from systems import ship_position, spawn_pod, the
from tests.systems.helpers import MIDDLE, doom, kill_a_pod


def frames(driver, count, dt=DT):
    """Yields each frame before it is finished."""
    for _ in range(count):
        driver.advance(dt)
        yield driver.run.frame
        driver.run.frame.finish()


def game_time(driver, count):
    """The seconds of the rules that pass in so many frames."""
    before = driver.run.frame.time
    return max(frame.time for frame in frames(driver, count)) - before


def test_kill_shakes_2_px_and_no_jolt_shakes_more_than_6(parked):
    kill_a_pod(parked)
    parked.draw()
    frame = parked.run.frame
    assert 1.5 < frame.shake <= 2
    for _ in range(9):
        frame.jolt(5)
    frame.jolt(50)
    assert frame.shake == 6
    game_time(TickDriver(parked.run), 60)
    assert frame.shake == 0


@pytest.mark.parametrize(("kills", "stopped"), [(1, 0), (8, 0.05)])
def test_only_a_big_kill_stops_time_and_for_50_ms_at_most(parked, kills, stopped):
    for number in range(kills):
        doom(spawn_pod(MIDDLE + number, MIDDLE + 40))
    assert game_time(TickDriver(parked.run), 30) == approx(0.5 - stopped)


def test_death_slows_time_to_a_quarter_and_eases_out_over_a_second(arena):
    spawn_pod(MIDDLE + 7, MIDDLE)
    driver = TickDriver(arena.run)
    game_time(driver, 5)
    assert arena.run.outcome == "crashed"
    rates = [game_time(driver, 1) / DT for _ in range(60)]
    assert rates[0] == approx(0.25, abs=0.02)
    assert all(0 <= later - earlier + 1e-9 < 0.05 for earlier, later in pairwise(rates))
    assert rates[-1] == approx(1)


def test_stall_is_not_made_up_in_a_rush(arena):
    TickDriver(arena.run).advance(5.0)
    assert arena.run.progress.ticks <= 6


@pytest.mark.parametrize("fps", [30, 60, 75, 144])
def test_rules_tick_60_times_a_second_and_the_camera_scrolls_evenly_at_any_rate(arena, fps):
    lefts = [frame.left for frame in frames(TickDriver(arena.run), 2 * fps, 1 / fps)]
    steps = [later - earlier for earlier, later in pairwise(lefts[-fps // 4 :])]
    assert arena.run.progress.ticks == 120
    assert steps == approx([the(Tuning).ship_speed / fps] * len(steps), rel=0.01)


def test_camera_leads_the_ship_by_about_a_fifth_of_a_second(arena):
    game_time(TickDriver(arena.run), 90)
    lead = arena.run.frame.left + CANVAS_WIDTH / 2 - ship_position().x
    assert lead / the(Ship).speed == approx(0.2, abs=0.05)
