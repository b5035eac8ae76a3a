"""`app.add_pilot`, and the pilots that a script gives as code."""

import json
from dataclasses import replace

import pytest

from components import LEFT, RIGHT, Input, Reflexes, Turned
from game.replay.files import read
from game.replay.format import ReplayError
from game.replay.playback import verify
from game.simulation.reloading import reload_mod
from systems import hurt_ship, rng, ships

HEAD = "from components import *\nfrom systems import *\n"
SPINNER = """
class Spinner:
    def __init__(self):
        self.asked, self.ship = 0, current_ship()

    def turn(self):
        self.asked += 1
        return LEFT if self.asked == 3 and self.ship == ships()[1] else 0
"""


@pytest.fixture
def with_pilot(write_mod):
    def write(arguments, code=""):
        return write_mod(f"{HEAD}{code}\ndef setup(app):\n    app.add_pilot({arguments})\n")

    return write


@pytest.mark.parametrize(
    "arguments", ["Reflexes(0.15, 0.02)", "lambda turn: turn, wraps='expert'"], ids=["own", "wraps"]
)
def test_with_the_experts_reflexes_it_flies_as_the_expert_does(start_run, with_pilot, arguments):
    mod = with_pilot(f"'Copy Cat', {arguments}")
    ours, theirs = (start_run(mod, pilot=name).fly(180) for name in ("expert", "copy-cat"))
    assert ours == theirs and ours["turns"]


def test_one_that_draws_on_chance_leaves_a_replay_that_verifies_with_its_mod(
    cli, with_pilot, tmp_path
):
    rule = "def setup(app):\n    app.add_system(lambda: add_score(int(rng().random() * 9)))\n"
    mod = with_pilot("'dice', lambda: LEFT if rng().random() < 0.1 else None, 'Rolls.'")
    mod.write_text(mod.read_text().replace("def setup(app):\n", rule))
    path = tmp_path / "run.json"
    flown = cli("sim", "--mod", mod, "--pilot", "dice", "--ticks", 70, "--record", path, "--json")
    assert json.loads(flown.stdout)["turns"] and read(path).pilot == "dice"
    assert cli("replay", path, "--verify", "--mod", mod).exit_code == 0
    assert "dice    Rolls." in cli("list", "pilots", "--mod", mod).stdout
    with pytest.raises(ReplayError, match="needs the mod trial"):
        verify(read(path))


def test_a_class_is_made_for_each_seat_and_again_in_each_round(start_run, with_pilot):
    run = start_run(with_pilot("'spinner', Spinner", SPINNER), players="spinner,spinner")
    run.step(190)
    assert [turn.ship for turn in run.events(Turned)] == [ships()[1]]
    hurt_ship(ship=ships()[0], damage=9)
    run.step(150)
    assert (run.run.match.number, len(run.events(Turned))) == (2, 2)


def test_a_reload_brings_its_new_code(start_run, with_pilot):
    run = start_run(with_pilot("'one', lambda: LEFT"), mode="training", pilot="one")
    run.step()
    with_pilot("'one', lambda: RIGHT")
    assert reload_mod(run.run, replace(run.run.mods[0]))
    run.step()
    assert [turn.side for turn in run.events(Turned)] == [LEFT, RIGHT]


@pytest.mark.parametrize(
    ("steer", "cause"),
    [
        ("lambda: 1 / 0", "ZeroDivisionError"),
        ("lambda: 'left'", "gives LEFT, RIGHT or 0, not 'left'"),
        ("lambda: Input(0, 'bomb')", "a tuple of names"),
        ("lambda: fire(1, 0) and 0", "may only look at the world"),
    ],
)
def test_one_that_fails_is_named_once_and_steady_takes_its_seat(
    start_run, with_pilot, steer, cause
):
    told = []
    run = start_run(with_pilot(f"'bad', {steer}"), pilot="bad", on_failure=told.append)
    assert run.fly(180)["turns"]
    [report] = told
    assert "trial.py:5" in report and cause in report


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("'person', lambda: 0", "cannot name a pilot"),
        ("lambda: 0, 'a'", "its name first"),
        ("'a', 'expert'", "a function, a class or Reflexes"),
        ("'a', lambda ship: 0", "given nothing"),
        ("'a', lambda: 0, wraps='expert'", "given a turn"),
        ("'a', lambda turn: 0, wraps='exprt'", "did you mean 'expert'"),
        ("'a', Score", "needs a method turn"),
        ("'a', Reflexes(150, 20)", "in seconds"),
    ],
)
def test_a_mistake_is_refused_on_its_line(start_run, with_pilot, arguments, cause):
    with pytest.raises(pytest.fail.Exception, match=rf"trial\.py:5: .*{cause}"):
        start_run(with_pilot(arguments), mode="training")


@pytest.mark.parametrize("interval", [0.05, 1])
def test_the_algorithm_flies_at_either_end_of_its_range(start_run, interval):
    assert start_run(pilot=Reflexes(interval, 1)).fly(62)["ticks"] == 62


def test_a_scripts_pilot_leaves_a_replay_that_needs_no_code(start_run, tmp_path):
    run = start_run(players=["hold", lambda: Input(RIGHT * (rng().random() < 0.3))], record=True)
    run.fly(200)
    run.save_replay(tmp_path / "run.json")
    replay = read(tmp_path / "run.json")
    verify(replay)
    assert replay.seats[1].pilot == "script_1" and replay.seats[1].presses


def test_an_error_in_a_scripts_pilot_is_the_scripts_own(start_run):
    with pytest.raises(ZeroDivisionError):
        start_run(mode="training", pilot=lambda: 1 / 0).step()


def test_it_chooses_at_the_stops_that_it_cares_about(start_run):
    asked = []

    class Leaver:
        def turn(self):
            return 0

        def choose(self, stop):
            asked.append(stop)
            return 1 if stop == "map" else None

    run = start_run(mode="raid", pilot=Leaver, practice=True)
    run.run.stage.cleared_ticks = 0
    while run.run.stage_number == 0 and run.ticks < 600:
        run.step()
    assert (asked[0], asked[-1], run.run.stage_start.picks) == ("shop", "map", "R")
