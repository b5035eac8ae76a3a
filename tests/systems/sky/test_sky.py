from copy import copy

import esper
import pytest
from pytest import approx

from components import (
    CANVAS_HEIGHT,
    CANVAS_WIDTH,
    DT,
    Position,
    PowerFailed,
    Star,
    StarField,
    Tuning,
    Velocity,
    Warp,
    ticks,
)
from systems import emit, the
from tests.systems.helpers import ARENA, every


def stars():
    return [star for _, star in esper.get_component(Star)]


def hold_warp(speed):
    the(Warp).speed, the(Tuning).warp_recovery = speed, 0


def moves(trial):
    """For each star that is far from the edges: its speed, and how it moves in a tick."""
    pairs = [(copy(star), star) for star in stars() if 9 < star.x < 310 and 9 < star.y < 170]
    trial.step()
    assert len(pairs) > 50
    return [(now.speed, (now.x - then.x, now.y - then.y)) for then, now in pairs]


def test_there_are_always_exactly_100_stars_all_on_the_screen(parked):
    for _ in range(5):
        assert len({(star.x, star.y) for star in stars()}) == 100
        assert all(0 <= s.x <= CANVAS_WIDTH and 0 <= s.y <= CANVAS_HEIGHT for s in stars())
        parked.step(47)


def test_colour_of_a_star_sets_its_speed(parked):
    assert {(bytes(star.color).hex().upper(), star.speed) for star in stars()} == {
        ("1D2B53", 30),
        ("5F574F", 150),
        ("C2C3C7", 180),
        ("FFF1E8", 210),
    }


@pytest.mark.parametrize("warp", [1, 0.5, 0])
def test_stars_fly_left_at_their_speed_times_the_warp_speed(parked, warp):
    hold_warp(warp)
    for speed, move in moves(parked):
        assert move == approx((-speed * warp * DT, 0))


def test_stars_fly_in_any_direction_that_is_set(start_run, write_mod):
    trial = start_run(ARENA, write_mod("def setup(app): app.set_star_direction(3, 4)"))
    for speed, move in moves(trial):
        assert move == approx((0.6 * speed * DT, 0.8 * speed * DT))


@pytest.mark.parametrize(("warp", "streaks"), [(0.91, True), (0.9, False)])
def test_star_that_leaves_comes_back_opposite_with_a_streak_above_warp_0_9(parked, warp, streaks):
    hold_warp(warp)
    for star in stars():
        star.x = 0.1
    heights = [star.y for star in stars()]
    parked.step()
    assert all(star.x > CANVAS_WIDTH - 4 for star in stars())
    assert [star.y for star in stars()] == heights
    assert {bool(star.streak_ticks) for star in stars()} == {streaks}
    assert (len({star.streak_color for star in stars()}) > 3) == streaks


def test_hive_is_at_warp_as_you_arrive(parked):
    assert the(Warp).speed == 1


def test_power_failure_drops_warp_almost_to_0_and_it_climbs_back_at_0_15_a_second(parked):
    emit(PowerFailed())
    dropped = the(Warp).speed
    assert 0 <= dropped < 0.05
    parked.step(ticks(2))
    assert the(Warp).speed == approx(dropped + 0.3)
    parked.step(ticks(5))
    assert the(Warp).speed == 1


def test_stars_are_out_of_reach_of_a_mod_that_pulls_on_every_velocity(parked):
    assert not set(every(Star)) & {*every(Velocity), *every(Position)}


def test_stars_are_no_part_of_the_result(start_run, write_mod):
    upwards = write_mod("def setup(app): app.set_star_direction(0, 1)")
    checksums = set()
    for mods in ([ARENA], [ARENA, upwards]):
        trial = start_run(*mods)
        trial.step(60)
        checksums.add(trial.result()["checksum"])
    assert len(checksums) == 1


def test_a_streak_fades_and_stars_wrap_upwards_too(parked):
    the(StarField).x, the(StarField).y = 0.0, 1.0
    parked.step(90)
    stars = [star for _, star in esper.get_component(Star)]
    assert all(0 <= star.y <= CANVAS_HEIGHT for star in stars)
    assert len({star.streak_ticks for star in stars}) > 2
