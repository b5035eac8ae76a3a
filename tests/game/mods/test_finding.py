"""Where mods come from, which are on, and the order in which they load."""

import json
import random
import sys

import pytest

from components import Score
from game.mods.finding import choose_mods, known_mods
from game.storage.settings import Settings
from systems import the

SCORING = '''"""Scores five, naïvely.

And says more here."""
from components import RunStarted
from systems import add_score

def setup(app):
    app.on(RunStarted, lambda event: add_score(5))
'''


def save(path, text=SCORING, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(encoding))
    return path


def chosen(*named, only_named=False):
    return [mod.name for mod in choose_mods(Settings(), list(map(str, named)), only_named)]


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Lays out a package as pip would, with one entry point."""

    def lay_out(entry_point, files):
        site = tmp_path / "site"
        save(site / "gale-1.dist-info/METADATA", "Name: gale\nVersion: 1\n")
        save(site / "gale-1.dist-info/entry_points.txt", f"[warpbrood.mods]\n{entry_point}\n")
        for name, text in files.items():
            save(site / name, text)
        monkeypatch.syspath_prepend(site)

    yield lay_out
    for name in [name for name in sys.modules if name.startswith("gale_mod")]:
        del sys.modules[name]


def test_a_players_mods_start_on_and_the_examples_off(home):
    save(home / "mods/b.py", "def setup(app): pass")
    save(home / "mods/a/__init__.py")
    assert chosen() == ["a", "b"]
    assert chosen(only_named=True) == []
    assert known_mods(Settings())["a"].description == "Scores five, naïvely."
    assert known_mods(Settings())["ricochet"].source == "example"


def test_backups_and_hidden_files_are_passed_over(home):
    names = "a.py~ a.py.bak a.bak.py .a.py .#a.py #a.py# ._a.py .a.py.swp _helper.py a.pyc a.md"
    for name in [*names.split(), ".git/__init__.py", "a.old/__init__.py", "__pycache__/a.py"]:
        save(home / "mods" / name)
    assert chosen() == []


def test_mods_load_by_name_but_after_those_that_they_name(home):
    save(home / "mods/a.py", "NEEDS = ['D']")
    save(home / "mods/B.py", "AFTER: list[str] = ['c', 'absent']")
    for name in "cde":
        save(home / f"mods/{name}.py", f"# {name}")
    assert chosen() == ["d", "a", "c", "b", "e"]


def test_mods_that_follow_each_other_are_refused(mod, good, fly):
    paths = [mod(f"NEEDS = ['{b}']\ndef setup(app): pass", a) for a, b in ("ab", "ba")]
    run = fly(*paths, good, ticks=2)
    assert {failure.mod for failure in run.loaded.failures} == {"a", "b"}
    assert "circle" in run.loaded.failures[0].cause
    assert the(Score).points == 2


def test_a_named_mod_brings_what_it_needs_and_may_import_it(home, mod, start_run, cli):
    save(home / "mods/library.py", "BONUS = 9\ndef setup(app): pass")
    cli("mods", "off", "library")
    source = """
        from warpbrood_mods.library import BONUS
        NEEDS = ["library"]
        def setup(app):
            app.on(RunStarted, lambda event: add_score(BONUS))
    """
    assert start_run(mod(source)).result()["score"] == 9


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("bom.py", "\ufeff" + SCORING),
        ("crlf.py", SCORING.replace("\n", "\r\n")),
        ("mes modules/brise d'été.py", SCORING),
        ("Wind v1.2.PY", SCORING),
        ("2fast.py", SCORING),
        ("dossier à moi/__init__.py", SCORING),
    ],
)
def test_a_mod_works_however_it_was_saved(tmp_path, start_run, name, text):
    trial = start_run(save(tmp_path / name, text))
    assert trial.result()["score"] == 5
    assert trial.run.mods[0].description == "Scores five, naïvely."


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_mod_in_another_encoding_is_told_so(tmp_path, fly, encoding):
    [failure] = fly(save(tmp_path / "a.py", encoding=encoding)).loaded.failures
    assert "save it as UTF-8" in failure.cause


@pytest.mark.parametrize("name", ["random", "esper", "systems"])
def test_a_mod_shadows_no_module(home, fly, name):
    save(
        home / f"mods/{name}.py", "import random, esper\nrandom.Random, esper.Processor\n" + SCORING
    )
    assert not fly().loaded.failures
    assert the(Score).points == 5
    assert sys.modules["random"] is random


def test_each_run_executes_a_package_afresh(tmp_path, start_run):
    save(tmp_path / "pack/parts/state.py", "runs = []")
    save(tmp_path / "pack/__init__.py", "from .parts.state import runs\nsetup = runs.append")
    assert [len(start_run(tmp_path / "pack").module().runs) for _ in range(2)] == [1, 1]
    assert not list(tmp_path.rglob("*.pyc"))


def test_an_error_in_a_package_names_the_inner_file(tmp_path, fly):
    inner = save(tmp_path / "pack/inner.py", "\n\n1 / 0")
    [failure] = fly(save(tmp_path / "pack/__init__.py", "from . import inner")).loaded.failures
    assert (failure.mod, failure.file, failure.line) == ("pack", str(inner), 3)


def test_importing_a_file_beside_a_mod_says_how(tmp_path, fly):
    save(tmp_path / "helper.py")
    [failure] = fly(save(tmp_path / "a.py", "import helper")).loaded.failures
    assert "from . import" in failure.cause


def test_two_files_of_one_name_both_load_when_both_are_named(tmp_path, start_run):
    one, other = save(tmp_path / "a/mod.py"), save(tmp_path / "b/mod.py")
    assert start_run(one, other, one).result()["score"] == 10


def test_a_file_and_a_folder_of_one_name_are_refused(home, fly):
    save(home / "mods/a.py")
    save(home / "mods/a/__init__.py")
    [failure] = fly().loaded.failures
    assert "same name" in failure.cause


@pytest.mark.parametrize("target", ["gale_mod", "gale_mod:setup", "gale_mod.rules:begin"])
def test_an_installed_mod_is_found_by_its_entry_point(install, cli, target):
    package = "from gale_mod.rules import begin as setup"
    rules = SCORING.replace("setup", "begin")
    install(f"gale = {target}", {"gale_mod/__init__.py": package, "gale_mod/rules.py": rules})
    report = json.loads(cli("sim", "--json", "--ticks", 1).stdout)
    assert (report["mods"], report["score"]) == (["gale"], 5)


def test_no_mods_runs_no_line_of_an_installed_mod(install, cli):
    install("gale = gale_mod.rules", {"gale_mod/__init__.py": "print(1)", "gale_mod/rules.py": ""})
    result = cli("sim", "--json", "--ticks", 1, "--no-mods")
    assert json.loads(result.output)["mods"] == []


def test_an_entry_point_that_leads_nowhere_is_a_failure(install, fly):
    install("gale = gale_mod.gone", {})
    assert "names no module" in fly().loaded.failures[0].cause


def test_a_setting_comes_from_the_players_file(home, mod, cli):
    path = mod("""
        def setup(app):
            prize, other = app.setting("prize", 1), app.setting("other", 100)
            app.on(RunStarted, lambda event: add_score(prize + other))
    """)
    save(home / "settings.toml", "[mods.Trial]\nPrize = 7\nother = 'lots'\nprise = 2")
    result = cli("sim", "--json", "--ticks", 0, "--mod", path)
    assert (result.exit_code, json.loads(result.stdout)["score"]) == (0, 107)
    assert "'lots' is not a whole number" in result.stderr
    assert "did you mean 'prize'?" in result.stderr
