import re
from contextlib import closing
from pathlib import Path

import pytest

from components import DT
from game.interface.shell import Shell
from game.start import Start
from game.storage.report import Reporter
from resources.sound.cue import Cue
from resources.sound.effects import EFFECTS


@pytest.fixture
def shell(monkeypatch):
    """With a speaker that is on, and whose cues stay in its queue."""
    with closing(Shell([], Reporter())) as shell:
        monkeypatch.setattr(shell.speaker, "_feed", lambda command: None)
        shell.speaker.start([])
        yield shell


def cues(shell, *controls):
    for control in controls:
        shell.press(control)
    shell.show(DT)
    queue = shell.speaker._queue
    return [cue for cue in (queue.get() for _ in range(queue.qsize())) if isinstance(cue, Cue)]


def test_the_title_has_its_music_and_its_menu_is_heard_but_not_its_demo(shell):
    shell.title("test")
    shell.session.run.frame.play("shot")
    [cue] = cues(shell, "key:down")
    assert cue.mood.music == "title"
    assert [name for name, *_ in cue.sounds] == ["menu_move"]


def test_a_frame_in_which_nothing_changes_sends_nothing_and_a_new_volume_goes_at_once(shell):
    shell.title("test")
    cues(shell)
    assert cues(shell) == []
    shell.options.music = 30
    assert cues(shell)[0].music_volume == 0.3


def test_pause_muffles_the_runs_music_and_stops_the_engine(shell):
    shell.play(Start("test"))
    [flying], [paused] = cues(shell), cues(shell, "key:escape")
    assert flying.mood.music == paused.mood.music == "classic"
    assert flying.mood.engine and not flying.mood.muffled
    assert paused.mood.muffled and not paused.mood.engine


def test_every_sound_that_a_screen_asks_for_exists():
    sources = (Path(__file__).parents[3] / "game").rglob("*.py")
    text = "".join(path.read_text("utf-8") for path in sources)
    asked = set(re.findall(r'(?:\.sound|frame\.play)\("(\w+)"', text))
    assert len(asked) > 5
    assert asked <= EFFECTS.keys()
