"""`warpbrood mods`, `sim --profile`, F3 and the pytest fixture."""

import json

import pytest

from components import LEFT, Turned
from game.interface.flight.inspector import PAGE_TIME, Inspector

BRIEFLY = "--ticks", 30
CHECKED = *BRIEFLY, "--once", "--strict", "--mode", "classic"
TICKING = """
    {} # Line 2.
    class Rule(esper.Processor):
        def process(self, dt):
            {}

    def setup(app):
        app.add_system(Rule, phase={!r})
"""


def row(result, name):
    return next(line for line in result.stdout.splitlines() if line.startswith(name + " ")).split()


def test_a_new_mod_is_on_runs_and_passes_its_check(cli, home):
    made = cli("mods", "new", "My Breeze")
    assert str(home / "mods/my_breeze.py") in made.stdout and "play --watch" in made.stdout
    assert row(cli("mods", "list"), "my_breeze")[1:5] == ["user", "on", "A", "breeze"]
    report = json.loads(cli("sim", "--json", "--turns", "1L,2R", *BRIEFLY).stdout)
    assert (report["mods"], report["score"]) == (["my_breeze"], 2)
    assert cli("mods", "check", home / "mods/my_breeze.py", *CHECKED).stdout.endswith("OK\n")


def test_new_never_overwrites(cli, home):
    cli("mods", "new", "wind")
    (home / "mods/wind.py").write_text("mine")
    assert cli("mods", "new", "Wind.py").exit_code == 1
    assert (home / "mods/wind.py").read_text() == "mine"


@pytest.mark.parametrize("name", ["../up", "/tmp/a", "a/b", "", "_a", ".a", "nul", "a;b", "a" * 99])
def test_new_refuses_a_name_that_is_not_one(cli, tmp_path, name):
    assert cli("mods", "new", name).exit_code == 2
    assert not list(tmp_path.rglob("*.py"))


def test_switching_lasts_and_keeps_the_players_comments(cli, mod, home):
    mod("NEEDS = ['library']\ndef setup(app): pass", "home/mods/trial")
    mod("def setup(app): pass", "home/mods/library")
    (home / "settings.toml").write_text("# mine\n")

    def active():
        return json.loads(cli("sim", "--json", "--ticks", 0).stdout)["mods"]

    cli("mods", "off", "Trial", "library")
    assert active() == [] and row(cli("mods", "list"), "trial")[2] == "off"
    assert cli("mods", "on", "trial").stdout == "trial is on.\nlibrary is on.\n"
    assert active() == ["library", "trial"]
    assert "# mine" in (home / "settings.toml").read_text()


def test_switching_an_unknown_mod_changes_nothing(cli, home):
    result = cli("mods", "on", "maze", "ricoshet")
    assert result.exit_code == 1 and "did you mean 'ricochet'?" in result.stderr
    assert not (home / "settings.toml").exists()


def test_list_runs_no_mod_and_says_what_cannot_load(cli, mod, home):
    mod("print('I ran')", "home/mods/noisy")
    mod("def setup(app)", "home/mods/typo")
    mod("NEEDS = ['absent']", "home/mods/needy")
    mod("", "home/mods/unpacked/inner")
    (home / "mods/notepad.py.txt").touch()
    result = cli("mods", "list")
    assert result.exit_code == 0 and "I ran" not in result.output
    assert [row(result, name)[2] for name in ("noisy", "typo", "needy")] == ["on", *["broken"] * 2]
    assert "typo.py:2: expected ':'" in result.stdout and "it needs absent" in result.stdout
    assert "notepad.py.txt is passed over" in result.stderr
    assert "unpacked is passed over" in result.stderr


def test_the_profile_is_the_schedule_in_order_with_owners_and_times(cli, good):
    rows = [
        line.split()
        for line in cli("sim", "--profile", "--mod", good, *BRIEFLY).stdout.splitlines()
    ]
    ticks = [row for row in rows if row[:1] == ["tick"]]
    names = [row[2] for row in ticks]
    assert names.index("Steering") < names.index("Movement") < names.index("Collision")
    assert ticks[-1][1:3] == ["good", "Count"]
    assert all(float(row[3]) > 0 for row in ticks if row[2] in ("Wind", "Count", "Movement"))


def test_f3_comes_to_each_system_under_its_owner_and_counts_entities(good, fly):
    run, inspector, shown = fly(good, ticks=2, draw=True), Inspector(), []
    run.frame.hud.text = lambda text, *_: shown.append(text)
    for _ in range(len(run.loaded.slots) // 10):
        inspector.draw(run, PAGE_TIME)
    assert shown[shown.index("GOOD") + 2] == "Count"
    assert shown[shown.index("Star") + 1] == "100"
    assert {slot.system.__name__[:8] for slot in run.loaded.slots} <= {text[:8] for text in shown}


def test_the_fixture_steps_a_run_and_fails_the_test_with_the_mod(mod, start_run):
    trial = start_run(mod(TICKING.format("", "assert the(Progress).ticks < 5", "tick")))
    trial.step(4, turn=LEFT)
    assert [turn.side for turn in trial.events(Turned)] == [LEFT]
    with pytest.raises(pytest.fail.Exception, match=r"trial\.py:5: AssertionError"):
        trial.step()
