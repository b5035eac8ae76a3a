"""A mod's actions: the controls that they get, and being held down."""

import json
from contextlib import closing

import pytest

from components import LEFT, Input, Score
from game.input.bindings import DEFAULTS
from game.input.pad import Pad
from game.mods.actions import refused_controls
from game.mods.mod import mod_at
from game.replay.files import read
from game.replay.playback import Playback
from game.replay.presses import read_presses, write_presses
from game.start import ShipStart, Start
from systems import the
from tests.game.interface.conftest import open_game  # noqa: F401

BOOST = """
    def pay():
        for seat, ship in enumerate(ships()):
            pressed = esper.component_for_entity(ship, Input)
            paid = ("boost" in pressed.held) + 100 * ("boost" in pressed.actions)
            the(Score).points += paid * 1000**seat

    def setup(app):
        app.add_action("boost", key="space", button="a")
        app.add_system(pay)
"""


@pytest.fixture
def boost(mod):
    return mod_at(mod(BOOST, "boost"))


@pytest.fixture
def playing(open_game):  # noqa: F811
    def play(*mods, start=None):
        game = open_game(mods)
        game.shell.play(start or Start("test"))
        return game

    return play


def frames(game, count):
    for _ in range(count):
        game.frame()
    return the(Score).points


def test_it_is_held_until_the_last_of_its_controls_is_let_go(playing, boost):
    game = playing(boost)
    game.shell.press("key:space")
    assert frames(game, 3) == 103
    game.shell.press("pad:a", Pad())
    game.shell.release("key:space")
    assert frames(game, 2) == 205
    game.shell.release("pad:a", Pad())
    assert frames(game, 2) == 205


def test_a_tap_within_one_frame_is_held_for_a_tick(playing, boost):
    game = playing(boost)
    game.tap("key:space")
    assert frames(game, 3) == 101


def test_holding_it_does_not_stop_a_held_turn_from_repeating(playing, boost):
    game = playing(boost)
    game.shell.press("key:left")
    game.shell.press("key:space")
    frames(game, 16)
    assert game.shell.session.run.progress.turns == 2


@pytest.mark.parametrize("how", ["pause", "focus", "unplug"])
def test_an_interruption_lets_it_go(playing, boost, how):
    game = playing(boost)
    shell = game.shell
    shell.press("pad:a", Pad())
    frames(game, 2)
    {
        "pause": lambda: shell.press("key:p"),
        "focus": shell.interrupt,
        "unplug": lambda: shell.unplug(Pad()),
    }[how]()
    game.choose("RESUME")
    game.until("Playing")
    assert frames(game, 3) == 102


def test_each_seat_holds_its_own(playing, boost):
    game = playing(boost, start=Start("test", "dogfight", ships=(ShipStart(), ShipStart(color=1))))
    game.shell.press("key:space")
    assert frames(game, 2) == 102
    game.shell.press("pad:a", Pad(1))
    game.shell.release("key:space")
    game.shell.release("pad:a", Pad(1))
    game.shell.press("pad:a", Pad(2))
    assert frames(game, 2) == 102_203


def test_a_test_holds_it_across_steps(start_run, boost):
    trial = start_run(boost.file)
    trial.step(3, hold="boost")
    trial.step(2, turn=LEFT, hold="boost")
    trial.step(2)
    assert the(Score).points == 105
    trial.step(2, hold="boost")
    assert the(Score).points == 207


def test_turns_tap_and_hold_it_and_the_replay_verifies(cli, boost, tmp_path):
    file, turns = tmp_path / "run.json", "30:Boost, 5-15:boost, 10L"
    done = cli(
        "sim", "--mod", boost.file, "--turns", turns, "--ticks=40", "--json", "--record", file
    )
    assert json.loads(done.stdout)["score"] == 211
    assert read(file).inputs == "5:boost+boost 5L 5^boost 15:boost"
    assert cli("replay", file, "--mod", boost.file, "--verify").exit_code == 0

    # Taking over in the middle of the hold, as a rewind does, lets it go.
    with closing(Playback(read(file), [boost])) as playback:
        list(playback.until(12))
        playback.recorder.inherit(playback.replay, 12)
        playback.recorder.step(Input())
        assert playback.recorder.replay().inputs == "5:boost+boost 5L 2^boost"


@pytest.mark.parametrize(
    ("turns", "said"),
    [("5:bost", "Did you mean 'boost'"), ("9-5:boost", "must end after"), ("x:boost", "30:flare")],
)
def test_a_wrong_action_in_turns_is_refused(cli, boost, turns, said):
    done = cli("sim", "--mod", boost.file, "--turns", turns)
    assert done.exit_code == 2 and said.lower() in done.stderr.lower()


def test_only_the_changes_are_written():
    held = ("boost",)
    presses = {5: Input(0, held, held=held), 6: Input(held=held), 9: Input(LEFT, held=held)}
    text = write_presses(presses | {20: Input()})
    assert text == "5:boost+boost 4L 11^boost"
    assert read_presses(text) == {5: presses[5], 9: presses[9], 20: Input()}
    with pytest.raises(ValueError, match="held at once"):
        read_presses(" ".join(f"1+a{number}" for number in range(99)))


def asking(mod, name, *actions):
    lines = [f"    app.add_action({action})" for action in actions]
    return mod("\n".join(["def setup(app):", *lines]), name)


def test_it_takes_no_control_that_is_in_use_and_gets_a_free_one(playing, mod):
    first = asking(mod, "first", "'dash', key='a', button='x'", "'drop', key='space'")
    second = asking(mod, "second", "'jump', key='space'", "'drop', key='k'", "'idle'")
    shell = playing(mod_at(first), mod_at(second)).shell
    bindings = shell.player.keymap.bindings
    assert all(set(controls) <= set(bindings[name]) for name, controls in DEFAULTS.items())
    assert [bindings[name] for name in ("dash", "drop", "jump", "idle")] == [
        ("key:f", "pad:a"),
        ("key:space",),
        ("key:g",),
        (),
    ]
    assert shell.session.run.frame.control("dash") == "F"
    assert sorted(shell.reporter.notices) == [
        "DASH has the key F, since A is TURN LEFT, and has the button A, since X is REWIND. "
        "See Options.",
        "JUMP has the key G, since SPACE is DROP. See Options.",
    ]


def test_the_players_choice_comes_first(playing, boost, mod, home):
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text("[keys]\nleft = ['space']\n[keys.mods]\ndash = ['d']")
    shell = playing(boost, mod_at(asking(mod, "dash", "'dash', key='d'"))).shell
    assert [shell.ui.action(f"key:{key}") for key in ("space", "d", "f")] == [
        "left",
        "dash",
        "boost",
    ]
    assert [notice.split()[0] for notice in shell.reporter.notices] == ["BOOST"]


def test_what_would_be_refused_is_found_with_its_line(fly, mod):
    path = asking(mod, "greedy", "'fine', key='f'", "'dash', key='d'", "'retry', key='g'")
    found = [(where[1], text) for _, where, text in refused_controls(fly(path).loaded.members)]
    assert found == [
        (4, "DASH has the key SPACE, since D is TURN RIGHT"),
        (5, "RETRY is one of the game's own actions, so a mod cannot have it"),
    ]
