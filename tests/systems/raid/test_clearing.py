"""Generators, crates, and the end of a stage."""

from components import (
    Crate,
    Door,
    Explosion,
    Hull,
    PowerFailed,
    Score,
    Stage,
    StageCleared,
    ticks,
)
from game.simulation.stages.planning import stock_catalogue
from systems import (
    hurt_ship,
    spawn_door,
    spawn_generator,
    the,
)
from tests.systems.helpers import clear_stage, doom, every


def test_a_generator_opens_its_door_and_explodes_in_any_mode(hall):
    spawn_door(100, 100, circuit=3)
    doom(spawn_generator(200, 100, circuit=3))
    hall.step()
    assert (every(Door), len(hall.events(PowerFailed)), len(every(Explosion))) == ([], 1, 2)


def test_a_clear_pays_for_the_hull_that_is_left_and_nothing_hurts_after_it(start_run):
    scores = []
    for hull in (1, 2):
        trial = start_run(mode="raid", edition=1)
        the(Hull).points = hull
        clear_stage(trial)
        the(Hull).safe_ticks = 0
        hurt_ship()
        assert (the(Hull).points, len(trial.events(StageCleared))) == (hull, 1)
        scores.append(the(Score).points)
    assert scores[0] < scores[1]


def test_with_every_upgrade_there_is_no_choice_to_wait_for(start_run):
    trial = start_run(mode="raid", edition=1, upgrades=stock_catalogue(edition=1).offered)
    the(Hull).safe_ticks, the(Stage).cleared_ticks = 1000, 0
    trial.step(ticks(1.5))
    assert trial.run.stage.name == "hatchery"


def test_some_sectors_hide_a_crate_and_some_do_not(start_run):
    crates = set()
    for seed in "abcd":
        start_run(seed=seed, mode="raid", edition=1)
        crates.add(len(every(Crate)))
    assert crates == {0, 1}
