"""What each upgrade does, and that they combine."""

from dataclasses import replace

import esper
import pytest

from components import (
    LEFT,
    RIGHT,
    Bullet,
    Crashed,
    Crashing,
    Firing,
    Health,
    Hull,
    Lifetime,
    Owner,
    Position,
    PowerFailed,
    Ship,
    Tile,
    Tuning,
)
from game.modes.raid import FIRST_EDITION
from game.simulation.stages.planning import stock_catalogue
from resources.pictures import built_in
from systems import (
    add_rock,
    emit,
    find,
    fire,
    gain,
    hurt_ship,
    spawn_bug,
    spawn_glob,
    stats,
    teleport,
    the,
)
from systems.geometry import heading_of
from tests.systems.helpers import ARENA, MIDDLE, doom, dummy, every, health, ship, step_until

UPGRADES = stock_catalogue("classic").upgrades.values()
NAMES = list(FIRST_EDITION.upgrades)


def ahead(distance, aside=0, points=50):
    return dummy(MIDDLE + distance, MIDDLE + aside, points)


def volley(trial, *sides):
    """The headings of the shots that the last of these turns fires."""
    for side in sides:
        before = len(trial.events(Firing))
        trial.step(turn=side)
    return sorted(heading_of(shot.vx, shot.vy) for shot in trial.events(Firing)[before:])


def test_each_has_its_own_icon_and_one_line():
    icons = {built_in(upgrade.icon)[0].image.tobytes() for upgrade in UPGRADES}
    assert len(UPGRADES) == len(icons - {built_in("unknown")[0].image.tobytes()})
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
    start_run(mode="raid", edition=1, stage=3, upgrades=("plating", "lance"))
    assert the(Hull).points == 4


def test_bumper_forgives_rock_once_in_a_while(hall):
    gain("bumper")
    the(Ship).speed = 300
    step_until(hall, lambda: hall.events(Crashed))
    assert len(hall.events(Crashing)) == 2


def test_mender_mends_at_a_power_failure_up_to_the_whole_hull(start_run):
    start_run(mode="raid", edition=1, upgrades=("mender",))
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


def brawl(start_run, upgrades):
    """Among targets by a rock: a long straight, every kind of turn, a crash and a power failure.

    Gives the state of the shots, the targets, the rock and the ship after each of those.
    """
    trial, states = start_run(ARENA, upgrades=upgrades), []

    def note():
        owned = esper.get_components(Owner, Position)
        things = [(at.x, at.y, find(one, Bullet), find(one, Lifetime)) for one, (_, at) in owned]
        healths = sorted(map(health, every(Health)))
        states.append(repr([things, healths, len(every(Tile)), the(Hull), the(Ship)]))

    the(Tuning).hull = 5
    the(Ship).speed, the(Hull).safe_ticks = 0, 100
    add_rock(MIDDLE + 20, MIDDLE - 4)
    add_rock(MIDDLE + 36, MIDDLE, 8)
    for dx, dy in ((0, 20), (0, 50), (12, 56), (-40, 40), (48, 40), (60, 36), (14, 110), (-70, 10)):
        ahead(dx, dy)
    doom(ahead(-60, 0))
    teleport(ship(), MIDDLE + 8, MIDDLE)
    trial.step(62)
    for side in (LEFT, RIGHT, LEFT, LEFT, LEFT, LEFT, 0, 0):
        trial.step(4, turn=side)
        note()
    the(Hull).points, the(Hull).safe_ticks = the(Hull).points + 2, 0
    hurt_ship()
    note()
    emit(PowerFailed())
    note()
    trial.draw()
    trial.run.close()
    return states


@pytest.mark.parametrize("first", NAMES)
def test_beside_any_other_upgrade_it_still_does_something(start_run, first):
    for other in NAMES[NAMES.index(first) + 1 :]:
        both = brawl(start_run, (first, other))
        assert both != alone(start_run, other), f"{first} does nothing beside {other}"
        assert both != alone(start_run, first), f"{other} does nothing beside {first}"


def alone(start_run, name, known={}):  # noqa: B006
    if name not in known:
        known[name] = brawl(start_run, (name,))
    return known[name]


def test_all_at_once_run_and_draw(start_run):
    assert brawl(start_run, NAMES) not in [alone(start_run, name) for name in NAMES]


def test_no_upgrade_edits_the_worlds_tuning(hall):
    before = replace(the(Tuning))
    for name in NAMES:
        gain(name)
    hall.step(turn=LEFT)
    assert the(Tuning) == before != stats()


def test_stats_follow_a_change_to_the_tuning(hall):
    gain("trim")
    the(Tuning).speed_per_turn = 3
    hall.step(turn=LEFT)
    assert the(Ship).speed == pytest.approx(2)
