"""A replay holds no text of the player's own."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game.mods.mod import mod_at
from game.replay.files import encode, read
from game.replay.format import ReplayError
from game.replay.library import save_as
from game.replay.playback import verify

SECRET = "hunter2 pässword"
ONLINE = """
    def setup(app):
        app.setting("token", "")
        app.setting("greeting", "hello")
        app.setting("loud", False)
        app.setting("side", "east", choices=["east", "west"])
        app.tune(ship_speed=app.setting("speed", 40.0) + len(app.setting("motto", "onward")))
"""
OLD = Path(__file__).parents[2] / "fixtures/0.1.0"


@pytest.fixture
def online(write_mod):
    """The mod, with these settings."""
    mod = mod_at(write_mod(ONLINE, "online"))
    return lambda **settings: replace(mod, settings=settings)


def test_numbers_switches_defaults_and_choices_are_plain_and_other_text_is_a_digest(record, online):
    mod = online(token=SECRET, speed=30, loud=True, greeting="hello", side="west")
    replay = record(mods=[mod], ticks=1)
    (used,) = replay.mods
    assert used.settings == {
        "greeting": "hello",
        "side": "west",
        "loud": True,
        "speed": 30.0,
        "motto": "onward",
    }
    assert list(used.private) == ["token"] and b"hunter2" not in encode(replay)


def test_a_guess_cannot_be_checked_against_the_digest(record, online, home):
    def digest():
        return record(mods=[online(token=SECRET)], ticks=1).mods[0].private["token"]

    mine = digest()
    assert digest() == mine
    shutil.rmtree(home)
    assert digest() != mine


def test_your_own_replay_outlives_a_change_of_setting(record, online):
    verify(record(mods=[online(motto=SECRET)], ticks=70), [online(motto="another")])


def test_someone_elses_is_tried_with_your_value_and_names_the_setting_if_it_strays(
    record, online, home
):
    harmless = record(mods=[online(token=SECRET)], ticks=70)
    telling = record(mods=[online(motto=SECRET)], ticks=70)
    shutil.rmtree(home)
    verify(harmless, [online(token="mine")])
    verify(telling, [online(motto=SECRET)])
    with pytest.raises(ReplayError, match=r"first differs.*setting online\.motto is private"):
        verify(telling, [online()])
    assert not home.exists()


def test_a_folder_that_cannot_be_written_leaks_nothing(record, online, home):
    home.write_text("in the way")
    assert b"hunter2" not in encode(record(mods=[online(token=SECRET)], ticks=1))


def test_save_as_takes_the_text_out_of_a_replay_in_format_1():
    old = read(OLD / "replays/mods-text-setting.json")
    copy = save_as(old, "for a friend")
    assert old.mods[0].settings["token"] not in copy.read_text()
    verify(read(copy), [mod_at(OLD / "mods/extra/courier.py")])
