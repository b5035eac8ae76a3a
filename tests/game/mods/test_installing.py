"""`mods add`, a drop on the window, second copies, and what lies in the folder and cannot load."""

import json
import stat
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from game.mods.finding import EXAMPLES, choose_mods
from game.mods.folder import strays
from game.mods.installing import unpacking
from game.start import Start
from game.storage.settings import Settings
from tests.game.interface.driver import Driver, launch

WIND = '''"""Scores five."""
from components import RunStarted
from systems import add_score
def setup(app):
    app.on(RunStarted, lambda event: add_score(5))
'''
NEWER = WIND.replace("(5)", "(6)")
PNG = (EXAMPLES / "shield.png").read_bytes()
DRAWN = WIND + '    app.add_sprite("gust", "art/gust.png")\n'
PROJECT = {
    "README.md": "",
    "LICENSE": "",
    "pyproject.toml": "",
    "setup.py": "from setuptools import setup",
    "tests/__init__.py": "",
    "tests/test_wind.py": "from wind import setup",
    ".github/ci.py": "def setup(): pass",
}


def save(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder


def zipped(path, files):
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def inside(folder, files):
    return {f"{folder}/{name}": data for name, data in files.items()}


def listing(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.*"))


def on(*named):
    return [mod.name for mod in choose_mods(Settings(), list(map(str, named)))]


@pytest.fixture
def flown(cli):
    def mods_and_score():
        report = json.loads(cli("sim", "--json", "--ticks", 0, "--seed", "a").stdout)
        return report["mods"], report["score"], *report["mod_errors"]

    return mods_and_score


SPLIT = {"__init__.py": "from .rules import setup", "rules.py": WIND}
LAYOUTS = {
    "a file": ({"wind.py": WIND}, ["wind.py"]),
    "a package's files": (SPLIT, ["wind/__init__.py", "wind/rules.py"]),
    "a project that is the package": (
        inside("wind-main", SPLIT) | {"__MACOSX/wind-main/._rules.py": "\0"},
        ["wind/__init__.py", "wind/rules.py"],
    ),
    "a file in a project": (inside("wind-1.2", PROJECT | {"wind.py": WIND}), ["wind.py"]),
    "a file with a vague name": (inside("wind-main", {"main.py": WIND}), ["wind.py"]),
    "a file with a picture": (
        inside("wind-main", PROJECT | {"wind.py": DRAWN, "art/gust.png": PNG}),
        ["wind/__init__.py", "wind/art/gust.png"],
    ),
    "a package in src": (
        inside("warpbrood-wind-main", PROJECT | inside("src/wind", SPLIT)),
        ["wind/__init__.py", "wind/rules.py"],
    ),
}


@pytest.mark.parametrize("packed", [True, False])
@pytest.mark.parametrize(("files", "installed"), LAYOUTS.values(), ids=LAYOUTS)
def test_the_mod_is_found_in_a_download(cli, home, tmp_path, flown, files, installed, packed):
    path = tmp_path / "wind-main (1)"
    result = cli("mods", "add", zipped(Path(f"{path}.zip"), files) if packed else save(path, files))
    assert result.exit_code == 0 and "your rights" in result.stdout
    assert listing(home / "mods") == installed
    if packed:
        assert flown() == (["wind"], 5)


def test_a_zip_with_windows_separators_and_two_mods_gives_both(cli, tmp_path):
    files = {"pack\\": "", "pack\\wind.py": WIND, "pack\\Gale Force\\__init__.py": NEWER}
    cli("mods", "add", zipped(tmp_path / "pack.zip", files))
    assert on() == ["gale_force", "wind"]


@pytest.mark.parametrize(
    "line",
    [
        "from wind.rules import go",
        "from wind import rules; go = rules.go",
        "import wind.rules; go = wind.rules.go",
        "import rules; go = rules.go",
    ],
)
def test_a_package_imports_itself_as_it_did_in_its_project(cli, tmp_path, flown, line):
    files = {"__init__.py": f"{line}\nsetup = go", "rules.py": WIND.replace("setup", "go")}
    cli("mods", "add", zipped(tmp_path / "a.zip", inside("wind-main/src/wind", files)))
    assert flown() == (["wind"], 5)


def test_a_zip_from_a_mac_keeps_its_accents_and_loses_its_clutter(
    cli, tmp_path, flown, monkeypatch
):
    monkeypatch.setattr(unpacking, "MOST_FILES", 2)
    link = ZipInfo("p/venv/bin/python")
    link.external_attr = stat.S_IFLNK << 16
    files = {"p/boXXe.py": DRAWN.replace("gust.png", "böe.png"), "p/art/boXXe.png": PNG}
    files |= {"__MACOSX/p/._art": "", "p/.git/HEAD": "", "p/venv/pyvenv.cfg": "", link: "/bin"}
    path = zipped(tmp_path / "p.zip", files)
    path.write_bytes(path.read_bytes().replace(b"boXXe", "bo\u0308e".encode()))
    cli("mods", "add", path)
    assert flown() == (["böe"], 5)


@pytest.mark.parametrize("name", ["My.Wind", "हवा", "wind+"])
def test_an_update_keeps_a_name_of_any_kind(cli, home, tmp_path, flown, name):
    save(home / "mods", {f"{name}.py": WIND})
    cli("mods", "add", save(tmp_path / "new", {f"{name}.py": NEWER}) / f"{name}.py")
    assert flown() == ([name.lower()], 6)


def test_the_same_code_with_settings_or_data_of_its_own_is_no_copy(home):
    by_name = WIND + "# Path(__file__).with_suffix('.toml')"
    save(
        home / "mods", {"a.py": WIND, "b.py": WIND, "c.py": WIND, "x.py": by_name, "y.py": by_name}
    )
    Settings().save("mods", "b", "force", value=2)
    assert on() == ["a", "b", "x", "y"]


def test_a_file_brings_the_data_that_it_names_and_is_not_run(cli, home, tmp_path):
    source = DRAWN + "1 / 0, 'sky.toml', f'step{n}.wav', f'{n}.png', '../key.txt', 'levels'"
    wanted = {"art/gust.png": PNG, "sky.toml": "a = 'fog.png'", "fog.png": "", "step1.wav": ""}
    wanted |= {"levels/1.toml": "", "wind.json": ""}
    save(tmp_path / "in", wanted | {"wind.py": source, "holiday.png": "", "../key.txt": ""})
    assert cli("mods", "add", tmp_path / "in/wind.py").exit_code == 0
    assert listing(home / "mods/wind") == sorted(["__init__.py", *wanted])


def link():
    entry = ZipInfo("wind/art")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


REFUSED = {
    "a way up": ({"wind/../../../out.py": ""}, "outside its folder"),
    "a way up on Windows": ({"wind\\..\\..\\out.py": ""}, "outside its folder"),
    "a way up among the clutter": ({"__MACOSX/../../out.py": ""}, "outside its folder"),
    "a drive": ({"C:out.py": ""}, "outside its folder"),
    "a link": ({link(): "../.."}, "holds a link"),
    "too many bytes": ({"wind/big.png": bytes(2_000_001)}, "over 2 MB"),
    "too many files": ({f"wind/{n}.png": "" for n in range(20)}, "over 20 files"),
    "a syntax error": ({"wind/__init__.py": "def setup(app)"}, "wind.py:1: expected ':'"),
    "another encoding": ({"wind/__init__.py": WIND.encode("utf-16")}, "not UTF-8"),
    "no setup": ({"wind/__init__.py": "x = 1"}, "no mod in it"),
    "a reserved name": ({"con.py": WIND}, "cannot name a mod"),
    "a file that is also a folder": ({"wind/a": "", "wind/a/b": ""}, "cannot be written"),
}


@pytest.mark.parametrize(("files", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_refused_zip_changes_nothing(cli, home, tmp_path, monkeypatch, files, cause):
    monkeypatch.setattr(unpacking, "MOST_BYTES", 2_000_000)
    monkeypatch.setattr(unpacking, "MOST_FILES", 20)
    save(home, {"mods/wind.py": WIND})
    path = zipped(tmp_path / "wind.zip", {"wind/__init__.py": NEWER} | files)
    result = cli("mods", "add", path)
    assert result.exit_code == 1 and cause in result.stderr
    assert listing(tmp_path) == ["home/mods/wind.py", "wind.zip"]
    assert (home / "mods/wind.py").read_text() == WIND


def test_a_zip_with_an_absolute_path_is_refused(cli, tmp_path):
    path = zipped(tmp_path / "wind.zip", {"wind.py": WIND, str(tmp_path / "out.py"): ""})
    assert "outside its folder" in cli("mods", "add", path).stderr
    assert listing(tmp_path) == ["wind.zip"]


def test_no_damage_to_a_zip_gives_a_traceback_or_half_a_mod(cli, home, tmp_path):
    whole = zipped(tmp_path / "wind.zip", {"wind.py": WIND}).read_bytes()
    for at in range(0, len(whole), 3):
        save(tmp_path, {"wind.zip": whole[:at] + b"\xff" + whole[at + 1 :]})
        cli("mods", "add", tmp_path / "wind.zip")
    assert {path.read_text() for path in home.glob("mods*/**/*.py")} == {WIND}


@pytest.mark.parametrize(
    ("name", "cause"), [("gone.py", "cannot be read"), ("a.rar", "unpack"), ("a.png", "not a .py")]
)
def test_what_is_no_mod_is_refused(cli, tmp_path, name, cause):
    save(tmp_path, {"a.rar": "", "a.png": ""})
    assert cause in cli("mods", "add", tmp_path / name).stderr


def test_a_folder_with_a_link_is_refused(cli, tmp_path):
    (save(tmp_path / "wind", SPLIT) / "art").symlink_to(tmp_path)
    assert "holds a link" in cli("mods", "add", tmp_path / "wind").stderr


def test_a_newer_version_replaces_the_old_which_is_kept(cli, home, tmp_path, flown):
    save(home, {"mods/wind.py": WIND + "# mine", "settings.toml": "mods.wind.enabled = false"})
    newer = zipped(tmp_path / "v2.0.zip", {"wind-2.0/__init__.py": NEWER, "wind-2.0/a.txt": ""})
    assert str(home / "mods-replaced/wind-1") in cli("mods", "add", newer).stdout
    assert (home / "mods-replaced/wind-1/wind.py").read_text().endswith("# mine")
    assert flown() == (["wind"], 6)


def test_a_replacement_that_fails_puts_the_old_one_back(cli, home, tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    save(home, {"mods/wind.py": WIND})
    monkeypatch.setattr(Path, "rename", refuse)
    assert cli("mods", "add", save(tmp_path, {"wind.py": NEWER}) / "wind.py").exit_code == 1
    assert sorted(home.rglob("*")) == [home / "mods", home / "mods/wind.py"]
    assert (home / "mods/wind.py").read_text() == WIND


@pytest.mark.parametrize("again", ["home/mods/wind.py", "wind.py", "gale.py"])
def test_the_same_mod_is_not_added_twice(cli, home, tmp_path, again):
    save(tmp_path, {"home/mods/wind.py": WIND, again: WIND.replace("\n", "\r\n")})
    assert "already, as wind" in cli("mods", "add", tmp_path / again).stdout
    assert list(home.glob("mods*/*.py")) == [home / "mods/wind.py"]


COPIES = {
    **dict.fromkeys(["wind (1).py", "wind(2).py", "Wind - Copy.py", "wind copy 2.py"], NEWER),
    **dict.fromkeys(["wind-main/__init__.py", "wind-1.2/__init__.py", "wind (copy).py"], NEWER),
    **dict.fromkeys(["winter.py", "zephyr/__init__.py"], WIND),
}


@pytest.mark.parametrize("name", COPIES)
def test_a_second_copy_is_noticed_and_not_run(cli, home, name):
    save(home / "mods", {"wind.py": WIND, name: COPIES[name]})
    assert on() == ["wind"]
    assert "a second copy of wind" in cli("mods", "list").stdout
    cli("mods", "off", "wind")
    assert on() == []


def test_a_copy_runs_only_in_its_originals_place(cli, home, tmp_path):
    save(home / "mods", {"wind.py": WIND, "wind (1).py": NEWER})
    assert cli("mods", "on", "wind (1)").exit_code == 1
    assert on(save(tmp_path, {"wind-main.py": NEWER}) / "wind-main.py") == ["wind_main"]
    cli("mods", "off", "wind")
    cli("mods", "on", "wind (1)")
    assert on() == ["wind_(1)"]


def test_of_two_versions_the_later_runs_and_numbered_mods_are_no_copies(home):
    names = "wind-1.9.py", "wind-1.10.py", "level-1.py", "level-2.py"
    save(home / "mods", {name: f"# {name}" for name in names})
    packs = {f"{name}/{file}": text for name in "ab" for file, text in SPLIT.items()}
    save(home / "mods", packs | {"b/rules.py": NEWER})
    assert on() == ["a", "b", "level_1", "level_2", "wind_1.10"]


def test_what_cannot_load_gets_advice_and_data_gets_none(home):
    data = {"wind.py": DRAWN, "art/gust.png": PNG, "a.toml": "", "notes.txt": "", "wind.py.bak": ""}
    advice = {
        "gale.zip": "packed",
        "gale.rar": "unpack",
        "gale.py.txt": "rename",
        "mist.txt": "rename",
        "_fog.py": "begins with _",
        "__init__.py": "own folder",
        "rain/rain.py": "install",
        "junk/a.png": "no mod uses it",
    }
    save(home / "mods", data | dict.fromkeys(advice, WIND) | {"_helper.py": "", ".git/a.py": ""})
    found = {path.name: text for path, text in strays().items()}
    assert found.keys() == {name.split("/")[0] for name in advice}
    assert all(word in found[name.split("/")[0]] for name, word in advice.items())


@pytest.fixture
def opened():
    """The game at its title, with the mods that are on by then."""
    games = []

    def open_game():
        games.append(Driver(launch(choose_mods(Settings()))))
        games[-1].scores.remember("offered training", "yes")
        games[-1].shell.title("test")
        return games[-1]

    yield open_game
    for game in games:
        game.shell.close()


def test_a_dropped_mod_is_neither_run_nor_copied_before_the_yes(opened, home, tmp_path, capsys):
    game, path = opened(), save(tmp_path, {"wind.py": WIND + "print('ran')"}) / "wind.py"
    game.shell.drop(tmp_path / "wind.png", path)
    assert "runs with your rights" in game.words()
    game.do("confirm")
    assert game.at == "Title" and not (home / "mods").exists() and not capsys.readouterr().out

    game.shell.drop(path)
    game.choose("ADD IT")
    item = game.shell.screen.menu.item
    assert (game.at, item.label, item.value) == ("ModsPage", "WIND", "ON")
    assert "ran" in capsys.readouterr().out and on() == ["wind"]


def test_a_run_in_flight_is_paused_and_keeps_its_version_to_its_end(opened, home, tmp_path):
    save(tmp_path, {"home/mods/wind.py": WIND, "wind.py": NEWER, "gale.py": "setup = id"})
    game = opened()
    game.shell.play(Start("test"))
    game.frame()
    run = game.shell.session.run
    game.shell.drop(tmp_path / "wind.py", tmp_path / "gale.py")
    game.choose("REPLACE IT", "ADD IT")
    assert (game.at, game.shell.session.run) == ("Paused", run)
    assert (home / "mods/wind.py").read_text() == WIND
    game.shell.retry()
    run = game.shell.session.run
    assert ([mod.name for mod in run.mods], run.result()["score"]) == (["gale", "wind"], 6)


def test_a_refused_drop_gets_a_notice(opened, tmp_path):
    game = opened()
    game.shell.drop(zipped(tmp_path / "wind.zip", {"../wind.py": WIND}))
    assert game.at == "Title" and "outside its folder" in " ".join(game.shell.reporter.notices)


def test_the_mods_screen_says_what_cannot_load_and_installs_a_zip_from_there(opened, home):
    game = opened()
    save(home / "mods", {"typo.py": "def setup(app)", "wind.py": WIND, "wind (1).py": NEWER})
    zipped(home / "mods/gale.zip", {"gale-main/gale.py": "setup = id"})
    game.choose("MODS")
    assert "typo.py:1" in game.go_to("TYPO").note
    assert "second copy of WIND" in game.go_to("WIND (1).PY").note
    game.choose("GALE.ZIP", "ADD IT", "WIND (1).PY", "REPLACE IT")
    assert listing(home / "mods") == ["gale.py", "typo.py", "wind.py"]
    assert game.shell.session.run.result()["score"] == 6
