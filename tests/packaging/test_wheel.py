"""The sdist, and the wheel that is built from it, installed and played outside the checkout."""

import json
import os
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).parents[2]
PACKAGES = "components", "resources", "systems", "game", "mods"
MOD_PROJECT = """
[project]
name = "warpbrood-tailwind"
version = "1.0"
entry-points."warpbrood.mods".tailwind = "warpbrood_tailwind"

[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"
"""


def run(*command, cwd, **env):
    done = subprocess.run(command, cwd=cwd, env=os.environ | env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def uv(*arguments, python=sys.executable, **options):
    return run(os.environ.get("UV", "uv"), *arguments, "--python", python, **options)


def build(folder):
    uv("build", "--out-dir", folder, cwd=ROOT)
    return next(folder.glob("*.tar.gz")), next(folder.glob("*.whl"))


def test_wheel_and_sdist_hold_the_game_and_nothing_else(tmp_path):
    files = (path for package in PACKAGES for path in (ROOT / package).rglob("*"))
    game = {
        path.relative_to(ROOT).as_posix()
        for path in files
        if path.is_file() and "__pycache__" not in path.parts
    }
    sdist, wheel = build(tmp_path)
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == game
    with tarfile.open(sdist) as archive:
        names = {name.partition("/")[2] for name in archive.getnames()}
    papers = {"CHANGELOG.md", "LICENSE", "PKG-INFO", "README.md", "pyproject.toml", ".gitignore"}
    assert names == game | papers


def test_installed_wheel_plays_from_any_folder_and_finds_a_mod_in_its_own_wheel(tmp_path):
    environment, mod, elsewhere = (tmp_path / name for name in ("env", "mod", "elsewhere"))
    mod.mkdir()
    elsewhere.mkdir()
    (mod / "pyproject.toml").write_text(MOD_PROJECT)
    (mod / "warpbrood_tailwind.py").write_text("def setup(app): app.tune(ship_speed=55)")
    (elsewhere / "game.py").write_text("raise SystemExit('a file of the player, not our package')")
    uv("build", "--wheel", cwd=mod)
    wheels = build(tmp_path / "dist")[1], next(mod.glob("dist/*.whl"))

    libraries_only = "--frozen", "--no-dev", "--no-install-project"
    uv("sync", *libraries_only, cwd=ROOT, UV_PROJECT_ENVIRONMENT=str(environment))
    uv("pip", "install", *wheels, python=environment, cwd=elsewhere)
    warpbrood = environment / "bin/warpbrood"

    flown = run(warpbrood, "sim", "--json", "--ticks=9", "--mod=ricochet", cwd=elsewhere)
    assert json.loads(flown)["mods"] == ["tailwind", "ricochet"]
    assert json.loads(flown)["speed"] == 55
    run(warpbrood, "play", "--mode=raid", "--frames=20", "--window=320x180", cwd=elsewhere)
    run(warpbrood, "shot", "frame.png", "--scale=1", cwd=elsewhere)
    assert Image.open(elsewhere / "frame.png").getcolors(200) is None
