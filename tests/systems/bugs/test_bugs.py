"""Each bug's behaviour, and the warning that comes before it."""

from functools import partial
from math import dist

import esper
import pytest

from components import (
    LEFT,
    Armour,
    Attacked,
    Chase,
    Crashed,
    Crawl,
    Creature,
    Deflected,
    EggPod,
    Glob,
    Health,
    Hull,
    Knot,
    Progress,
    Score,
    Ship,
    Tuning,
    Warned,
    ticks,
)
from game.simulation.stages.planning import stock_catalogue
from resources.pictures import built_in
from systems import (
    add_rock,
    despawn,
    fire,
    is_rock,
    nearby,
    ship_position,
    spawn_bug,
    teleport,
    the,
)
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

CENTRE = MIDDLE, MIDDLE
BUGS = stock_catalogue("classic").bugs.values()


def test_each_bug_has_its_own_animated_sprite_and_its_words():
    assert len({bug.sprite for bug in BUGS}) == len(BUGS)
    for bug in BUGS:
        assert bug.line and bug.counter
        assert len({frame.image.tobytes() for frame in built_in(bug.sprite)}) > 1


def test_whatever_chases_is_slower_than_the_ship():
    movers = [p for bug in BUGS for p in bug.parts if isinstance(p, Chase | Crawl | Armour)]
    assert max(part.speed for part in movers) < Tuning().ship_speed


def test_a_bug_sleeps_until_the_ship_is_near(hall):
    bug = spawn_bug("hatchling", MIDDLE + 200, MIDDLE, asleep=True)
    hall.step(30)
    assert place_of(bug) == (MIDDLE + 200, MIDDLE)
    teleport(ship(), MIDDLE + 50, MIDDLE)
    hall.step(30)
    assert place_of(bug)[0] < MIDDLE + 200


def test_a_new_bug_cannot_hurt_for_a_second(hall):
    spawn_bug("hatchling", *CENTRE)
    assert step_until(hall, lambda: hall.events(Crashed)) >= ticks(1)


@pytest.mark.parametrize("name", ["crawler", "spitter", "mine", "weaver", "burrower", "nurse"])
def test_an_attack_comes_a_second_after_its_warning(hall, name):
    spawn_bug(name, MIDDLE + (15 if name == "mine" else 70), MIDDLE)
    step_until(hall, lambda: hall.events(Warned))
    assert step_until(hall, lambda: hall.events(Attacked)) >= ticks(1)


def test_nothing_attacks_from_off_the_screen(hall):
    spawn_bug("spitter", MIDDLE, MIDDLE + 95)
    hall.step(300)
    assert not hall.events(Warned)


def test_a_hatchling_chases(hall):
    the(Hull).points = 1
    spawn_bug("hatchling", MIDDLE - 90, MIDDLE + 40)
    step_until(hall, lambda: hall.run.outcome == "crashed")
    assert the(Progress).killed_by == "hatchling"


def test_a_crawler_creeps_along_the_wall_and_leaps_when_near(hall):
    teleport(ship(), MIDDLE, 70)
    crawler = spawn_bug("crawler", MIDDLE - 140, 14)
    step_until(hall, lambda: hall.events(Warned))
    x, y = place_of(crawler)
    assert x > MIDDLE - 80
    assert y < 20
    step_until(hall, lambda: hall.events(Crashed), most=150)
    assert moves(hall) == ["leap"]


@pytest.mark.parametrize(("turn", "hits"), [(0, 1), (LEFT, 0)])
def test_a_spitter_hits_a_ship_that_flies_straight_and_misses_one_that_turns(hall, turn, hits):
    teleport(ship(), 60, MIDDLE)
    the(Ship).speed = 48
    spawn_bug("spitter", 130, MIDDLE + 75)
    step_until(hall, lambda: every(Glob))
    hall.step(90, turn=turn)
    assert len(hall.events(Crashed)) == hits


def test_a_spitter_holds_its_fire_behind_rock(hall):
    add_rock(MIDDLE + 40, MIDDLE, 12)
    spawn_bug("spitter", MIDDLE + 80, MIDDLE)
    hall.step(300)
    assert not hall.events(Warned)


@pytest.mark.parametrize(("way", "left"), [((1, 0), 1), ((0, 1), 0), ((-1, 0), 0)])
def test_a_beetle_is_armoured_in_front_alone(hall, way, left):
    beetle = spawn_bug("beetle", MIDDLE + 100, MIDDLE)
    hall.step()
    shoot(beetle, *way)
    hall.step(6)
    assert health(beetle) == len(hall.events(Deflected)) == left


def test_a_beetle_turns_a_notch_at_a_time(hall):
    beetle = spawn_bug("beetle", MIDDLE + 100, MIDDLE)
    hall.step()
    teleport(ship(), MIDDLE + 230, MIDDLE)
    hall.step(ticks(0.9))
    assert esper.component_for_entity(beetle, Armour).heading in (3, 5)


def test_a_mine_sets_off_its_neighbours_in_turn_and_wounds_what_is_near(hall):
    mines = [spawn_bug("mine", MIDDLE + 60 + 35 * number, MIDDLE + 60) for number in range(3)]
    far = spawn_bug("mine", MIDDLE - 100, MIDDLE)
    bystander = dummy(MIDDLE + 130, MIDDLE + 80)
    shoot(mines[0])
    waits = [step_until(hall, partial(lambda mine: not health(mine), mine)) for mine in mines]
    assert min(waits) > ticks(1 / 3)
    assert health(far) == 1
    assert health(bystander) == 47
    assert the(Hull).points == 3


def test_a_mine_hurts_a_ship_that_stays_in_its_ring(hall):
    spawn_bug("mine", MIDDLE + 18, MIDDLE)
    hall.step(70)
    assert the(Hull).points == 2


@pytest.mark.parametrize("cut", [False, True])
def test_a_weaver_strings_a_web_ahead_which_one_shot_brings_down(hall, cut):
    teleport(ship(), 60, MIDDLE)
    the(Ship).speed = 48
    spawn_bug("weaver", 120, MIDDLE + 70)
    step_until(hall, lambda: every(Knot))
    assert min(place_of(knot)[0] for knot in every(Knot)) > ship_position().x + 48
    if cut:
        fire(1, 0)
    hall.step(100)
    assert bool(every(Knot)) == bool(hall.events(Crashed)) != cut


def test_a_burrower_carves_through_rock_and_charges(hall):
    add_rock(MIDDLE + 80, MIDDLE, 30)
    spawn_bug("burrower", MIDDLE + 130, MIDDLE)
    step_until(hall, lambda: hall.events(Crashed))
    assert not is_rock(MIDDLE + 80, MIDDLE)
    assert is_rock(MIDDLE + 80, MIDDLE + 22)
    assert moves(hall) == ["charge"]


def test_a_nurse_runs_and_lays_a_limited_brood_that_scores_nothing(hall):
    the(Hull).safe_ticks = 10_000
    nurse = spawn_bug("nurse", MIDDLE + 40, MIDDLE)
    hall.step(ticks(40))
    assert dist(place_of(nurse), CENTRE) > 80
    assert {"lay", "hatch"} <= set(moves(hall))
    brood = [entity for entity in nearby(*CENTRE, 200, Health) if entity != nurse]
    assert len(brood) == 6
    for entity in brood:
        doom(entity)
    hall.step()
    assert the(Score).points == 0


def test_a_pod_hatches_after_a_warning_if_you_linger(start_run):
    trial = start_run(mode="raid", edition=1, stage=1)
    for bug in every(Creature):
        despawn(bug)
    pod = min(every(EggPod))
    the(Ship).speed, the(Hull).safe_ticks = 0, 10_000
    teleport(ship(), *place_of(pod))
    assert step_until(trial, lambda: trial.events(Warned)) > ticks(3)
    assert step_until(trial, lambda: not esper.entity_exists(pod)) == ticks(1)
    assert {esper.component_for_entity(bug, Health).worth for bug in every(Creature)} == {0}
