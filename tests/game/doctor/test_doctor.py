import os
import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from game.cli.doctor import check_in_own_process
from game.desktop import probes
from game.doctor import files
from game.storage.database import Database

NO_LIBRARIES = """
import ctypes, ctypes.util

def refuse(self, name, *more, _load=ctypes.CDLL.__init__, **options):
    if re.search(HIDDEN, str(name)):
        raise OSError(f"{name}: cannot open shared object file")
    _load(self, name, *more, **options)

def find(name, _find=ctypes.util.find_library):
    return None if re.search(HIDDEN, name) else _find(name)

ctypes.CDLL.__init__, ctypes.util.find_library = refuse, find
"""


def without(libraries, folder):
    """The environment of a Python in which some shared libraries cannot be loaded."""
    source = f"import re\nHIDDEN = {libraries!r}\n{NO_LIBRARIES}"
    (folder / "sitecustomize.py").write_text(source)
    return os.environ | {"PYTHONPATH": str(folder)}


def problems(check):
    return [finding.text for finding in check() if finding.problem]


def test_doctor_reports_all_that_a_bug_report_needs_and_writes_nothing(warpbrood, home):
    done = warpbrood("doctor", env=os.environ | {"SDL_AUDIODRIVER": "disk"})
    assert (done.returncode, done.stderr) == (0, "")
    for fact in (
        r"warpbrood +\d+\.\d+",
        r"python +3\.",
        r"arcade 3\.3",
        r"window +OpenGL [34]\.\d.*\n +renderer +\w+",
        r"chosen by +SDL_AUDIODRIVER=disk\n +driver +disk",
        r"Gamepads\n",
        rf"home +{re.escape(str(home))}",
        r"No problems found",
    ):
        assert re.search(fact, done.stdout), done.stdout
    assert not home.exists()


def test_with_no_display_or_audio_library_and_a_mod_that_exits_it_still_reports(
    warpbrood, home, tmp_path
):
    (home / "mods").mkdir(parents=True)
    (home / "mods/gone.py").write_text("import os\nos._exit(3)\n")
    env = without("pulse|asound|pipewire", tmp_path) | {"DISPLAY": "", "SDL_AUDIODRIVER": "none"}
    done = warpbrood("doctor", env=env)
    assert (done.returncode, done.stderr) == (0, "")
    assert re.search(r"window +PROBLEM: .*set DISPLAY", done.stdout)
    assert re.search(r"offscreen +OpenGL", done.stdout)
    assert re.search(r"PROBLEM: .*silent: install libpulse0", done.stdout)
    assert re.search(r"mods +PROBLEM: the check crashed, with status 3", done.stdout)
    assert "3 problems found" in done.stdout


def test_with_no_gl_library_it_says_what_to_install(warpbrood, tmp_path):
    done = warpbrood("doctor", env=without("GL", tmp_path))
    assert (done.returncode, done.stderr) == (0, "")
    assert re.search(r"window +PROBLEM: .*install libgl1", done.stdout)
    assert re.search(r"gamepads +none", done.stdout)
    assert "Folders" in done.stdout


def test_a_mod_that_hangs_is_given_up_on(home):
    (home / "mods").mkdir(parents=True)
    (home / "mods/stuck.py").write_text("import time\ntime.sleep(99)\n")
    [finding] = check_in_own_process(1, "mods")
    assert finding.problem
    assert "no answer in 1 s" in finding.text


def test_a_broken_mod_is_named_with_its_line_and_a_good_one_is_not(home):
    (home / "mods").mkdir(parents=True)
    (home / "mods/good.py").write_text("def setup(app):\n    pass\n")
    (home / "mods/bad.py").write_text("def setup(app):\n    1 / 0\n")
    [problem] = problems(files.mods)
    assert re.search(r"bad\.py:2: ZeroDivisionError.*mods off bad", problem)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("music = = 3", "line 1"),
        ("version = 99", "newer"),
        ("[sound]\nmusik = 3", "did you mean 'music'"),
        ("[keys]\nleft = 'nokey'", "nokey"),
    ],
)
def test_a_problem_in_the_settings_is_named_and_the_file_left_alone(home, text, named):
    home.mkdir()
    (home / "settings.toml").write_text(text)
    assert any(named in problem for problem in problems(files.settings))
    assert [path.read_text() for path in home.iterdir()] == [text]


def test_a_home_that_cannot_be_written_is_a_problem(home):
    assert problems(files.folders) == []
    home.write_text("a file in the way")
    [problem] = problems(files.folders)
    assert "WARPBROOD_HOME" in problem


def test_damaged_scores_are_named_and_left_where_they_are(home):
    with closing(Database(home / "scores.db", pytest.fail)) as database:
        assert database.write(("INSERT INTO facts VALUES ('a', 'b')", ()))
    assert problems(files.scores) == []
    (home / "scores.db").write_bytes(b"rubbish" * 999)
    assert "cannot be read" in problems(files.scores)[0]
    assert (home / "scores.db").read_bytes() == b"rubbish" * 999


@pytest.mark.parametrize("variable", ["SDL_AUDIODRIVER=dummy", "PYGLET_AUDIO=silent"])
def test_a_variable_that_switches_the_sound_off_is_named(monkeypatch, variable):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    monkeypatch.setenv(*variable.split("="))
    assert [each.text for each in probes.audio()] == [variable, "none: sound is switched off"]


PADS = """
from game.desktop.probes import gamepads
from tests.game.desktop.pad import VirtualPad

known, strange = VirtualPad("playstation"), VirtualPad(None)
known.sdl.SDL_InitSubSystem(known.sdl.SDL_INIT_JOYSTICK)
known.plug(), strange.plug()
for finding in gamepads():
    print("PROBLEM " * finding.problem + finding.text)
"""


def test_a_gamepad_is_listed_with_a_mapping_that_can_be_corrected_and_pasted_back(home):
    def report(mappings):
        (home / "gamecontrollerdb.txt").write_text(mappings)
        command, root = [sys.executable, "-c", PADS], Path(__file__).parents[3]
        done = subprocess.run(command, capture_output=True, text=True, cwd=root)
        assert done.stderr == ""
        return done.stdout.splitlines()

    home.mkdir()
    flaw, name, mapping, stick = report("# mine\nrubbish\n")
    assert flaw.startswith("PROBLEM gamecontrollerdb.txt: line 2")
    assert name == "Test pad, with playstation prompts"
    guid = re.match(r"PROBLEM .* is not known as a gamepad: add a mapping for (\w+)", stick)[1]
    corrected = mapping.replace(",a:b0,", ",a:b15,")
    _, mapping, _, added = report(f"{corrected}\n{guid},Old stick,a:b2")
    assert ",a:b15," in mapping
    assert ",Old stick,a:b2," in added
