import math
import re
import wave
from pathlib import Path

import numpy as np
import pytest

from components import LEFT
from resources.sound.band import INSTRUMENTS, PARTS
from resources.sound.bank import song_names
from resources.sound.cue import Mood
from resources.sound.effects import EFFECTS
from resources.sound.tone import RATE, Tone

MANUAL = Path(__file__).parents[3] / "docs/sound.md"
PINGING = """
from components import Turned
from game import Tone
from systems import Frame, the

def setup(app):
    app.add_sound({sound})
    app.on(Turned, lambda turn: the(Frame).play({play}))
"""


def sound_of(trial, studio):
    trial.step(turn=LEFT)
    frame = trial.run.frame
    studio.mixer.receive(frame.bank)
    return studio.play(0.4, *frame.sounds)


@pytest.mark.parametrize("source", ['Tone("sine", 2000, 0.3)', '"ping.wav"'])
@pytest.mark.parametrize("name", ["ping", "shot"])
def test_a_mod_adds_or_replaces_a_sound_and_plays_it(
    start_run, write_mod, studio, pitch_of, tmp_path, source, name
):
    with wave.open(str(tmp_path / "ping.wav"), "w") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes((np.sin(np.arange(2400) * np.pi / 2) * 9000).astype("<i2").tobytes())
    mod = write_mod(PINGING.format(sound=f"{name!r}, {source}", play=repr(name)))
    assert pitch_of(sound_of(start_run(mod), studio)) == pytest.approx(2000, rel=0.05)


def test_playing_a_sound_changes_nothing_in_the_rules(start_run, write_mod):
    checksums = []
    for mods in ([], [write_mod(PINGING.format(sound="'ping', Tone()", play="'ping'"))]):
        trial = start_run(*mods)
        trial.step(5, turn=LEFT)
        checksums.append(trial.result()["checksum"])
    assert checksums[0] == checksums[1]


@pytest.mark.parametrize(
    ("sound", "play", "message"),
    [
        ("'ping', Tone()", "'pign'", r":8: .*no sound 'pign': did you mean 'ping'"),
        ("'ping', Tone(time=99)", "'ping'", r":7: .*<= 5.*time"),
        ("'ping', Tone(pitch=float('nan'))", "'ping'", r":7: .*pitch"),
        ("'ping', Tone('sinus')", "'ping'", r":7: .*sinus"),
        ("'ping', 440", "'ping'", r":7: .*one WAV file, or from 1 to 16 Tones"),
        ("'ping', 'lost.wav'", "'ping'", r":7: .*lost.wav"),
        ("'ping', 'trial.py'", "'ping'", r":7: .*trial.py: it is not a WAV file"),
    ],
)
def test_a_mistake_about_a_sound_is_reported_on_its_line(
    start_run, write_mod, sound, play, message
):
    with pytest.raises(pytest.fail.Exception, match=message):
        start_run(write_mod(PINGING.format(sound=sound, play=play))).step(turn=LEFT)


@pytest.mark.parametrize("number", ["float('nan')", "float('inf')", "-1", "0", "1e300"])
def test_no_number_from_a_mod_upsets_the_mixer(start_run, write_mod, studio, number):
    play = f"'ping', {number}, {number}, {number}"
    heard = sound_of(
        start_run(write_mod(PINGING.format(sound="'ping', Tone()", play=play))), studio
    )
    assert np.abs(heard).max() < 0.9


def test_any_mood_can_be_played(studio):
    mood = Mood("no such song", math.nan, math.inf, math.nan).bounded()
    heard = studio.play(0.1, music=mood.music, pace=mood.pace, power=mood.power, engine=mood.engine)
    assert not heard.any()


def test_the_manuals_mod_and_song_work(start_run, write_mod, studio, tmp_path):
    blocks = dict(re.findall(r"```(python|toml)\n(.*?)```", MANUAL.read_text(), re.DOTALL))
    (tmp_path / "march.toml").write_text(blocks["toml"])
    trial = start_run(write_mod(blocks["python"]))
    assert sound_of(trial, studio).any()
    assert trial.run.frame.bank.song("classic").tempo == 120
    assert studio.play(1.0, music="classic")[:, RATE // 2 :].std() > 0.03


def test_the_manual_names_every_effect_song_and_field():
    named = set(re.findall(r"`(\w+)`", MANUAL.read_text()))
    assert {*EFFECTS, *song_names(), *INSTRUMENTS, *PARTS, *Tone.__struct_fields__} <= named
