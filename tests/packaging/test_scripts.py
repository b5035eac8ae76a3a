"""scripts/play, on a machine whose tools are stand-ins that note how they were called."""

import os
import subprocess
from pathlib import Path

import pytest

PLAY = Path(__file__).parents[2] / "scripts/play"
LIBRARIES = "libGL.so.1 libEGL.so.1 libXrender.so.1 libfontconfig.so.1"


@pytest.fixture
def play(tmp_path):
    def run(libraries, apt_status=0):
        tools = {
            "uname": 'if [ "$1" ]; then echo x86_64; else echo Linux; fi',
            "ldconfig": f"echo {libraries}",
            "sudo": '"$@"',
            "apt-get": f'echo "$@" >> "{tmp_path}/apt.log"; exit {apt_status}',
            "uv": 'printf "%s\\n" "$PWD" "$@"',
        }
        (tmp_path / "apt.log").touch()
        for name, body in tools.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
            (tmp_path / name).chmod(0o755)
        env = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
        command = [PLAY, "sim", "--seed", "two words"]
        done = subprocess.run(command, env=env, cwd=tmp_path, capture_output=True, text=True)
        folder, *arguments = done.stdout.splitlines()
        assert folder == str(tmp_path)
        assert arguments[-4:] == ["warpbrood", "sim", "--seed", "two words"]
        return (tmp_path / "apt.log").read_text().split(), done.stderr

    return run


def test_machine_that_lacks_nothing_goes_straight_to_the_game(play):
    assert play(LIBRARIES) == ([], "")


def test_only_the_missing_libraries_are_installed(play):
    apt, _ = play("libXrender.so.1 libfontconfig.so.1")
    packages = [word for word in apt if word.startswith("lib")]
    assert packages == ["libgl1", "libegl1", "libgl1-mesa-dri"]


def test_failed_install_names_the_packages_and_still_starts_the_game(play):
    _, said = play(LIBRARIES.replace("libXrender.so.1", ""), apt_status=100)
    assert said.endswith("equivalents of: libxrender1\n")
