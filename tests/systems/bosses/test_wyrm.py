import esper
import pytest

from components import LEFT, Crashed, Danger, Hull, Opening, Ship
from systems import teleport, the
from systems.bosses.fights.wyrm import Wyrm
from systems.geometry import length
from tests.systems.bosses.duel import (
    boss,
    end_phase,
    make_safe,
    put_ship,
    skip_to_fight,
    start_duel,
    turn_and_shoot,
    weak_spot,
)
from tests.systems.helpers import moves, place_of, ship, shoot, step_until


@pytest.fixture
def duel(start_run):
    return start_duel(start_run, "the wyrm")


def opening():
    return esper.component_for_entity(weak_spot(), Opening)


def roam(duel, done):
    """The ship keeps clear of it, and never stays in one spot."""
    for tick in range(1200):
        if done():
            return
        teleport(ship(), 90 + tick // 40 % 2 * 60, 130)
        duel.step()
    raise AssertionError("it did not happen")


def lay_a_wall(duel):
    skip_to_fight(duel)
    make_safe()
    roam(duel, lambda: the(Wyrm).doing == "lunging")
    roam(duel, lambda: the(Wyrm).doing == "crawling")


def test_a_lunge_leaves_a_long_wall_with_no_gap_along_its_lane(duel):
    skip_to_fight(duel)
    make_safe()
    roam(duel, lambda: the(Wyrm).doing == "rearing")
    lane, (x, y) = esper.component_for_entity(the(Wyrm).lane, Danger), place_of(boss())
    marked = [(x + lane.dx * step / 20, y + lane.dy * step / 20) for step in range(3, 17)]
    assert length(lane.dx, lane.dy) > 120
    roam(duel, lambda: the(Wyrm).doing == "crawling")
    body = [place_of(segment) for segment in the(Wyrm).segments]
    assert all(min(length(x - u, y - v) for u, v in body) < 10 for x, y in marked)


@pytest.mark.parametrize(("round_by", "hits"), [(0, 1), (4, 0)])
def test_the_gland_is_hit_from_its_own_flank_and_not_through_the_body(duel, round_by, hits):
    lay_a_wall(duel)
    the(Wyrm).gland_on = 9
    duel.step()
    roam(duel, lambda: abs(the(Wyrm).out) == 1 and opening().open)
    headings = opening().headings
    [middle, *_] = [
        one for one in headings if (one - 1) % 8 in headings and (one + 1) % 8 in headings
    ]
    turn_and_shoot(duel, weak_spot(), (middle + round_by) % 8, distance=32)
    assert len(the(Wyrm).torn) == hits
    assert opening().open != bool(hits)


def test_only_a_turns_own_shot_bursts_the_gland(duel):
    lay_a_wall(duel)
    for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        shoot(weak_spot(), dx, dy)
    duel.step(6)
    assert opening().open and not the(Wyrm).torn


def circle_until_it_coils(duel):
    skip_to_fight(duel)
    teleport(ship(), 130, 120)
    the(Ship).speed = 48
    make_safe()
    for _ in range(120):
        duel.step(10, turn=LEFT)
        if the(Wyrm).coil:
            the(Hull).safe_ticks = the(Ship).speed = 0
            return the(Wyrm).coil
    raise AssertionError("it did not coil")


def test_it_shuts_its_gland_to_a_ship_that_circles_and_closes_round_it(duel):
    x, y = circle_until_it_coils(duel)
    assert not opening().open
    make_safe()
    step_until(duel, lambda: "crush" in moves(duel))
    body = [place_of(segment) for segment in the(Wyrm).segments[:18]]
    ship_x, ship_y = place_of(ship())
    assert len({(u > ship_x, v > ship_y) for u, v in body}) == 4
    assert max(length(u - x, v - y) for u, v in body) < 62


def test_a_ship_that_leaves_the_coil_is_not_hurt(duel):
    circle_until_it_coils(duel)
    make_safe()
    step_until(duel, lambda: the(Wyrm).doing == "coiling")
    put_ship(the(Wyrm).coil, 0, 230)
    the(Hull).safe_ticks = 0
    step_until(duel, lambda: "crush" in moves(duel))
    duel.step(10)
    assert not duel.events(Crashed)


def test_it_does_not_coil_round_a_ship_that_keeps_moving(duel):
    lay_a_wall(duel)
    roam(duel, lambda: moves(duel).count("lunge") == 3)
    assert "crush" not in moves(duel) and not the(Wyrm).coil


def test_it_drops_some_tail_after_a_phase_and_all_of_it_as_it_dies(duel):
    make_safe()
    fight = skip_to_fight(duel)
    whole = len(the(Wyrm).segments)
    skip_to_fight(duel, phase=2)
    assert whole > len(the(Wyrm).segments) > whole / 2
    end_phase(duel)
    duel.step(fight.death_ticks - 10)
    assert not the(Wyrm).segments
