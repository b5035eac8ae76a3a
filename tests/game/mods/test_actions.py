"""A mod's actions: the controls that they get, and being held down."""

import pytest

from components import LEFT, Input, Score
from game.input.bindings import DEFAULTS
from game.input.pad import Pad
from game.mods.actions import refused_controls
from game.mods.mod import mod_at
from game.replay.presses import read_presses, write_presses
from game.start import Start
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
