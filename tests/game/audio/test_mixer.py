import time

import numpy as np
import pytest

from game.audio.mixer import MOST_ALIKE, MOST_VOICES
from resources.sound.bank import Bank
from resources.sound.cue import Cue, Mood
from resources.sound.effects import EFFECTS
from resources.sound.tone import RATE, Effect, Tone

BEEP = (Tone("sine", 1000, 0.1),)


def test_an_effect_is_in_the_very_next_block(studio):
    assert not studio.play(0.1).any()
    assert np.abs(studio.play(1 / 60, "shot")[:, :220]).max() > 0.1


def test_an_effect_is_heard_on_its_side(studio):
    left, right = studio.play(0.5, ("kill_pod", -1.0, 1.0, 1.0)).std(axis=1)
    assert left > 3 * right > 0
    left, right = studio.play(0.5, ("kill_pod", 1.0, 1.0, 1.0)).std(axis=1)
    assert right > 3 * left > 0


def test_pitch_varies_by_up_to_five_percent(studio, pitch_of):
    studio.mixer.receive(Bank({"beep": Effect(BEEP)}))
    pitches = [pitch_of(studio.play(0.15, "beep")) for _ in range(20)]
    assert 949 <= min(pitches) < 980 < 1020 < max(pitches) <= 1051


@pytest.mark.parametrize(("music", "semitones"), [("classic", 0), ("duel", 3), ("bay", -5)])
def test_a_tuned_effect_is_in_the_key_of_the_music(studio, pitch_of, music, semitones):
    studio.mixer.receive(Bank({"beep": Effect(BEEP, tuned=True)}))
    heard = studio.play(0.15, "beep", music=music, volumes=(0, 1))
    assert pitch_of(heard) == pytest.approx(1000 * 2 ** (semitones / 12), abs=2)


def test_the_engines_note_follows_the_speed(studio, pitch_of):
    slow, fast = (pitch_of(studio.play(1.5, engine=note)[:, RATE:]) for note in (1.0, 1.5))
    assert fast / slow == pytest.approx(1.5, abs=0.02)
    assert not studio.play(0.5)[:, RATE // 4 :].any()


def test_every_effect_at_once_never_clips_and_voices_are_capped(studio):
    names, peak = list(EFFECTS), 0
    for frame in range(40):
        sounds = [(name, 1.0, 1.0, 2.0) for name in names[frame % 5 :: 5]]
        peak = max(peak, np.abs(studio.play(1 / 60, *sounds, music="classic", pace=1)).max())
        assert len(studio.mixer.voices) <= MOST_VOICES
    assert 0.85 < peak < 0.9


def test_one_effect_cannot_take_every_voice(studio):
    studio.play(1 / 60, "won")
    for _ in range(30):
        studio.play(1 / 60, "crash")
    assert [voice.name for voice in studio.mixer.voices] == ["won"] + ["crash"] * MOST_ALIKE


def test_copies_in_one_frame_are_no_louder_than_one(studio):
    one = studio.play(0.3, "menu_back", "menu_back")[:, 200:]
    assert np.allclose(one, studio.play(0.3, "menu_back")[:, 200:])


def test_an_effect_that_arrives_late_is_not_played(studio):
    studio.mixer.receive(Cue(time.time() - 1, [("crash", 0, 1, 1)], Mood(), 1, 1))
    assert not studio.play(0.1).any()


def test_each_volume_silences_its_own_part(studio):
    assert not studio.play(0.3, "shot", engine=1.0, volumes=(1, 0)).any()
    studio.play(0.3, volumes=(0, 0))
    assert not studio.play(0.3, music="classic", volumes=(0, 1)).any()
    assert studio.play(0.3, music="classic", volumes=(1, 0)).std() > 0.03
