"""The second edition's map: its shape, what its chambers hold, and the way through it."""

from functools import cache
from itertools import combinations, pairwise, product
from statistics import mean

import esper
import pytest

from components import Elite, Hive, Hull, Junction, Scrap, Ship, Stage, ticks
from game.mods.mod import mod_at
from game.simulation.loaded_mods import LoadedMods
from game.simulation.stages.planning import catalogue_and_hive
from game.simulation.stages.routes import locate
from game.start import Start
from systems import stats, the, upgrade_level
from tests.systems.helpers import clear_stage, every, step_until

SEEDS = [f"hive {number}" for number in range(12)]
EVERY_WAY = ["".join(picks) for picks in product("LR", repeat=8)]
PLACES = "hatchery", "engine ducts", "crystal mine", "freight yard", "brood warrens", "brig"
CHARM = """
    from components import Upgrade
    def setup(app):
        app.add_upgrade(Upgrade("charm", "", "mine", levels=3))
"""


@cache
def members():
    return LoadedMods([], Start("", "raid")).members


def hive_of(seed, picks="", members=members):
    return catalogue_and_hive(members(), Start(seed, "raid", picks=picks))[1]


def paths(rows):
    return [locate(rows, Start("", picks=picks)).path for picks in EVERY_WAY]


def start_at(wanted):
    """The fields of a Start at some chamber that is wanted."""
    for seed, picks in product(SEEDS, ("", "R", "RR", "LR")):
        for row, chamber in enumerate(hive_of(seed, picks).path[:3]):
            if wanted(chamber):
                return {"seed": seed, "mode": "raid", "stage": row, "picks": picks}
    raise AssertionError("no such chamber")


def to_map(trial):
    clear_stage(trial)
    trial.step(choice=0)
    assert trial.run.stop == "map"


def test_every_path_runs_from_the_bay_to_the_queen_with_no_place_twice_in_a_deck():
    for seed in SEEDS:
        rows = hive_of(seed).rows
        assert list(map(len, rows)) == [1, 2, 3, 1, 2, 3, 4, 1, 2, 3, 4, 1]
        ways = paths(rows)
        assert len({tuple(one.lane for one in path) for path in ways}) == len(EVERY_WAY)
        for path in ways:
            assert (path[0].sector.name, path[-1].sector.name) == ("shuttle bay", "the queen")
            assert len({(one.sector.name, one.sector.deck) for one in path}) == len(path)


def test_the_two_chambers_of_a_fork_differ_and_the_more_dangerous_has_an_elite():
    for seed in SEEDS:
        assert min(one.danger for one in hive_of(seed).rows[1]) == 1
        for row in hive_of(seed).rows:
            for left, right in pairwise(row):
                assert left.sector.name != right.sector.name
                assert left.sector.job != right.sector.job
                assert left.danger != right.danger and left.reward != right.reward
                assert max(left, right, key=lambda one: one.danger).elite


def test_the_hive_comes_from_the_seed_alone():
    start = Start("moss", "raid", "hard", alert=9, stage=5, picks="RLR")
    assert catalogue_and_hive(members(), start)[1].rows == hive_of("moss").rows


def test_two_runs_share_well_under_half_of_their_stages():
    runs = [
        {(one.sector.name, one.sector.job) for one in hive_of(seed, picks).path}
        for seed, picks in zip(SEEDS, EVERY_WAY[::21], strict=False)
    ]
    assert mean(len(one & other) / 12 for one, other in combinations(runs, 2)) < 0.4


@pytest.mark.parametrize("named", [PLACES[:1], PLACES[2:5], (*PLACES, "queen's chamber")])
def test_places_that_a_mod_names_are_on_every_path_with_its_stage_after(write_mod, named):
    mod = write_mod(f"""
        from components import Bug, Sector
        def setup(app):
            app.add_bug(Bug("gnat", "mine", lives_in=dict.fromkeys({named!r}, 1)))
            app.add_sector(Sector("attic", "", lambda *_: []), after={named[0]!r})
    """)
    loaded = LoadedMods([mod_at(mod)], Start("", "raid"))
    for seed in SEEDS[:4]:
        for path in paths(hive_of(seed, members=lambda: loaded.members).rows)[::5]:
            names = [one.sector.name for one in path]
            assert len(names) == 13 and all(names.count(name) == 1 for name in named)
            assert names[names.index(named[0]) + 1] == "attic"


@pytest.mark.parametrize(("choice", "picks"), [(0, "L"), (1, "R")])
def test_a_choice_on_the_map_leads_to_that_chamber(start_run, choice, picks):
    trial = start_run(mode="raid")
    to_map(trial)
    wanted = the(Junction).chambers[choice].sector
    trial.step(choice=7)
    trial.step(5)
    assert trial.run.stop == "map"
    trial.step(choice=choice)
    assert (trial.run.sector, trial.run.stage_start.picks) == (wanted, picks)
    assert trial.result()["route"][1:] == [{"name": wanted.name, "job": wanted.job}]


def test_before_a_boss_either_side_takes_the_one_way_on(start_run):
    trial = start_run(mode="raid", stage=2, picks="RL")
    to_map(trial)
    assert len(the(Junction).chambers) == 1
    trial.step(choice=1)
    assert (the(Stage).job, trial.run.stage_start.picks) == ("boss", "RL")


def test_a_place_that_comes_again_has_another_cave(start_run):
    for seed, picks in product(SEEDS, EVERY_WAY[::9]):
        stages = [(one.sector.name, one.sector.job) for one in hive_of(seed, picks).path]
        if twice := [n for n, stage in enumerate(stages) if stages.count(stage) == 2]:
            break
    rows = [n for n in twice if stages[n] == stages[twice[0]]]
    runs = [start_run(seed=seed, mode="raid", stage=row, picks=picks).run for row in rows]
    assert [run.stage_number for run in runs] == rows
    assert runs[0].level.rows != runs[1].level.rows


def test_the_elite_that_a_chamber_names_comes_there(start_run):
    trial = start_run(practice=True, **start_at(lambda chamber: chamber.elite))
    the(Hull).safe_ticks, the(Ship).speed = 10_000, 0
    step_until(trial, lambda: every(Elite), ticks(10))
    assert [elite.trait for _, elite in esper.get_component(Elite)] == [the(Hive).chamber.elite]


@pytest.mark.parametrize("kind", ["scrap", "hull", "coupons", "levels"])
def test_a_cleared_chamber_pays_its_reward(start_run, write_mod, kind):
    start = start_at(lambda chamber: chamber.reward and getattr(chamber.reward, kind))
    trial = start_run(write_mod(CHARM), upgrades=["charm"], **start)
    the(Hull).points = 1
    clear_stage(trial)
    got = {"scrap": the(Scrap).amount, "coupons": the(Scrap).coupons}
    got |= {"hull": the(Hull).points - 1, "levels": upgrade_level("charm") - 1}
    assert got[kind] >= getattr(the(Hive).chamber.reward, kind) > 0
    assert the(Hull).points < stats().hull
