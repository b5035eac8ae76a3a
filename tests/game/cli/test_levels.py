"""Levels on the command line."""

import json
from textwrap import fill

import pytest

from tests.game.levels.maps import EXAMPLE

PACK = 'def setup(app):\n    app.add_levels("Extras", "extras")'


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "mine.toml").write_text(EXAMPLE.replace("First light", "My own"))
    return path


def test_a_file_its_code_and_its_name_fly_alike(command, file, home):
    code = command("level", "code", file).stdout
    assert (
        code.count("\n") == 1 and command("level", "check", *fill(code, 20).split()).returncode == 0
    )
    (home / "levels").mkdir(parents=True)
    (home / "levels/copy.toml").write_text(file.read_text())
    results = [
        json.loads(command("sim", "--level", level, "--turns", "30L", "--json").stdout)
        for level in (file, code, "MY-OWN")
    ]
    assert results[0] == results[1] == results[2]
    assert (results[0]["outcome"], results[0]["medal"]) == ("won", "author")


@pytest.mark.parametrize("verb", ["check", "code"])
@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("30L", "30R", "crashes (rock), with 1 pod left"),
        ('line = "30L"', "", "no line"),
        ("@", "5", "mine.toml: row 7, column 4"),
    ],
)
def test_a_level_that_its_line_does_not_clear_fails_in_one_line(
    command, file, verb, old, new, words
):
    file.write_text(file.read_text().replace(old, new))
    done = command("level", verb, file)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert words in done.stderr


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["--level", "gone.toml"], 1, "cannot be read"),
        (["--level", "zzzz"], 1, "list levels"),
        (["--level", "wb1" + "a" * 5000], 1, "damaged"),
        (["--level", "mine.toml", "--upgrade", "arc"], 2, "leave --upgrade out"),
        (["--level", "mine.toml", "--mode", "raid"], 2, "leave --mode out"),
        (["--mode", "trials"], 2, "--level"),
    ],
    ids=range(6),
)
def test_a_wrong_level_or_option_is_named(command, file, arguments, status, words):
    done = command("sim", *arguments)
    assert done.returncode == status and words in done.stderr


def test_a_mod_adds_a_pack_through_the_campaigns_call(command, write_mod, file, tmp_path):
    mod = write_mod(PACK)
    assert "there is no folder" in command("list", "levels", "--mod", mod).stderr
    (tmp_path / "extras").mkdir()
    file.rename(tmp_path / "extras/1.toml")
    listed = json.loads(command("list", "levels", "--json", "--mod", mod).stdout)
    *campaign, extra = (level for level in listed if level["pack"] != "arenas")
    assert campaign[0]["pack"] == "the turn"
    assert (extra["name"], extra["pack"], extra["turns"]) == ("My own", "Extras", 1)
    assert command("level", "check", "my own", "--mod", mod).returncode == 0


def test_a_replay_carries_its_level_and_one_that_was_tampered_with_is_refused(command, file):
    replay = file.with_suffix(".json")
    command("sim", "--level", file, "--turns", "30L", "--record", replay)
    file.unlink()
    done = command("replay", replay, "--verify")
    assert done.returncode == 0 and "My own" in done.stdout + done.stderr
    replay.write_text(replay.read_text().replace("..@..", "..!.."))
    done = command("replay", replay, "--verify")
    assert done.returncode == 1 and "no ship" in done.stderr
