"""Mods, their failures and their reloads, from one stage of a Raid to the next."""

import esper
import msgspec
import pytest

from components import Asleep, Input, Score, Stage
from game.simulation.run import Run
from game.start import Start, one_ship
from systems import gain, the

CONTENT = """
    def setup(app):
        cave = lambda rng, width, height: [[[0] * width] * height]
        app.add_upgrade(Upgrade("luck", "Lucky.", "pod", {{}}))
        app.add_sector(Sector("annex", "", cave, "sky.toml", bays=1), after="shuttle bay")
        {}
"""


@pytest.fixture
def content(mod, tmp_path):
    sky = 'background = "#000000"\nlayers = [{image = "stars", tint = "#ffffff"}]'
    (tmp_path / "sky.toml").write_text(sky)
    return lambda line="": mod(CONTENT.format(line))


def go_on(run):
    the(Stage).over = True
    run.step(Input())


def assert_its_record_starts_it_again(run, mods):
    checksum = run.result()["checksum"]
    record = msgspec.json.decode(msgspec.json.encode(run.stage_start), type=Start)
    again = Run(record, mods)
    assert again.result()["checksum"] == checksum
    again.close()
    run.enter()


def test_a_mod_is_executed_afresh_for_each_stage_and_keeps_its_table(mod, fly):
    source = """
        stages = []
        def setup(app):
            stages.append(app.start.stage)
            app.table["seen"] = (*app.table.get("seen", ()), len(stages))
            app.on(RunStarted, lambda event: esper.create_entity(app.table["seen"]))
    """
    run = fly(mod(source), mode="raid", edition=1)
    go_on(run)
    assert run.stage_start.tables == {"trial": {"seen": [1]}}
    assert run.loaded.member("trial").table == {"seen": (1, 1)}
    assert_its_record_starts_it_again(run, run.mods)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("app.on(Turned, lambda event: 1 / 0)", "ZeroDivisionError"),
        ("assert app.start.stage < 2", "AssertionError"),
        ("app.table['odd'] = app.start.stage and {1}", "only JSON"),
    ],
)
def test_a_failed_mod_stays_out_with_its_content_and_no_stage_is_skipped(
    content, good, fly, line, cause
):
    run = fly(content(line), good, mode="raid", edition=1)
    mods = run.mods
    go_on(run)
    assert run.stage.name == "annex"
    gain("luck")
    run.step(Input(turn=1))
    go_on(run)
    assert (run.stage.name, run.stage_start.ships[0].upgrades) == ("hatchery", ())
    assert_its_record_starts_it_again(run, mods)
    go_on(run)
    [failure] = run.failures
    assert cause in failure.cause
    assert (run.stage.name, the(Score).points) == ("the warden", 4)


def test_a_sector_whose_cave_fails_is_left_out(content, fly):
    path = content()
    path.write_text(path.read_text().replace("[0]", "[1 / 0]"))
    run = fly(path, mode="raid", edition=1)
    go_on(run)
    assert (run.stage.name, run.failures[0].line) == ("hatchery", 3)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("app.add_bug(Bug('a', 'pod', radius='wide'))", "Bug.radius"),
        ("app.add_bug(Bug('a', 'pod', [Chase]))", "not classes"),
        ("app.add_bug(Bug('a', 'pod', [(_ for _ in ())]))", "generator"),
        ("app.add_bug(Bug('a', 'pod', lives_in={'hatchry': 1}))", "mean 'hatchery'?"),
        ("app.add_sector(Sector('b', '', cave, 'sky.toml', bugs={'beatle': 1}))", "mean 'beetle'?"),
        ("app.add_sector(Sector('b', '', cave, 'gone.toml'))", "gone.toml"),
        ("app.add_upgrade('fast')", "Upgrade"),
    ],
)
def test_a_bad_row_drops_its_mod_before_the_raid_begins(content, fly, line, cause):
    run = fly(content(line), mode="raid", edition=1, ticks=1)
    assert cause in run.failures[0].cause
    assert "annex" not in run.catalogue.sectors


def test_a_reload_reaches_sleeping_bugs_owned_upgrades_and_later_stages(watching, mod):
    source = """
        class Shy:
            pass

        def setup(app):
            app.add_bug(Bug("shy", "pod", [Shy()], lives_in={"shuttle bay": 3}))
            app.add_upgrade(Upgrade("wage", "", "pod", {Ticked: lambda event: add_score(1)}))
    """
    desk = watching(mod(source))
    desk.shell.play(Start("test", "raid", edition=1, ships=one_ship(*("wage",))))
    desk.save(source.replace("score(1)", "score(10)"))
    run = desk.shell.session.run
    shy = run.loaded.modules[run.loaded.member("trial")]["warpbrood_mods.trial"].Shy
    parts = [part for _, asleep in esper.get_component(Asleep) for part in asleep.parts]
    assert {type(part) for part in parts if type(part).__name__ == "Shy"} == {shy}
    assert desk.frames(1) == 10
    go_on(run)
    assert desk.frames(1) == 30


def test_mending_a_mod_that_an_earlier_stage_dropped_restarts_the_stage(watching, mod):
    source = "def setup(app):\n    app.on(RunStarted, lambda event: add_score(7 // {}))"
    desk = watching(mod(source.format(0)))
    desk.shell.play(Start("test", "raid", edition=1))
    go_on(desk.shell.session.run)
    desk.save(source.format(1))
    assert (desk.frames(1), desk.shell.session.run.stage.name) == (7, "hatchery")
