"""What each upgrade does, and that they combine."""

from itertools import combinations

import esper
import pytest

from components import (
    LEFT,
    RIGHT,
    Crashed,
    Crashing,
    Destroyed,
    Firing,
    Hit,
    Hull,
    PowerFailed,
    Ship,
    Tile,
    Upgrades,
)
from resources.pictures import built_in
from systems import add_rock, emit, fire, gain, hurt_ship, spawn_bug, spawn_glob, teleport, the
from systems.geometry import heading_of
from systems.upgrades import UPGRADES
from tests.systems.helpers import ARENA, MIDDLE, doom, dummy, every, health, ship, step_until

NAMES = [upgrade.name for upgrade in UPGRADES]


def ahead(distance, aside=0, points=50):
    return dummy(MIDDLE + distance, MIDDLE + aside, points)


def volley(trial, *sides):
    """The headings of the shots that the last of these turns fires."""
    for side in sides:
        before = len(trial.events(Firing))
        trial.step(turn=side)
    return sorted(heading_of(shot.vx, shot.vy) for shot in trial.events(Firing)[before:])


def test_there_are_24_each_with_its_own_icon_and_one_line():
    icons = {built_in(upgrade.icon)[0].image.tobytes() for upgrade in UPGRADES}
    assert len(set(NAMES)) == len(icons - {built_in("unknown")[0].image.tobytes()}) == 24
    assert all(len(upgrade.line) < 60 for upgrade in UPGRADES)


@pytest.mark.parametrize(
    ("name", "places", "wounded"),
    [
        (None, [(40, 0), (80, 0)], [1, 0]),
        ("lance", [(40, 0), (80, 0)], [1, 1]),
        ("fork", [(40, 0), (63, 30), (63, -30)], [1, 1, 1]),
        ("seeker", [(90, 18)], [1]),
        ("boomerang", [(-40, 0)], [1]),
        ("warhead", [(40, 0), (45, 15), (45, 40)], [1, 1, 0]),
        ("long barrel", [(200, 0)], [1]),
        ("overdrive", [(40, 0)], [2]),
        (None, [(90, 18), (-40, 0), (200, 0)], [0, 0, 0]),
    ],
)
def test_what_one_shot_wounds(hall, name, places, wounded):
    if name:
        gain(name)
    targets = [ahead(*place) for place in places]
    fire(1, 0)
    hall.step(60)
    assert [50 - health(target) for target in targets] == wounded


def test_auger_digs(hall):
    gain("auger")
    add_rock(MIDDLE + 60, MIDDLE, 20)
    rock = len(every(Tile))
    fire(1, 0)
    hall.step(20)
    assert len(every(Tile)) < rock


def test_ricochet_comes_off_rock(hall):
    gain("ricochet")
    teleport(ship(), 470, MIDDLE)
    behind = dummy(430, MIDDLE)
    fire(1, 0)
    hall.step(40)
    assert health(behind) == 49


def test_arc_leaps_from_a_kill_to_the_next_target(hall):
    gain("arc")
    pods = [ahead(60 + 35 * number, 60, points=1) for number in range(3)]
    doom(pods[0])
    hall.step(3)
    assert not any(map(health, pods))


@pytest.mark.parametrize(
    ("name", "sides", "headings"),
    [
        ("backhand", [LEFT], [1, 7]),
        ("trident", [LEFT], [1, 1, 1]),
        ("zigzag", [LEFT, RIGHT], [0, 0, 0]),
        ("zigzag", [LEFT, LEFT], [2]),
        ("pirouette", [RIGHT] * 4, list(range(8))),
        ("pirouette", [RIGHT, RIGHT, LEFT, RIGHT], [6]),
    ],
)
def test_what_a_turn_fires(hall, name, sides, headings):
    gain(name)
    assert volley(hall, *sides) == headings


@pytest.mark.parametrize(("straight", "damage"), [(30, 1), (60, 3)])
def test_capacitor_charges_while_flying_straight(hall, straight, damage):
    gain("capacitor")
    target = ahead(40, 40)
    hall.step(straight)
    hall.step(20, turn=LEFT)
    assert health(target) == 50 - damage


def test_flint_strikes_only_while_grazing(hall):
    gain("flint")
    target = dummy(440, MIDDLE)
    teleport(ship(), 480, MIDDLE)
    hall.step(60)
    assert health(target) == 50
    teleport(ship(), 497, MIDDLE)
    hall.step(60)
    assert health(target) == 48


@pytest.mark.parametrize("name", ["afterburner", "depth charge"])
def test_what_is_left_behind_kills_a_chaser(hall, name):
    gain(name)
    for _ in range(5):
        hall.step(turn=LEFT)
    the(Ship).heading, the(Ship).speed = 0, 48
    chaser = spawn_bug("hatchling", MIDDLE - 30, MIDDLE + 8)
    step_until(hall, lambda: not health(chaser), most=150)
    assert the(Hull).points == 3


@pytest.mark.parametrize(("name", "added"), [("trim", 0.2), ("overdrive", 0.45)])
def test_the_speed_that_a_turn_adds(hall, name, added):
    gain(name)
    hall.step(turn=LEFT)
    assert the(Ship).speed == pytest.approx(added)


def test_plating_adds_one_hit_at_every_stage(start_run):
    start_run(mode="raid", stage=3, upgrades=("plating", "lance"))
    assert the(Hull).points == 4


def test_bumper_forgives_rock_once_in_a_while(hall):
    gain("bumper")
    the(Ship).speed = 300
    step_until(hall, lambda: hall.events(Crashed))
    assert len(hall.events(Crashing)) == 2


def test_mender_mends_at_a_power_failure_up_to_the_whole_hull(start_run):
    start_run(mode="raid", upgrades=("mender",))
    the(Hull).points = 2
    for _ in range(2):
        emit(PowerFailed())
        assert the(Hull).points == 3


def test_pulse_strikes_all_around(hall):
    gain("pulse")
    near, far = ahead(-100), ahead(200)
    emit(PowerFailed())
    hurt_ship(far)
    assert (health(near), health(far)) == (46, 50)


def test_satellite_wounds_what_it_passes_and_stops_spit(hall):
    gain("satellite")
    target, glob = ahead(0, 20), spawn_glob(MIDDLE - 17, MIDDLE, 0, 0)
    hall.step(90)
    assert health(target) == 49
    assert not esper.entity_exists(glob)


def test_shot_upgrades_apply_to_the_shots_that_others_add(hall):
    for name in ("backhand", "lance", "overdrive"):
        gain(name)
    targets = [ahead(30, -30), ahead(60, -60)]
    hall.step(30, turn=LEFT)
    assert [health(target) for target in targets] == [48, 48]


def brawl(trial, upgrades):
    """A second by a wall among bugs, with a power failure, every kind of turn, and a crash."""
    the(Upgrades).names.clear()
    for name in upgrades:
        gain(name)
    teleport(ship(), 470, MIDDLE)
    the(Ship).heading, the(Ship).speed, the(Hull).points = 0, 110, 3
    for number, name in enumerate(["mine", "beetle", "hatchling", "spitter"]):
        spawn_bug(name, 490 - 8 * number, MIDDLE - 36 + 24 * number)
    emit(PowerFailed())
    for side in (LEFT, RIGHT, 0, 0, LEFT, LEFT, LEFT, LEFT):
        trial.step(6, turn=side)


@pytest.mark.parametrize("first", NAMES[:-1])
def test_every_pair_runs(start_run, first):
    for pair in (pair for pair in combinations(NAMES, 2) if pair[0] == first):
        trial = start_run(ARENA)
        brawl(trial, pair)
        assert trial.events(Crashing)
        assert trial.events(Hit)
        trial.run.close()


def test_all_at_once_run_and_draw(hall):
    brawl(hall, NAMES)
    hall.draw()
    assert hall.events(Destroyed)
