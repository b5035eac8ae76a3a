"""A mod that the player switched off never runs, and a slip elsewhere stops no other."""

import pytest

from game.storage.settings import Settings

FILE = """[sound]
music = 35

[mods.gale]
enabled = true

[mods.breeze]
strength = 2
enabled = false

[window]
scale = 2
"""


@pytest.fixture
def read(home):
    def settings(text):
        home.mkdir(exist_ok=True)
        (home / "settings.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return Settings()

    return settings


def runs(settings, name):
    return settings.mod_is_on(name, default=True)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *(("false", value) for value in ("False", "no", '"off"', "flase", "", '"false', "[false]")),
        *(("enabled = false", line) for line in ("enabeld = false", "enabled: false", "enab")),
        ("enabled = false", "enabled = true\nenabled = false"),
        ("enabled = false", "enabled = true\nenabled = False"),
        *(("[mods.breeze]", line) for line in ("[mods.breeze", "mods.breeze]", "mods.breeze")),
        *(("[mods.breeze]", line) for line in ("[mod.breeze]", "[mods,breeze]", "[breeze]", "")),
        *(("[mods.breeze]", line) for line in ("[[mods.breeze]]", "[mods]", "[mods breeze]")),
        ("[mods.breeze]\nstrength = 2\nenabled", "[mods]\nbreeze"),
        ("strength = 2", "strength = [2,"),
        ("strength = 2", "[strength = 2"),
        ("[window]", "[sound]"),
        ("[sound]", "mods = 3\n[sound]"),
    ],
)
def test_a_mod_stays_off_whatever_the_slip(read, old, new):
    settings = read(FILE.replace(old, new))
    assert not runs(settings, "breeze")
    assert settings.problems and settings.table("sound")["music"] == 35


@pytest.mark.parametrize("data", [FILE.encode("utf-16"), bytes(999), FILE.encode() + b"#" * 10**6])
def test_a_file_beyond_reading_leaves_every_mod_off(read, data):
    assert not runs(read(data), "breeze")


def test_a_mod_stays_off_when_the_file_is_cut_anywhere_or_deleted(read):
    read(FILE.replace("false", "true")).save("mods", "breeze", "enabled", value=False)
    assert not any(runs(read(FILE[:end]), "breeze") for end in range(len(FILE)))
    Settings().path.unlink()
    assert not runs(Settings(), "breeze")


@pytest.mark.parametrize(
    "slip", ["vsync = True", "[sound]", "[picture", "keys = [", "[mods.calm]\nenabled = True"]
)
def test_a_slip_elsewhere_switches_no_mod_off(read, slip):
    settings = read(FILE + slip)
    assert [runs(settings, name) for name in ("gale", "calm", "breeze")] == [True, True, False]


@pytest.mark.parametrize("line", ["enabled = False", "enabled = false\nENABLED = 0", "enab"])
def test_switching_a_mod_on_ends_the_doubt(read, line):
    read(FILE).save("mods", "breeze", "enabled", value=False)
    read(FILE.replace("enabled = false", line)).save("mods", "breeze", "enabled", value=True)
    assert runs(Settings(), "breeze") and runs(read(""), "breeze")
