"""`from game import start_run`: the command line's runs, from Python."""

import json
import subprocess
import sys

import esper
import pytest
from click.testing import CliRunner

from components import LEFT, Score, Ship, Turned
from game import ModFailedError, start_run
from game.cli import warpbrood as commands
from game.replay.files import read
from game.replay.format import ReplayError
from game.replay.playback import verify
from systems import add_score, ships, the

GREETER = """
from systems import add_score
from components import RunStarted

def setup(app):
    greeting = app.setting("greeting", "hello")
    app.on(RunStarted, lambda event: add_score(len(greeting)))
"""


@pytest.mark.parametrize(
    "options",
    [
        {"stage": "The Wyrm", "pilot": "mash", "ship": "rook", "alert": 2},
        {"players": "hold,mash", "mode": "swarm", "difficulty": "easy"},
        {"level": "colosseum", "pilot": "hold"},
        {"turns": "3L,9R"},
    ],
    ids=lambda options: next(iter(options)),
)
def test_it_flies_as_sim_does(options):
    words = [word for name, value in options.items() for word in (f"--{name}", str(value))]
    printed = CliRunner().invoke(commands, ["sim", *words, "--seed=x", "--ticks=40", "--json"])
    with start_run(seed="X", **options) as run:
        run.step(15)
        assert run.fly(25) | {"mods": [], "mod_errors": []} == json.loads(printed.stdout)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"stage": "the worm"}, "did you mean 'the wyrm'"),
        ({"pilot": "exprt"}, "did you mean 'expert'"),
        ({"mode": "clasic"}, "did you mean 'classic'"),
        ({"difficulty": "hrd"}, "did you mean 'hard'"),
        ({"level": "colloseum"}, "did you mean 'Colosseum'"),
        ({"sead": "x"}, "did you mean 'seed'"),
        ({"stage": "hatchery", "mode": "daily"}, "^stage is for the Raid: leave mode out"),
    ],
)
def test_a_mistake_is_refused_with_the_nearest_word_and_leaves_no_world(options, words):
    worlds = esper.list_worlds()
    with pytest.raises((ValueError, TypeError), match=words):
        start_run(**options)
    assert esper.list_worlds() == worlds


def test_runs_that_are_open_at_once_do_not_meet():
    with start_run(mode="training") as one, start_run(mode="training") as other:
        one.step(turn=LEFT)
        turned = the(Ship).heading
        other.enter()
        assert the(Ship).heading == turned - 1
        assert (len(one.events(Turned)), other.events(Turned), other.ticks) == (1, [], 0)
    with pytest.raises(ValueError, match="closed"):
        one.step()


def test_a_turn_can_be_given_to_any_seat():
    with start_run(players=["person", "person"]) as run:
        run.step(181)
        run.step(turn=LEFT, seat=2)
        assert [turn.ship for turn in run.events(Turned)] == [ships()[1]]


def test_its_replay_verifies_and_the_players_folder_is_left_alone(write_mod, tmp_path, home):
    with start_run(write_mod(GREETER), settings={"greeting": "good day"}, pilot="mash") as run:
        run.fly(70)
        run.save_replay(tmp_path / "run.json")
        assert the(Score).points == len("good day")
        verify(read(tmp_path / "run.json"), run.run.mods)
    assert not home.exists()


def test_a_run_that_the_script_meddled_with_has_no_replay(tmp_path):
    with start_run(mode="training") as run:
        add_score(5)
        run.step(2)
        with pytest.raises(ReplayError, match="would not verify"):
            run.save_replay(tmp_path / "run.json")
    assert not (tmp_path / "run.json").exists()


def test_a_mod_that_fails_raises_and_writes_no_log(write_mod, home):
    mod = write_mod("def setup(app):\n    app.add_system(lambda: 1 / 0)")
    with start_run(mod) as run, pytest.raises(ModFailedError, match=r"trial\.py:2: ZeroDivision"):
        run.fly()
    assert not home.exists()


def test_a_setting_that_no_mod_has_is_a_warning(write_mod):
    with pytest.warns(UserWarning, match="did you mean 'greeting'"):
        start_run(write_mod(GREETER), settings={"greting": "hi"}).close()


def test_importing_game_stays_light():
    code = "import game, sys; sys.exit(bool({'numpy', 'PIL', 'esper'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
