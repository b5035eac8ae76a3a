"""Sectors, generators, doors, the hull, and the way from one stage to the next."""

from random import Random

import esper
import msgspec
import numpy as np
import pytest

from components import (
    LEFT,
    RIGHT,
    TILE,
    Cave,
    Crashed,
    Crate,
    Creature,
    Door,
    EggPod,
    Generator,
    Health,
    Hit,
    HittingRock,
    Hull,
    PowerFailed,
    Ship,
    Tuning,
    Upgrades,
    Warp,
    ticks,
)
from game.simulation.run import Run
from game.start import Start, one_ship
from systems import (
    carve,
    despawn,
    hurt_ship,
    is_rock,
    ship_position,
    spawn_bug,
    spawn_bullet,
    spawn_crate,
    teleport,
    the,
)
from systems.raid.objectives import objectives
from tests.systems.helpers import (
    ARENA,
    MIDDLE,
    clear_stage,
    doom,
    every,
    health,
    place_of,
    ship,
    shoot,
    step_until,
)
from tests.systems.raid.survey import faults


def test_five_sectors_and_three_bosses_lead_to_the_queen(raid):
    route = raid.run.route
    sectors = [stage for stage in route if not stage.boss]
    assert [stage.boss for stage in route if stage.boss] == ["warden", "wyrm", "queen"]
    assert route[-1].boss == "queen"
    for field in ("name", "cave", "scenery", "idea", "music"):
        assert len({getattr(sector, field) for sector in sectors}) == 5


@pytest.mark.parametrize("stage", range(8))
def test_a_stage_can_be_finished_and_no_door_bypassed(start_run, stage):
    start_run(mode="raid", edition=1, stage=stage)
    assert list(faults()) == []


def test_the_survey_sees_a_hole_in_a_bulkhead(raid):
    cave, (x, _) = the(Cave), place_of(min(every(Door)))
    cave.bulkheads = frozenset()
    for y in range(20, 600, 40):
        carve(x, y, 60)
    assert "door 0 can be bypassed" in list(faults())


def test_destroying_a_generator_opens_its_door_and_cuts_the_power_in_that_tick(raid):
    generator, (door, other_door) = min(every(Generator)), sorted(every(Door))
    doorway = place_of(door)
    the(Ship).speed = 88
    assert is_rock(*doorway)
    doom(generator)
    raid.step()
    assert not esper.entity_exists(generator)
    assert every(Door) == [other_door]
    assert not is_rock(*doorway, 15)
    assert the(Warp).speed < 0.1
    assert the(Ship).speed == 68
    assert raid.result()["generators_destroyed"] == 1

    the(Ship).speed = 0
    the(Hull).safe_ticks = 1000
    raid.step(ticks(6.6))
    assert the(Warp).speed == 1


def test_a_generator_takes_four_shots(raid):
    generator = min(every(Generator))
    for left in (3, 2, 1, 0):
        shoot(generator)
        raid.step(5)
        assert health(generator) == left


def test_a_generator_that_is_despawned_still_opens_its_door(raid):
    despawn(min(every(Generator)))
    raid.step()
    assert len(every(Door)) == len(raid.events(PowerFailed)) == 1


def test_a_door_stops_the_ship_bullets_and_burrowers(raid):
    x, y = place_of(min(every(Door)))
    the(Hull).safe_ticks = 10_000
    teleport(ship(), x - 40, y)
    burrower = spawn_bug("burrower", x + 40, y)
    spawn_bullet(x - 30, y, 7000, 0)
    for _ in range(ticks(5)):
        the(Ship).heading = 0
        raid.step()
        assert ship_position().x < x < place_of(burrower)[0]
    assert raid.events(HittingRock)[0].x < x


def test_nothing_carves_a_bulkhead(raid):
    x, y = place_of(min(every(Door)))
    carve(x, y, 400)
    assert all(is_rock(x, height) for height in range(4, the(Cave).height * TILE, TILE))


def test_the_marker_leads_to_the_generator_the_door_and_the_next_generator(raid):
    first, second = sorted(every(Generator))
    assert objectives() == ("generator", [place_of(first)])
    doom(first)
    raid.step()
    kind, [place] = objectives()
    assert kind == "door"
    teleport(ship(), *place)
    assert objectives() == ("generator", [place_of(second)])


def test_speed_is_capped(raid):
    the(Ship).speed = 109.9
    raid.step(turn=LEFT)
    raid.step(turn=RIGHT)
    assert the(Ship).speed == 110


def test_the_hull_takes_three_hits_with_a_moment_of_safety_after_each(raid):
    step_until(raid, lambda: raid.events(Crashed))
    assert (the(Hull).points, raid.run.outcome) == (2, "running")
    hurt_ship(min(every(Generator)))
    assert the(Hull).points == 2
    step_until(raid, lambda: raid.run.outcome == "crashed", most=6000)
    assert len(raid.events(Crashed)) == 3
    assert raid.result()["killed_by"]


@pytest.mark.parametrize("stage", [1, 4, 6])
def test_a_bounce_never_leaves_the_ship_in_rock_or_trapped(start_run, stage):
    trial = start_run(mode="raid", edition=1, stage=stage, practice=True)
    for entity in every(Creature) + every(EggPod):
        despawn(entity)
    the(Ship).speed, the(Hull).safe_ticks = 110, 10_000
    turns, trail = Random(stage), []
    for _ in range(1500):
        trial.step(turn=turns.choice([LEFT, RIGHT] + [0] * 30))
        trail.append(place_of(ship()))
        assert not is_rock(*trail[-1], the(Tuning).ship_radius)
    assert sum(hit.entity == ship() for hit in trial.events(Hit)) > 5
    assert np.ptp(np.reshape(trail, (-1, 60, 2)), axis=1).max(axis=1).min() > 15


def test_the_ship_bounces_off_a_bug(hall):
    the(Ship).speed = 48
    spawn_bug("spitter", MIDDLE + 70, MIDDLE)
    step_until(hall, lambda: hall.events(Crashed))
    assert the(Ship).heading == 4


def test_in_practice_rock_does_no_harm(start_run):
    trial = start_run(ARENA, practice=True)
    step_until(trial, lambda: trial.events(Hit))
    assert the(Hull).points == 1
    assert the(Ship).heading != 0


def test_a_cleared_stage_offers_three_upgrades_and_waits_for_a_choice(raid):
    clear_stage(raid)
    offer = [upgrade.name for upgrade in raid.run.offer]
    assert len(set(offer)) == 3
    raid.step(30, turn=LEFT)
    raid.step(choice=3)
    raid.step(choice=-1)
    assert raid.run.stage.sector == 1
    raid.step(choice=1)
    assert raid.result()["upgrades"] == [offer[1]]
    assert raid.result()["sector"] == 2


def test_a_stage_starts_mended_at_base_speed_with_the_score_so_far(raid):
    the(Hull).points, the(Ship).speed = 1, 100
    clear_stage(raid)
    score = raid.result()["score"]
    raid.step(choice=0)
    assert the(Hull).points >= 3
    assert the(Ship).speed == 48
    assert raid.result()["score"] == score > 0


def test_a_stage_is_the_same_from_its_record_alone(raid):
    clear_stage(raid)
    raid.step(choice=0)
    flown = raid.result()
    again = Run(msgspec.json.decode(msgspec.json.encode(raid.run.stage_start), type=Start))
    assert again.result() == flown
    again.close()


def test_the_raid_is_won_past_the_queen(raid):
    for _ in range(8):
        assert raid.run.outcome == "running"
        clear_stage(raid)
        raid.step(choice=0)
    result = raid.result()
    assert (result["outcome"], result["sector"]) == ("won", 5)
    assert (result["generators_destroyed"], result["bosses_destroyed"]) == (11, 3)
    assert len(set(result["upgrades"])) == 7


def test_a_lull_brings_hatchlings_that_score_nothing(raid):
    the(Ship).speed = 0
    for entity in every(Creature) + every(EggPod):
        despawn(entity)
    assert ticks(7) < step_until(raid, lambda: every(Creature)) < ticks(10)
    assert {esper.component_for_entity(bug, Health).worth for bug in every(Creature)} == {0}


def test_a_crate_gives_an_upgrade(hall):
    spawn_crate(MIDDLE + 5, MIDDLE)
    hall.step(2)
    assert len(the(Upgrades).names) == 1
    assert not every(Crate)


def test_harder_raids_have_more_bugs_that_attack_sooner(start_run):
    rows = []
    for difficulty in ("easy", "normal", "hard"):
        start_run(mode="raid", edition=1, difficulty=difficulty)
        rows.append((len(every(Creature)), the(Tuning).bug_tempo, the(Tuning).speed_per_turn))
    assert (np.diff(rows, axis=0) > 0).all()


def test_difficulty_leaves_classic_alone(start_run):
    assert start_run(difficulty="easy").result() == start_run(difficulty="hard").result()


@pytest.mark.parametrize(
    "record", [{"stage": 8}, {"ships": one_ship("brake")}, {"stage_name": "attic"}, {"edition": 99}]
)
def test_a_record_that_names_what_there_is_not_is_refused(record):
    with pytest.raises(ValueError, match=r"no (stage|upgrade|edition)"):
        Run(Start("x", "raid", **{"edition": 1} | record))
