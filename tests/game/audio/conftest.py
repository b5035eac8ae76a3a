import time

import numpy as np
import pytest

from game.audio.mixer import Mixer
from resources.sound.cue import Cue, Mood
from resources.sound.tone import RATE

FRAME = RATE // 60


class Studio:
    """The real mixer, with no device."""

    def __init__(self):
        self.mixer = Mixer(list)

    def play(self, seconds, *sounds, volumes=(1.0, 1.0), **mood):
        played = [(sound, 0.0, 1.0, 1.0) if isinstance(sound, str) else sound for sound in sounds]
        self.mixer.receive(Cue(time.time(), played, Mood(**mood), *volumes))
        return np.hstack([self.mixer.play(FRAME) for _ in range(round(seconds * 60))])


@pytest.fixture
def studio():
    return Studio()


@pytest.fixture
def pitch_of():
    """The strongest frequency."""

    def pitch(samples):
        mono = np.atleast_2d(samples).mean(axis=0)
        return np.abs(np.fft.rfft(mono * np.hanning(len(mono)), 2 * RATE)).argmax() / 2

    return pitch
