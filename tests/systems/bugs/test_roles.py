"""Each role's counter works, and the obvious wrong move does not."""

import esper
import pytest

from components import (
    LEFT,
    RIGHT,
    TICK_RATE,
    Attack,
    Attacked,
    Crashed,
    Danger,
    Destroyed,
    Glob,
    Opening,
    Ship,
    Tuning,
    Warned,
)
from systems import add_rock, despawn, spawn_bug, teleport, the
from systems.bugs.kinds.leech import Leeched
from systems.parts.elites import make_elite
from systems.parts.traps import Trap
from tests.systems.helpers import (
    MIDDLE,
    doom,
    dummy,
    every,
    health,
    moves,
    place_of,
    ship,
    shoot,
    step_until,
)

SPEEDS = pytest.mark.parametrize("speed", [48, 100])
START = 110


def meet(hall, name, ahead, left, speed=48):
    """The ship flies east at this speed, but is held in its place until the bug begins to warn."""
    teleport(ship(), START, MIDDLE)
    bug = spawn_bug(name, START + ahead, MIDDLE + left)
    the(Ship).speed = speed
    while not hall.events(Warned):
        assert hall.result()["ticks"] < 10 * TICK_RATE
        teleport(ship(), START, MIDDLE)
        hall.step()
    return bug


def fly(hall, seconds, turns=()):
    """With turns as (seconds, side). Gives whether the ship came through unhurt."""
    sides = {round(time * TICK_RATE): side for time, side in turns}
    for tick in range(round(seconds * TICK_RATE)):
        hall.step(turn=sides.get(tick, 0))
    return not hall.events(Crashed)


@pytest.fixture
def unarmed(hall):
    """The ship's shots go nowhere, so that only its flying counts."""
    the(Tuning).bullet_speed = 0
    return hall


@SPEEDS
@pytest.mark.parametrize("when", [0.2, 0.6])
@pytest.mark.parametrize(("side", "safe"), [(RIGHT, True), (LEFT, False), (0, False)])
def test_only_the_turn_away_from_a_mantiss_blade_is_safe(unarmed, speed, when, side, safe):
    meet(unarmed, "mantis", -40, 50, speed)
    assert fly(unarmed, 1.5, [(when, side)]) == safe


def test_a_mantis_never_leaves_rock_as_the_only_way_out(unarmed):
    for x in range(0, 90, 10):
        add_rock(START + x, MIDDLE - 32, 14)
    meet(unarmed, "mantis", -40, 50)
    assert fly(unarmed, 1.5, [(0.4, LEFT)])


@SPEEDS
@pytest.mark.parametrize(
    ("turns", "safe"),
    [
        ([(0.6, RIGHT), (0.8, RIGHT)], True),
        ([(0.6, LEFT), (0.8, LEFT)], False),
        ([], False),
    ],
)
def test_two_turns_to_its_gap_leave_an_antlions_fence(unarmed, speed, turns, safe):
    meet(unarmed, "antlion", -50, 50, speed)
    assert fly(unarmed, 2.2, turns) == safe


def test_an_antlions_fence_falls_with_it(hall):
    antlion = meet(hall, "antlion", -50, 50)
    fly(hall, 1.1)
    doom(antlion)
    assert fly(hall, 1.5)


def test_a_second_trap_waits_for_the_first(hall):
    spawn_bug("antlion", START - 50, MIDDLE - 50)
    meet(hall, "antlion", -50, 50)
    first, the(Ship).speed = every(Trap), 0
    hall.step(3 * TICK_RATE)
    assert (every(Trap), moves(hall)) == (first, ["antlion_fence"])
    step_until(hall, lambda: moves(hall) == ["antlion_fence", "antlion_fence"], 2 * TICK_RATE)


def test_a_trapper_that_is_out_of_reach_holds_up_no_other(hall):
    esper.component_for_entity(spawn_bug("mantis", START + 380, MIDDLE), Attack).waited = 9
    near = meet(hall, "mantis", -40, 50)
    assert [warned.entity for warned in hall.events(Warned)] == [near]


@SPEEDS
@pytest.mark.parametrize(
    ("turns", "safe"),
    [([], True), ([(1.05, RIGHT)], False), ([(1.05, RIGHT), (1.6, RIGHT)], True)],
)
def test_a_sentry_hits_a_ship_that_turns_once_in_its_gaze(unarmed, speed, turns, safe):
    meet(unarmed, "sentry", 100, 60, speed)
    assert fly(unarmed, 2.3, turns) == safe


def test_a_sentry_ignores_a_turn_before_its_eye_is_open_and_the_turn_that_hits_it(hall):
    sentry = meet(hall, "sentry", 110, 50)
    fly(hall, 1.8, [(0.1, RIGHT), (0.2, LEFT), (1.2, LEFT)])
    assert (health(sentry), moves(hall), every(Glob)) == (1, ["sentry_watch"], [])


@pytest.mark.parametrize(("killed", "safe"), [(True, True), (False, False)])
def test_a_slugs_trail_bars_the_way_until_it_dies(hall, killed, safe):
    slug = meet(hall, "slug", 80, 40)
    the(Ship).speed = 30
    step_until(hall, lambda: place_of(slug)[1] < MIDDLE - 20)
    if killed:
        doom(slug)
    assert fly(hall, 1.2) == safe


@SPEEDS
@pytest.mark.parametrize(
    ("turns", "killed", "safe"),
    [
        ([(1.05, LEFT), (1.2, RIGHT)], True, True),
        ([(1.05, LEFT)], True, False),
        ([], False, False),
    ],
)
def test_a_mimic_is_shot_along_its_line_and_its_own_shot_dodged(hall, speed, turns, killed, safe):
    mimic = meet(hall, "mimic", 60, 50, speed)
    assert (fly(hall, 2.3, turns), not health(mimic)) == (safe, killed)


def test_a_mimic_cannot_hurt_while_it_lines_up(hall):
    mimic = meet(hall, "mimic", 60, 50)
    hall.step(TICK_RATE // 2)
    teleport(mimic, *place_of(ship()))
    assert fly(hall, 0.4)


def test_a_mimic_turns_away_when_the_ship_does(hall):
    mimic = meet(hall, "mimic", 0, 70)
    fly(hall, 1.1)
    (_, ship_was), (_, mimic_was) = place_of(ship()), place_of(mimic)
    fly(hall, 0.5, [(0, RIGHT)])
    assert place_of(mimic)[1] - mimic_was == pytest.approx(ship_was - place_of(ship())[1])
    assert place_of(mimic)[1] - mimic_was > 10


@pytest.mark.parametrize("skims", [True, False])
def test_a_leech_adds_speed_until_the_ship_skims_rock(hall, skims):
    the(Tuning).top_speed = 100
    meet(hall, "leech", 60, 50)
    step_until(hall, lambda: every(Leeched), 3 * TICK_RATE)
    x, y = place_of(ship())
    add_rock(x + 60, y + (24 if skims else 44), 14)
    fly(hall, 2)
    before = the(Ship).speed
    assert before > 48
    assert fly(hall, 1)
    assert (the(Ship).speed == before) == skims
    assert [kill.kind for kill in hall.events(Destroyed)] == ["leech"] * skims


def test_a_crystal_splits_a_shot_to_both_sides(hall):
    crystal = spawn_bug("crystal", MIDDLE + 60, MIDDLE)
    targets = [dummy(MIDDLE + 100, MIDDLE + left, 2) for left in (40, 0, -40)]
    shoot(crystal)
    hall.step(20)
    assert list(map(health, targets)) == [1, 2, 1]


def test_a_sleeping_crystal_splits_shots_too(hall):
    the(Tuning).sleep_guard = 1
    target = dummy(MIDDLE + 225, MIDDLE + 25)
    before = health(target)
    shoot(spawn_bug("crystal", MIDDLE + 200, MIDDLE, asleep=True))
    hall.step(20)
    assert health(target) < before


@pytest.mark.parametrize(
    ("turns", "safe"), [([(0.3, LEFT), (0.75, RIGHT)], True), ([(0.9, LEFT)], False), ([], False)]
)
def test_a_crystal_burns_the_line_that_a_shot_came_by(unarmed, turns, safe):
    shoot(spawn_bug("crystal", MIDDLE + 110, MIDDLE))
    the(Ship).speed = 48
    assert fly(unarmed, 1.5, turns) == safe


def shielded(hall, trait=None):
    ward = spawn_bug("sentry", MIDDLE + 72, MIDDLE + 40)
    if trait:
        make_elite(ward, trait)
    shielder = spawn_bug("shielder", MIDDLE + 60, MIDDLE - 40)
    step_until(hall, lambda: "shielder_shield" in moves(hall))
    return shielder, ward


@pytest.mark.parametrize(("end", "wounds"), [(doom, 1), (despawn, 1), (lambda _: None, 0)])
def test_a_shielders_ward_cannot_be_hurt_until_the_shielder_is_gone(hall, end, wounds):
    shielder, ward = shielded(hall)
    before = health(ward)
    end(shielder)
    hall.step()
    shoot(ward)
    hall.step(10)
    assert before - health(ward) == wounds
    assert esper.has_component(ward, Opening) == bool(every(Danger)) == (not wounds)


def test_a_shielders_tether_burns(hall):
    shielded(hall)
    the(Ship).speed = 100
    assert not fly(hall, 1)


def test_an_elite_keeps_its_trait_after_it_has_been_shielded(hall):
    shielder, ward = shielded(hall, "left")
    doom(shielder)
    hall.step()
    assert esper.component_for_entity(ward, Opening) == Opening(side=LEFT)


@pytest.mark.parametrize(("pause", "killed"), [(0.2, True), (0.6, False)])
def test_a_flea_is_hit_by_two_quick_turns_but_not_by_taking_aim(hall, pause, killed):
    flea = spawn_bug("flea", MIDDLE, MIDDLE + 70)
    fly(hall, 2.5, [(1.4, LEFT), (1.4 + pause, LEFT)])
    assert (not health(flea)) == killed


@SPEEDS
@pytest.mark.parametrize(("turns", "safe"), [([(0.45, RIGHT)], True), ([], False)])
def test_a_flea_lands_on_a_ship_that_flies_straight(unarmed, speed, turns, safe):
    meet(unarmed, "flea", 50, 50, speed)
    assert fly(unarmed, 1.5, turns) == safe
    assert unarmed.events(Attacked)
