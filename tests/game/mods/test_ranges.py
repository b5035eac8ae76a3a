"""A mod's setting keeps to its range or its choices."""

import pytest

from game.mods.declared import Setting
from game.mods.mod import mod_at
from game.mods.settings import stepped
from tests.game.interface.conftest import open_game  # noqa: F401

SETTINGS = """
    def setup(app):
        app.setting("count", 3, "Gems.", range=(1, 4))
        app.setting("colour", "red", choices=("red", "green", "blue"))
"""


@pytest.mark.parametrize(
    ("default", "limits", "step", "values"),
    [
        (3, (1, 9), None, [2, 4]),
        (50, (0, 100), None, [45, 55]),
        (0.3, (0, 1), None, [0.25, 0.35]),
        (0.0, (0, 1), 0.3, [0.0, 0.3]),
        (8, (1, 9), 3, [5, 9]),
        (50, None, None, [45, 55]),
        (50, None, 25, [25, 75]),
    ],
)
def test_a_number_steps_by_a_round_amount(default, limits, step, values):
    setting = Setting(default, default, "", (), limits, step)
    assert repr([stepped(setting, -1), stepped(setting, 1)]) == repr(values)


def test_the_mods_screen_keeps_within_them(open_game, mod):  # noqa: F811
    game = open_game([mod_at(mod(SETTINGS))])
    game.choose("MODS")
    game.go_to("COUNT")
    game.do("right", "right", "confirm")
    game.shell.screen.text("0")
    game.do("confirm")
    assert "0 is not from 1 to 4" in game.words()
    game.go_to("COLOUR")
    game.do("left")
    assert game.shell.session.mods[0].settings == {"count": 4, "colour": "blue"}


def test_a_stored_value_outside_the_range_is_told_and_not_used(start_run, mod):
    with pytest.warns(UserWarning, match="mods.trial.count: 12 is not from 1 to 4; using 3"):
        trial = start_run(mod(SETTINGS), settings={"count": 12})
    assert trial.run.loaded.member("trial").settings["count"].value == 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("0, range=(1, 9)", "outside its range"),
        ("3, range=(9, 1)", "(least, most)"),
        ("3, range=range(1, 9)", "(least, most)"),
        ("3, range=(0.5, 9)", "make its default 3.0"),
        ("3, step=0", "above 0"),
        ("'a', range=(1, 9)", "only a number"),
    ],
)
def test_a_declaration_that_does_not_fit_is_refused(fly, mod, arguments, cause):
    [failure] = fly(mod(f"def setup(app):\n    app.setting('count', {arguments})")).failures
    assert (failure.line, cause in failure.cause) == (3, True)
