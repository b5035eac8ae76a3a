"""The second edition's route, and where a mod's stages come on it."""

import pytest

from components import BossFight, Hull, ticks
from game.pilot import SKILLS, Pilot
from game.simulation.stages.planning import stock_catalogue
from systems import stats, the
from tests.systems.helpers import clear_stage, doom, every, step_until

SEEDS = "abcdef"
STAGES = stock_catalogue(edition=2).sectors.values()
BOSSES = [stage.name for stage in STAGES if stage.boss]

MOD = """
    from components import Bug, Sector

    def cave(rng, width, height):
        yield [[False] * width] * height

    def setup(app):
        {call}
"""


@pytest.fixture
def route_of(start_run, write_mod):
    def route(seed, call=None):
        mods = [write_mod(MOD.format(call=call))] if call else []
        return start_run(*mods, seed=seed, mode="raid", edition=2).run.route

    return route


def test_three_decks_each_have_three_places_and_a_boss(route_of):
    routes = [route_of(seed) for seed in SEEDS]
    for route in routes:
        assert [bool(stage.boss) for stage in route] == [False, False, False, True] * 3
        assert [stage.deck for stage in route] == [0] * 4 + [1] * 4 + [2] * 4
        assert (route[0].name, route[-1].name) == ("shuttle bay", "the queen")
    assert len({tuple((stage.name, stage.job) for stage in route) for route in routes}) == len(
        SEEDS
    )


@pytest.mark.parametrize("anchor", [*BOSSES, "hatchery", None])
def test_an_added_stage_is_extra_and_comes_directly_after_its_anchor_or_last(route_of, anchor):
    for seed in SEEDS[:3]:
        route = route_of(seed, f"app.add_sector(Sector('attic', '', cave), after={anchor!r})")
        names = [stage.name for stage in route]
        assert len(names) == len(route_of(seed)) + 1
        assert names[names.index("attic") - 1] == (anchor or "the queen")


@pytest.mark.parametrize("boss", BOSSES)
@pytest.mark.parametrize(
    "call",
    [
        "app.add_bug(Bug('gnat', 'mine', lives_in={{{0!r}: 1}}))",
        "app.add_sector(Sector({0!r}, '', cave, boss='warden'))",
    ],
    ids=["lives_in", "replaced"],
)
def test_a_boss_that_a_mod_names_is_on_every_route(route_of, boss, call):
    for seed in SEEDS[:3]:
        names = [stage.name for stage in route_of(seed, call.format(boss))]
        assert boss in names and len(names) == len(route_of(seed))


def test_hull_carries_out_of_a_sector(start_run):
    trial = start_run(mode="raid", edition=2)
    the(Hull).points = 2
    clear_stage(trial)
    while trial.run.stop:
        trial.step(choice=0)
    assert (trial.run.stage_number, the(Hull).points) == (1, 2)


def test_a_bosss_death_mends_the_hull(start_run):
    trial = start_run(mode="raid", edition=2, stage=3)
    the(Hull).points, the(Hull).safe_ticks = 1, 10_000
    doom(*every(BossFight))
    step_until(trial, lambda: trial.run.stop)
    while trial.run.stop:
        trial.step(choice=0)
    assert the(Hull).points == stats().hull > 1


@pytest.mark.parametrize("boss", ["warden", "wyrm", "queen"])
def test_a_mods_boss_under_the_games_name_is_met_and_can_be_reached(start_run, write_mod, boss):
    call = (
        f"app.add_bug(Bug({boss!r}, 'mine', [Boss((BossPhase(1, 1, ('spit',), 9),), 'eye', 20)]))"
    )
    mod = write_mod(MOD.format(call="from components import Boss, BossPhase; " + call))
    for seed in SEEDS[:3]:
        route = start_run(mod, seed=seed, mode="raid").run.route
        assert boss in [stage.boss for stage in route]
    trial = start_run(mod, mode="raid", stage_name=boss, alone=True, practice=True)
    the(Hull).safe_ticks = 10_000
    pilot = Pilot(SKILLS["expert"], "test")
    while trial.run.outcome == "running" and trial.run.progress.ticks < ticks(40):
        trial.run.step(pilot.take())
    assert trial.run.outcome == "won"
