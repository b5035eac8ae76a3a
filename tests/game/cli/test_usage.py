import os
import re
import subprocess
import sys
from importlib.metadata import version

import pytest


def assert_one_line(done, status, *words):
    assert (done.returncode, done.stdout) == (status, "")
    (line,) = done.stderr.splitlines()
    assert len(line) < 300
    for word in words:
        assert word in line


def test_help_lists_every_command(command):
    done = command("--help")
    listed = re.findall(r"^  (\w+) ", done.stdout.partition("Commands:")[2], re.MULTILINE)
    assert (done.returncode, listed) == (
        0,
        ["doctor", "edit", "level", "list", "mods", "play", "replay", "shot", "sim"],
    )


@pytest.mark.parametrize("name", ["play", "sim", "shot"])
def test_play_sim_and_shot_share_their_options(command, name):
    shared = {"--mode", "--seed", "--pilot", "--turns", "--mod", "--no-mods"}
    assert set(command(name, "--help").stdout.split()) >= shared


def test_version_is_that_of_the_package(command):
    assert command("--version").stdout.split()[-1] == version("warpbrood")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["fly"], "fly"),
        (["sim", "--sede", "a"], "--seed"),
        (["sim", "--mode", "riad"], "raid"),
        (["sim", "--mode", ""], "mode"),
        (["sim", "--mode", "x" * 5000], "mode"),
        (["sim", "--pilot", "ace"], "expert"),
        (["sim", "--ticks", "-1"], "--ticks"),
        (["sim", "--ticks", "9" * 30], "--ticks"),
        (["sim", "--turns", "30X"], "30L"),
        (["sim", "--turns", "-3L"], "30L"),
        (["sim", "--turns", "9" * 5000 + "L"], "30L"),
        (["sim", "--seed", "x" * 1001], "1000"),
        (["play", "--window", "big"], "1280x720"),
        (["play", "--window", "0x0"], "320x180"),
        (["play", "--fps", "-1"], "--fps"),
        (["shot"], "OUT"),
        (["shot", "out.jpg"], "out.png"),
        (["shot", "out.png", "--scale", "0"], "--scale"),
        (["shot", "out.png", "--count", "0"], "--count"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_wrong_usage_is_status_2_and_one_line_that_says_what_to_do(command, arguments, cause):
    assert_one_line(command(*arguments), 2, cause, "--help")


def test_missing_mod_is_status_1_and_one_line(command):
    assert_one_line(command("sim", "--mod", "absent.py"), 1, "absent.py")


@pytest.mark.parametrize("arguments", [[], ["play"]])
def test_no_display_is_status_1_and_one_line(warpbrood, arguments):
    env = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    assert_one_line(warpbrood(*arguments, env=env), 1, "DISPLAY")


def test_no_usable_gl_is_status_1_and_one_line(warpbrood):
    done = warpbrood("play", env=os.environ | {"MESA_GL_VERSION_OVERRIDE": "2.1"})
    assert_one_line(done, 1, "OpenGL 3.3", "libgl1")


@pytest.mark.parametrize("arguments", [["--help"], ["mods", "list"], ["sim", "--ticks", "1"]])
def test_commands_with_no_picture_never_import_arcade(arguments):
    python = [sys.executable, "-X", "importtime", "-m", "game"]
    imports = subprocess.run([*python, *arguments], capture_output=True, text=True, check=True)
    modules = set(imports.stderr.split())
    assert "click" in modules
    assert not modules & {"arcade", "pyglet"}
