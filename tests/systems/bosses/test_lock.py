import esper
import pytest

from components import HEADINGS, Crashed, Danger, Deflected, Tuning
from systems import the
from systems.bosses.fights.lock import GRACE_TICKS, Lock
from systems.geometry import heading_of
from systems.ship.spawning import fire
from tests.systems.bosses.duel import (
    boss,
    make_safe,
    put_ship,
    skip_to_fight,
    start_duel,
    turn_and_shoot,
    weak_spot,
)
from tests.systems.helpers import place_of, step_until


@pytest.fixture
def duel(start_run):
    return start_duel(start_run, "the lock")


@pytest.fixture
def fight(duel):
    make_safe()
    return skip_to_fight(duel)


def shoot_face(duel, face):
    turn_and_shoot(duel, boss(), (face + 4) % 8, distance=80)


def beams():
    lanes = [danger for _, danger in esper.get_component(Danger) if danger.dx or danger.dy]
    return [heading_of(lane.dx, lane.dy) for lane in lanes]


def test_the_lit_face_opens_to_a_shot_straight_at_it_and_the_next_lights(duel, fight):
    first = the(Lock).lit
    shoot_face(duel, first)
    assert fight.hits == 1
    assert the(Lock).open_faces == [first] != [the(Lock).lit]


@pytest.mark.parametrize("slant", [3, 5])
def test_a_slanting_shot_at_the_lit_face_glances_off(duel, fight, slant):
    turn_and_shoot(duel, weak_spot(), (the(Lock).lit + slant) % 8)
    assert fight.hits == 0


def test_a_wrong_shot_locks_the_last_face_again_and_only_that(duel, fight):
    first, second = the(Lock).order[:2]
    for face in (first, second):
        shoot_face(duel, face)
        duel.step(GRACE_TICKS)
    for _ in range(2):
        shoot_face(duel, second + 1)
    assert (fight.hits, the(Lock).lit) == (1, second)


def test_the_turn_away_from_a_face_that_has_just_opened_is_never_wrong(duel, fight):
    first = the(Lock).lit
    shoot_face(duel, first)
    shoot_face(duel, first)
    assert fight.hits == 1


def test_a_shot_that_an_upgrade_adds_neither_opens_nor_locks(duel, fight):
    shoot_face(duel, the(Lock).lit)
    for face in (the(Lock).lit, the(Lock).lit + 1):
        duel.step(GRACE_TICKS)
        put_ship(boss(), face % 8, 80)
        fire(*HEADINGS[(face + 4) % 8])
        duel.step(12)
        assert fight.hits == 1


def test_locking_a_face_again_takes_back_all_of_a_heavy_shot(start_run):
    duel = start_duel(start_run, "the lock", upgrades=["overdrive"])
    fight, first = skip_to_fight(duel), the(Lock).lit
    shoot_face(duel, first)
    assert fight.hits == 2
    duel.step(GRACE_TICKS)
    shoot_face(duel, first)
    assert fight.hits == 0


def test_an_open_face_fires_down_its_own_line(duel, fight):
    first = the(Lock).lit
    shoot_face(duel, first)
    step_until(duel, beams)
    assert beams() == [first]


@pytest.mark.parametrize(("distance", "swiped"), [(40, True), (60, False)])
def test_its_arms_swipe_at_a_ship_that_hugs_it(duel, distance, swiped):
    the(Tuning).bug_tempo = 0.1
    skip_to_fight(duel)
    put_ship(boss(), (the(Lock).lit + 4) % 8, distance)
    duel.step(60)
    assert not duel.events(Crashed)
    duel.step(20)
    assert bool(duel.events(Crashed)) == swiped


def test_a_lock_with_more_hits_than_faces_can_still_be_opened(duel):
    the(Tuning).boss_health = 2.5
    make_safe()
    fight = skip_to_fight(duel)
    for _ in range(fight.phases[0]):
        shoot_face(duel, the(Lock).lit)
        duel.step(15)
    assert fight.phase == 1


def test_a_wide_shot_that_only_brushes_it_is_not_wrong(start_run):
    duel = start_duel(start_run, "the lock", upgrades=["capacitor"])
    fight = skip_to_fight(duel)
    make_safe()
    shoot_face(duel, the(Lock).lit)
    duel.step(70)
    hits, (x, y) = fight.hits, place_of(boss())
    turn_and_shoot(duel, (x + 29, y), 2, distance=70)
    assert duel.events(Deflected)
    assert fight.hits == hits > 0
