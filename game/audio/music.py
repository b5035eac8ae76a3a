"""The music: which tape is on, how fast it turns, and how much of it is heard."""

import numpy as np

from game.audio.stereo import Fader
from game.audio.tape import Tape
from resources.sound.cue import Mood
from resources.sound.tone import RATE, Samples

WIND_DOWN_TIME = 1.4
STALLED_BELOW = 0.42
"""The power at which the tape begins to turn again."""
DUCKED = 0.12
"""Low, because the fanfares are in the major and the songs are not."""
MUFFLE = np.hanning(64) / np.hanning(64).sum() * 0.6
"""A low-pass filter."""


class Music:
    def __init__(self) -> None:
        self.wanted: Tape | None = None
        """The song to play next. Another thread sets it, and it starts once this one has faded."""
        self.tape: Tape | None = None
        self.ducked_for = 0.0
        self.stalled = False
        self.level = Fader(0.0, 0.01, 0.25)
        self.ducking = Fader(1.0, 0.8, 0.08)
        self.speed = Fader(1.0, 0.2, WIND_DOWN_TIME)
        self.muffle = Fader(0.0, 0.25, 0.25)
        self.pace = 0.0
        self.recent = np.zeros((2, len(MUFFLE) - 1))

    def play(self, mood: Mood, count: int) -> Samples:
        self.ducked_for -= count / RATE
        if not self.level.value and self.tape is not self.wanted:
            self.tape, self.stalled = self.wanted, False
            self.speed.value = _tape_speed(mood.power)
        if self.tape is None:
            return np.zeros((2, count), np.float32)

        if mood.power < STALLED_BELOW:
            self.stalled = True
        elif self.stalled and mood.power >= 1:
            self.stalled, self.speed.value = False, 1.0
            self.tape.jump_to_climax()
        if mood.power >= STALLED_BELOW:
            self.pace = mood.pace
        speeds = self.speed.toward(_tape_speed(mood.power), count)
        played = self._muffled(self.tape.play(speeds, self.pace), mood.muffled)

        level = self.level.toward(self.tape is self.wanted, count)
        level *= self.ducking.toward(DUCKED if self.ducked_for > 0 else 1.0, count)
        # A tape that has stopped would hold its last value for ever.
        return (played * (level * np.minimum(1, speeds * 3))).astype(np.float32)

    def _muffled(self, played: Samples, muffled: bool) -> Samples:
        joined = np.hstack([self.recent, played])
        self.recent = joined[:, 1 - len(MUFFLE) :]
        if muffled or self.muffle.value:
            dull = np.array([np.convolve(side, MUFFLE, "valid") for side in joined])
            played += (dull - played) * self.muffle.toward(muffled, played.shape[1])
        return played


def _tape_speed(power: float) -> float:
    return float(max(0.0, (power - STALLED_BELOW) / (1 - STALLED_BELOW)) ** 0.6)
