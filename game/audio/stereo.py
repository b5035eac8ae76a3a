"""Small steps of mixing. Stereo samples are two rows: left, then right."""

from math import cos, pi, sin, sqrt

import numpy as np

from resources.sound.synth import Curve
from resources.sound.tone import RATE, Samples


def panned(samples: Samples, pan: float, volume: float) -> Samples:
    """Equally loud wherever it is."""
    angle = (pan + 1) * pi / 4
    return np.array([[cos(angle)], [sin(angle)]], np.float32) * (sqrt(2) * volume) * samples


def interpolated(samples: Samples, places: Curve) -> Samples:
    """The value at each place, which may lie between two samples."""
    whole = places.astype(int)
    here: Samples = samples.take(whole, axis=-1)
    share = (places - whole).astype(np.float32)
    here += (samples.take(whole + 1, axis=-1, mode="wrap") - here) * share
    return here


class Fader:
    """A value that takes time to change, since a jump would click."""

    def __init__(self, value: float, rise_time: float, fall_time: float) -> None:
        self.value = value
        self.rise, self.fall = 1 / (rise_time * RATE), 1 / (fall_time * RATE)

    def toward(self, target: float, count: int) -> Curve:
        """Its next `count` values."""
        steps = np.arange(1.0, count + 1)
        if target >= self.value:
            values = np.minimum(target, self.value + steps * self.rise)
        else:
            values = np.maximum(target, self.value - steps * self.fall)
        self.value = float(values[-1])
        return values
