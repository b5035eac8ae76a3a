"""No command's output costs the player a file, and none crashes on an encoding."""

import os
import resource
import shutil
from pathlib import Path

import pytest
from PIL import Image

FIXTURES = Path(__file__).parents[2] / "fixtures/0.1.0"
IDLE = "def setup(app): pass"


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.fixture
def refused(command, tmp_path):
    """Runs a command that must fail in one line and change no file. Gives that line."""

    def run(*arguments):
        before, done = files_in(tmp_path), command(*arguments)
        assert done.returncode and done.stderr.count("\n") == 1, done.stderr
        assert files_in(tmp_path) == before
        return done.stderr

    return run


@pytest.mark.parametrize("name", ["sim", "play"])
def test_a_recording_replaces_neither_a_mod_nor_a_file_of_another_kind(refused, write_mod, name):
    mod = write_mod(IDLE)
    assert "also reads it" in refused(name, "--mod", mod, "--record", mod.name)
    assert "not a replay" in refused(name, "--record", mod.name)


def test_a_recording_does_not_replace_the_ghost(refused, tmp_path):
    shutil.copyfile(FIXTURES / "replays/classic-text-seed.json", tmp_path / "a.json")
    assert "also reads it" in refused("play", "--ghost", "a.json", "--record", "./a.json")


@pytest.mark.parametrize("name", ["sim", "play"])
def test_nothing_is_recorded_if_no_run_began(refused, command, name):
    assert command("sim", "--ticks", 5, "--record", "a.json").returncode == 0
    for out in ("a.json", "new.json"):
        assert "no mode" in refused(name, "--mode", "nonesuch", "--record", out)


def test_nothing_is_recorded_if_the_window_does_not_open(warpbrood, tmp_path):
    done = warpbrood("play", "--record", "a.json", env=os.environ | {"DISPLAY": ""})
    assert done.returncode == 1 and not files_in(tmp_path)


def test_a_recording_replaces_an_older_one(command, tmp_path):
    for seed in ("first", "second"):
        assert command("sim", "--seed", seed, "--ticks", 5, "--record", "a.json").returncode == 0
    assert "second" in (tmp_path / "a.json").read_text()


def test_a_shot_replaces_neither_a_mods_sprite_nor_what_is_no_picture(refused, tmp_path):
    for name in ("shield.py", "shield.png"):
        shutil.copyfile(FIXTURES / "mods/examples" / name, tmp_path / name)
    assert "also reads it" in refused("shot", "shield.png", "--mod", "shield.py")
    (tmp_path / "f-0003.png").write_text("notes")
    assert "f-0003.png: it is not a PNG" in refused("shot", "f.png", "--count", 4)


def with_room_for(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def test_on_a_full_disk_a_shot_leaves_the_old_picture(warpbrood, tmp_path):
    Image.new("RGB", (4, 4)).save(tmp_path / "a.png")
    before = files_in(tmp_path)
    env = os.environ | {"MESA_SHADER_CACHE_DISABLE": "true", "PYTHONDONTWRITEBYTECODE": "1"}
    done = warpbrood("shot", "a.png", preexec_fn=with_room_for(5000), env=env)
    assert done.returncode == 1 and "cannot write a.png" in done.stderr
    assert files_in(tmp_path) == before


def test_on_a_full_disk_no_half_of_a_new_mod_is_left(warpbrood, home):
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    done = warpbrood("mods", "new", "breeze", preexec_fn=with_room_for(100), env=env)
    assert done.returncode == 1 and not files_in(home / "mods")


@pytest.mark.parametrize(
    "arguments", [("sim", "--seed", "游戏", "--ticks", 1), ("mods", "list")], ids=str
)
def test_no_output_crashes_on_the_terminals_encoding(warpbrood, tmp_path, arguments):
    env = os.environ | {"PYTHONIOENCODING": "cp1252", "WARPBROOD_HOME": str(tmp_path / "游戏")}
    done = warpbrood(*arguments, env=env, encoding="cp1252")
    assert (done.returncode, done.stderr) == (0, "")
    assert "\\u6e38\\u620f" in done.stdout
