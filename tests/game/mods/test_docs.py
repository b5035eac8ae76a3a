"""Every block of the modding pages is run, and the reference keeps in step with the source."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import components
import game
import systems
from game.mods.finding import known_mods
from game.storage.settings import Settings
from scripts.recipes import BLOCKS, FILES, MODS, SCRIPTS
from scripts.reference import rewritten
from scripts.tables.api import UNPROMISED

ROOT = Path(__file__).parents[3]
TUTORIAL = (ROOT / "docs/modding.md").read_text("utf-8")
REFERENCE = (ROOT / "docs/reference.md").read_text("utf-8")


@pytest.fixture
def desk(tmp_path, home, monkeypatch):
    """A folder with the tutorial's files in it."""
    for name, text in FILES.items():
        path = (home if name == "settings.toml" else tmp_path) / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    monkeypatch.chdir(tmp_path)


def test_every_block_is_a_file_or_a_script():
    assert all(name or language == "sh" for language, name, _ in BLOCKS)
    assert len(FILES) + len(SCRIPTS) == len(BLOCKS) and "```" not in REFERENCE


@pytest.mark.parametrize("name", MODS)
def test_each_recipe_is_under_60_lines_and_uses_only_public_names(name):
    assert len(FILES[name].splitlines()) < 60 or name == "gems.py"
    assert not re.search(r"(from|import) (game|systems|components|resources)\.", FILES[name])


@pytest.mark.parametrize("name", MODS)
def test_each_mod_of_the_tutorial_passes_its_check(desk, cli, name):
    result = cli("mods", "check", name, "--ticks", 20, "--once", "--strict")
    assert result.stdout.endswith("OK\n"), result.stdout
    assert ("count = 8" in result.stdout) == (name == "gems.py")


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.splitlines()[-1])
def test_each_command_of_the_tutorial_works(desk, cli, tmp_path, monkeypatch, script):
    python = sys.executable
    for line in script.splitlines():
        match shlex.split(line):
            case ["warpbrood", "play", *words]:
                command = [python, "-m", "game", "play", *words, "--frames", "2"]
            case ["warpbrood", "shot", *words]:  # It would leave this process headless.
                command = [python, "-m", "game", "shot", *words]
            case ["warpbrood", "mods", "check", *words]:
                assert cli("mods", "check", "--once", *words).exit_code == 0, line
                continue
            case ["warpbrood", *words]:
                assert cli(*words).exit_code == 0, line
                continue
            case ["python", *words]:
                command = [python, *words]
            case ["uv", *words]:
                command = ["uv", *words, "--python", python, "--target", "site"]
                (tmp_path / "site").mkdir()
                monkeypatch.syspath_prepend(tmp_path / "site")
            case ["mypy", *words]:
                # Sharing the project's cache means that CI reads numpy and arcade only once.
                shared = f"--config-file={ROOT}/pyproject.toml", f"--cache-dir={ROOT}/.mypy_cache"
                command = [python, "-m", "mypy", *words, *shared]
            case words:
                command = [python, "-m", *words]
        done = subprocess.run(command, capture_output=True, text=True, timeout=200)
        assert done.returncode == 0, done.stdout + done.stderr


def test_the_tutorial_lists_every_example():
    assert set(known_mods(Settings())) == set(re.findall(r"\| \[`(\w+)`\]", TUTORIAL))


def test_the_reference_is_in_step_with_the_source():
    def names(page):
        return re.findall(r"^\| `.*?` \|", page, re.MULTILINE)

    assert names(rewritten(REFERENCE)) == names(REFERENCE), "run scripts/reference.py"
    guide = (ROOT / "docs/raid.md").read_text("utf-8")
    assert rewritten(guide) == guide, "run scripts/reference.py"

    public = {*components.__all__, *systems.__all__, *game.__all__} - UNPROMISED
    assert {name for name in public if not re.search(rf"`{name}\b", REFERENCE)} == set()
