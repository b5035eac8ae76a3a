"""A mod's bosses, traits, jobs, terrain, places and pods stand beside the game's own."""

import esper
import pytest

from components import (
    LEFT,
    BossFight,
    Creature,
    Danger,
    EggPod,
    Input,
    JobBay,
    Opening,
    PhaseEnded,
    Position,
    Stage,
)
from game.interface.symbols import stage_icon
from game.levels.building import build
from game.levels.codes import code_of
from game.levels.file import parse, read_level
from game.levels.limits import LevelError
from game.progress.trials import key_of
from game.simulation.stages.planning import catalogue_and_hive
from game.start import Start
from scripts.recipes import FILES
from systems import find, ships, teleport, the, wound

LEVEL = "version = 1\n{}\nmap = '''\n.....\n@.z.o\n..w..\n'''"


@pytest.fixture
def recipes(tmp_path, monkeypatch):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    monkeypatch.chdir(tmp_path)


def hud_words(trial):
    words = []
    trial.run.frame.hud.text = lambda text, *_, **__: words.append(text) or 0
    trial.draw()
    return words


def test_the_map_deals_a_mods_rows_as_it_does_the_games(recipes, start_run):
    run = start_run("gorgon", "nest", "relay.py", "fickle.py", stage="gorgon").run
    hives = [catalogue_and_hive(run.loaded.members, Start(seed, "raid"))[1] for seed in "abcdefgh"]
    chambers = [one for hive in hives for row in hive.rows for one in row]
    assert {len(hive.rows) for hive in hives} == {12}
    assert {hive.path[3].sector.boss for hive in hives} > {"gorgon"}
    assert len({one.sector.job for one in chambers if one.sector.name == "nest"}) > 1
    assert "relay" in {one.sector.job for one in chambers}
    assert "fickle" in {one.elite for one in chambers}
    assert stage_icon(run.sector) == "gorgon"


def test_the_first_edition_does_without_a_mods_drawn_stages(recipes, start_run):
    run = start_run("gorgon", "nest", "relay.py", "geysers.py", mode="raid", edition=1, stage=2).run
    assert len(run.route) == 8


def test_the_expert_beats_the_recipes_boss_in_two_phases(recipes, start_run):
    trial = start_run("gorgon", stage="gorgon", pilot="expert", seed="c")
    while trial.run.outcome == "running" and trial.ticks < 6000:
        trial.step(20)
        trial.draw()
    assert trial.run.outcome == "won"
    assert [phase.last for phase in trial.events(PhaseEnded)] == [False, True]


def test_the_recipes_job_drops_its_shield_after_three_relays(recipes, start_run, mod):
    first = mod("def setup(app): app.patch_sector('shuttle bay', job='relay')")
    trial = start_run(first, "relay.py", stage="shuttle bay")
    for passed in range(3):
        assert find(the(JobBay).generator, Opening)
        [(_, (_, at))] = esper.get_components(trial.module("relay").Relay, Position)
        teleport(ships()[0], at.x, at.y)
        trial.step(2)
        assert passed == 2 or the(Stage).goal == f"relays {passed + 1}/3"
    assert not find(the(JobBay).generator, Opening)


def test_the_recipes_terrain_is_scattered_and_a_turn_sets_it_off(recipes, start_run):
    trial = start_run("geysers.py", stage="hatchery")
    places = [feature.place for feature in trial.run.level.features]
    assert len(places) == len(esper.get_component(trial.module().Geyser)) == 8
    teleport(ships()[0], *places[0])
    trial.step(turn=LEFT)
    assert [danger.cause for _, danger in esper.get_component(Danger)] == ["a geyser"]


def test_a_job_that_fails_is_its_mods_failure_and_leaves_no_shield(mod, fly):
    source = """
        def stock(bay, generator):
            shield(generator)
            1 / 0
        def setup(app):
            app.add_job(Job("odd", "", stock))
            app.patch_sector("shuttle bay", job="odd")
    """
    run = fly(mod(source), mode="raid", ticks=1)
    assert [failure.line for failure in run.failures] == [4]
    assert not find(the(JobBay).generator, Opening)


def test_a_boss_whose_move_fails_dies_with_its_mod(mod, fly):
    source = """
        def setup(app):
            app.add_move(Move("odd", lambda *_: 1 / 0))
            app.add_bug(Bug("lock", "pod", [BossFight((1,)), Attack("odd", 0, reach=999)]))
    """
    run = fly(mod(source), mode="raid", stage_name="the lock", ticks=65)
    assert [failure.line for failure in run.failures] == [3]
    assert not esper.get_component(BossFight)


def test_a_drawn_stage_is_not_flown_again_when_its_mod_fails(mod, fly):
    source = """
        def setup(app):
            app.add_sector(Sector("pit", "", lambda rng, w, h: [[0] * w] * h, natives=["mite"]))
            app.on(Turned, lambda event: 1 / 0)
    """
    run = fly(mod(source), mode="raid", stage_name="pit")
    row = run.stage_number
    run.step(Input(turn=LEFT))
    the(Stage).over = True
    run.step(Input())
    assert (len(run.failures), run.stage_number, len(run.route)) == (1, row + 1, 12)


def test_a_mods_pods_are_counted_asleep_or_awake_and_in_a_cave_with_no_par(mod, start_run):
    source = """
        def begin(event):
            spawn_pod(*free_spot())
            spawn_bug("egg", 40, 40, asleep=True)
        def setup(app):
            app.tune(pods=0)
            app.add_bug(Bug("egg", "pod", [EggPod()]))
            app.on(RunStarted, begin)
    """
    trial = start_run(mod(source))
    pod, egg = sorted(entity for entity, _ in esper.get_component(EggPod))
    wound(pod)
    trial.step()
    assert "1/2" in hud_words(trial)
    assert (trial.run.outcome, trial.result()["pods_total"]) == ("running", 2)
    wound(egg)
    trial.step()
    assert trial.run.outcome == "won"


def test_a_level_gives_letters_to_a_mods_bugs_and_terrain(recipes, start_run, tmp_path):
    path = tmp_path / "both.toml"
    path.write_text(LEVEL.format('bugs = { W = "wasp" }\nterrain = { z = "geysers" }'))
    trial = start_run("wasps.py", "geysers.py", level=path)
    assert [creature.kind for _, creature in esper.get_component(Creature)] == ["wasp"]
    assert len(esper.get_component(trial.module("geysers").Geyser)) == 1

    design = trial.run.level.design
    assert key_of(design) != key_of(parse(LEVEL.format("")))
    for refusing in (lambda: code_of(design), lambda: read_level(path)):
        with pytest.raises(LevelError, match="a mod's bugs or terrain"):
            refusing()


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ('bugs = "wasp"', "a table of letters"),
        ("bugs = { w = 3 }", "a table of letters"),
        ('terrain = { o = "geysers" }', "'o' is not a bug's letter"),
        ('bugs = { w = "a" }\nterrain = { w = "b" }', "to a bug and to a terrain"),
    ],
)
def test_bad_letters_are_refused(keys, cause):
    with pytest.raises(LevelError, match=cause):
        build(parse(LEVEL.format(keys)))


def test_a_misspelt_name_in_a_level_is_named(mod, fly, cli, tmp_path):
    (tmp_path / "pack").mkdir()
    (path := tmp_path / "pack/1.toml").write_text(
        LEVEL.format('line = "0L"\nbugs = { w = "myte" }')
    )
    run = fly(mod("def setup(app): app.add_levels('pack', 'pack')"), mode="training")
    assert run.failures[0].cause == "1.toml: there is no bug 'myte': did you mean 'mite'?"
    for command in (("level", "check", path), ("sim", "--level", path)):
        result = cli(*command)
        assert result.exit_code and "no bug 'myte': the level needs a mod" in result.stderr
