"""`mods on` and `mods off`, with a settings.toml that someone has edited."""

import json

import pytest

SLIPS = {
    "a heading twice": lambda text: b"[sound]\n" + text + b"[sound]\nmusic = 35\n",
    "Python's False": lambda text: text.replace(b"false", b"False"),
    "UTF-16": lambda text: text.decode().encode("utf-16"),
    "emptied": lambda text: b"",
}


def running(command):
    done = command("sim", "--ticks", 1, "--json")
    return json.loads(done.stdout)["mods"], done.stderr


@pytest.mark.parametrize("slip", SLIPS)
def test_a_mod_that_was_switched_off_does_not_run_after_a_slip(command, home, slip):
    command("mods", "new", "breeze")
    assert running(command) == (["breeze"], "")
    command("mods", "off", "breeze")
    file = home / "settings.toml"
    file.write_bytes(SLIPS[slip](file.read_bytes()))
    mods, said = running(command)
    assert mods == [] and "settings.toml" in said


def test_a_mod_is_switched_on_where_the_mods_tables_are_scattered(command, home):
    home.mkdir()
    text = "[mods.dig]\nenabled = true\n[sound]\nmusic = 35\n[mods.echo]\nenabled = true\n"
    (home / "settings.toml").write_text(text)
    assert command("mods", "on", "maze").returncode == 0
    assert running(command) == (["dig", "echo", "maze"], "")
