"""`--stage`, `--upgrade` and `warpbrood list`."""

import json

import pytest
from click.testing import CliRunner

from game.cli import warpbrood
from game.pilot import SKILLS
from game.replay.files import read


def command(*words):
    return CliRunner().invoke(warpbrood, list(map(str, words)), catch_exceptions=False)


def answer(*words):
    result = command(*words, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def names(kind, *more):
    return [row["name"] for row in answer("list", kind, *more)]


def test_every_listed_place_and_boss_can_be_flown_alone():
    for kind in ("places", "bosses"):
        for name in names(kind):
            [stage] = answer("sim", "--stage", name, "--seed", "a", "--ticks", 1)["route"]
            assert (stage["name"], stage["job"] == "boss") == (name, kind == "bosses")


def test_a_stage_alone_is_won_when_it_is_cleared_and_its_replay_says_practice(tmp_path):
    file = tmp_path / "run.json"
    result = answer(
        "sim",
        "--stage",
        " Shuttle_Bay",
        "--difficulty",
        "easy",
        "--pilot",
        "expert",
        "--seed",
        "a",
        "--record",
        file,
    )
    assert (result["mode"], result["outcome"], len(result["route"])) == ("raid", "won", 1)
    assert read(file).practice
    assert command("replay", file, "--verify").exit_code == 0


def test_upgrades_are_named_as_people_type_them_and_make_a_run_practice(tmp_path):
    file, words = tmp_path / "run.json", ("--upgrade", "Long-Barrel", "--upgrade", "lance")
    result = answer("sim", "--mode", "raid", *words, *words[2:], "--ticks", 1, "--record", file)
    assert result["levels"] == {"long barrel": 1, "lance": 2}
    assert read(file).practice


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (("--stage", "hatchry"), "did you mean 'hatchery'?"),
        (("--upgrade", "lanse"), "did you mean 'lance'?"),
        (("--stage", " "), "takes a name"),
        (("--stage", "hatchery", "--mode", "daily"), "leave --mode out"),
    ],
)
def test_a_wrong_name_is_misuse_and_gets_the_nearest_right_one(words, said):
    result = command("sim", *words)
    assert result.exit_code == 2 and said in result.output


def test_list_has_the_rows_of_mods_and_prints_a_line_for_each():
    for kind, mod, name in (("bugs", "hopper", "hopper"), ("places", "ice_hold", "ice hold")):
        assert set(names(kind, "--mod", mod)) - set(names(kind)) == {name}
    assert names("pilots") == list(SKILLS)
    lines = command("list", "upgrades", "--mod", "echo").stdout.splitlines()
    assert [line.split("  ")[0] for line in lines] == names("upgrades", "--mod", "echo")
    assert "leaves a ghost" in lines[-1]
