import re
import tomllib
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from game.progress.player import Player
from game.storage.report import Reporter
from game.storage.settings import Settings
from game.storage.settings.options import Options, template

SAMPLE = (Path(__file__).parents[2] / "fixtures/settings-1.toml").read_text()
CHOSEN = Options(
    music=35, effects=60, fullscreen=True, scale=3, large_text=True, game_speed=80, ghost="expert"
)


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.toml"


@pytest.fixture
def load(file):
    def read(text=None):
        if text is not None:
            file.write_bytes(text if isinstance(text, bytes) else text.encode())
        with closing(Player(Reporter(), Settings())) as player:
            return player

    return read


def told(player):
    return "\n".join(player.reporter.told)


AS_TYPED = {
    "as it is": lambda text: text,
    "a BOM": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no last newline": str.rstrip,
    "a comment in cp1252": lambda text: text.replace("baby", "bébé").encode("cp1252"),
    "capitals": lambda text: text.upper().replace("TRUE", "true"),
    "hyphens": lambda text: text.replace("_", "-"),
    "stray spaces": lambda text: text.replace("\n", " \t\n\n  ").replace('"e', '" e'),
    "quoted values": lambda text: re.sub(r"= (\d\d|true)", r'= "\1"', text),
}


@pytest.mark.parametrize("how", AS_TYPED)
def test_a_file_means_the_same_however_it_was_saved(load, how):
    player = load(AS_TYPED[how](SAMPLE))
    assert (player.options, told(player)) == (CHOSEN, "")
    assert player.keymap.bindings["left"][1:3] == ("key:j", "key:left")
    player.set("game_speed", 50)
    assert (load().options, told(load())) == (replace(CHOSEN, game_speed=50), "")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("music = 135", "sound.music: 135 is not from 0 to 100"),
        ("music = 0.5", "sound.music: 0.5 is not a whole number"),
        ("music = true", "is not a whole number"),
        ('music = "loud"', "'loud' is not a whole number"),
        ("musik = 35", "did you mean 'music'?"),
        ("shake = 35", "belongs under [picture]"),
        ("music = 35%", "line 5, music = 35%, is not TOML"),
        ("music: 35", "line 5"),
        ("music = True", "line 5"),
        ('music = "35', "line 5"),
        ("music =", "line 5"),
        ("; music = 35", "line 5"),
        ("music = [3 5]", "line 5"),
    ],
)
def test_a_mistake_is_named_and_costs_only_its_own_setting(load, file, line, message):
    player = load(SAMPLE.replace("music = 35  # the baby sleeps", line))
    assert player.options == replace(CHOSEN, music=Options.music)
    assert message in told(player) and len(player.reporter.told) == 1
    player.set("effects", 10)
    assert f"\n{line}\neffects = 10\n" in file.read_text()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[assists]\nghost = "expret"', "did you mean 'expert'?"),
        ("[sounds]\nmusic = 1", "did you mean 'sound'?"),
        ("music = 1", "belongs under [sound]"),
        ("sound = 1", "must be a table"),
        ("[window]\nvsync = True", "line 2"),
        ("[sound!]\nmusic = 1", "skipped, with the lines under it"),
        ("[[sound]]\nmusic = 1", "must be a table"),
        ("?\n" * 100, "using the defaults"),
        (b'[assists]\nghost = "\xe9"', "is not UTF-8"),
        ("[sound]\nmusic = 80\nmusic = 1", "twice"),
        ('[keys]\nlefft = ["j"]', "did you mean 'left'?"),
        ('[keys]\nleft = ["spcae"]', "did you mean 'space'?"),
        ("[keys]\nleft = []", "nothing to turn left"),
        ('[keys]\nleft = "escape"', "always pauses"),
        ('[keys]\nscreenshot = "enter"', "needed in the menus"),
        ("[sound]\nmusic = 1".encode("utf-16"), "save it as UTF-8"),
        ("#" * 1_100_000, "over 1 MB"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_what_cannot_be_used_is_explained(load, text, message):
    defaults = load("").keymap.bindings
    player = load(text)
    assert message in told(player)
    assert (player.options, player.keymap.bindings) == (Options(), defaults)


def test_saving_keeps_comments_unknown_keys_and_edits_made_meanwhile(load, file):
    player = load(SAMPLE)
    file.write_text(edited := SAMPLE + '\n[mine]\nmotto = "never brake"\n')
    player.set("music", 40)
    assert file.read_text() == edited.replace("music = 35", "music = 40")


def test_the_first_save_writes_a_file_that_explains_every_option(load, file):
    load().set("shake", 30)
    assert file.read_text() == template().replace("shake = 100", "shake = 30")
    assert (load().options, told(load())) == (Options(shake=30), "")


@pytest.mark.parametrize(
    ("old", "slip"),
    [
        ("[window]", "[window"),
        ("[window]", "window]"),
        ("[window]", "[sound]\n[window]"),
        ("[window]", "extra = [1,\n[window]"),
        ("[window]", 'extra = """\n[window]'),
        ("[window]", "[win/dow]\nscale = 9\n[window]"),
        ("[window]", "\0\0\n[window]"),
    ],
)
def test_one_slip_costs_nothing_in_the_rest_of_the_file(load, file, old, slip):
    player = load(text := SAMPLE.replace(old, slip))
    assert player.options == CHOSEN and "line" in told(player)
    player.set("scale", 5)
    assert file.read_text() == text.replace("scale = 3", "scale = 5")


def test_saving_a_value_whose_line_is_a_mistake_settles_it(load):
    load("[window]\nvsync = True\n").set("vsync", False)
    assert (load().options, told(load())) == (Options(vsync=False), "")


def test_a_file_beyond_reading_is_left_as_it_is(load, file):
    player = load(data := SAMPLE.encode("utf-16"))
    player.set("music", 40)
    assert file.read_bytes() == data and "Cannot save settings" in told(player)


def test_a_save_keeps_permissions_and_respects_a_read_only_file(load, file):
    player = load(SAMPLE)
    for mode, music in ((0o600, 40), (0o400, 50)):
        file.chmod(mode)
        player.set("music", music)
        assert (load().options.music, file.stat().st_mode & 0o777) == (40, mode)
    assert "read-only" in told(player)


def test_an_edit_that_would_change_more_is_caught_before_it_is_written(load, file, monkeypatch):
    monkeypatch.setattr("game.storage.settings.edited", lambda *_: "[sound]\nmusic = 40\n")
    player = load(SAMPLE)
    player.set("music", 40)
    assert file.read_text() == SAMPLE and "without changing more" in told(player)


def test_a_newer_file_is_read_but_never_written(load, file):
    player = load(newer := SAMPLE.replace("version = 1", "version = 2"))
    player.set("music", 40)
    assert player.options == replace(CHOSEN, music=40)
    assert file.read_text() == newer and "newer" in told(player)


def test_where_nothing_can_be_written_options_still_apply_and_the_player_is_told(home):
    home.write_text("a file where the folder should be")
    with closing(Player(Reporter(), Settings())) as player:
        player.set("music", 40)
    assert player.options.music == 40
    assert "Cannot save settings" in told(player) and "Cannot save scores" in told(player)


def test_the_manual_lists_every_option_with_its_default_and_its_example_loads(load):
    manual = (Path(__file__).parents[3] / "docs/files.md").read_text()
    rows = re.findall(r"^\| `(\w+)` \| `(\w+)` \| .* \| (\S+) \|$", manual, re.MULTILINE)
    listed = "".join(f"{table}.{name} = {default}\n" for table, name, default in rows)
    assert tomllib.loads(listed) | {"version": 1} == tomllib.loads(template())
    player = load(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1])
    assert (player.options, told(player)) == (Options(music=35), "")
