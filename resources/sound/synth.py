"""Turns tones into samples."""

from collections.abc import Iterable
from random import Random

import numpy as np
from numpy.typing import NDArray

from resources.sound.tone import RATE, Samples, Tone

Curve = NDArray[np.float64]
"""For what adds up, such as a phase. All else is `Samples`: half the memory, and far quicker."""
Packed = NDArray[np.float16]

RELEASE = 0.03
"""Seconds in which a tone dies when its time or its note is up: an edge would click."""
ECHO_TIME = 0.11
ECHOES = 3
RESONANCE = 1.4
RINGING = 1024
"""Samples of silence after a tone, so that what its filter adds does not wrap round."""
DUTY = {"square": 0.5, "pulse": 0.25}


def synthesise(tones: Iterable[Tone], ratio: float = 1.0, held: float = np.inf) -> Samples:
    """The tones together, `ratio` times as high, and let go after `held` seconds."""
    mixed = np.zeros(0, np.float32)
    for number, tone in enumerate(tones):
        samples = _sound(tone, ratio, held, number)
        for echo in range(1 + ECHOES if tone.echo else 1):
            start = int((tone.start + echo * ECHO_TIME) * RATE)
            mixed.resize(max(len(mixed), start + len(samples)), refcheck=False)
            mixed[start : start + len(samples)] += samples * tone.echo**echo
    return mixed


def packed(samples: Samples) -> Packed:
    """At half the size, for keeping. The error is over 66 dB below the sound itself."""
    return samples.astype(np.float16)


def resample(samples: Samples | Packed, ratio: float) -> Samples:
    """The same sound, played `ratio` times as fast."""
    places = np.arange(0, len(samples), ratio)
    return np.asarray(np.interp(places, np.arange(len(samples)), samples), np.float32)


def _sound(tone: Tone, ratio: float, held: float, seed: int) -> Samples:
    length = min(tone.time, held + RELEASE)
    time: Samples = np.arange(int(length * RATE), dtype=np.float32) / np.float32(RATE)
    share: Samples = time / tone.time
    level: Samples = (1 - share) ** tone.fade
    wave = _filter(_wave(tone, ratio, time, level, seed), tone, share)

    if tone.tremolo[1]:
        level *= 1 - tone.tremolo[1] * (0.5 - 0.5 * _sine(time * tone.tremolo[0] + 0.25))
    level *= np.minimum(1, time / max(tone.attack, 0.001)) ** 2
    level *= np.minimum(1, (length - time) / min(RELEASE, length / 2))
    return np.asarray(wave * level * tone.volume)


def _wave(tone: Tone, ratio: float, time: Samples, level: Samples, seed: int) -> Samples:
    pitch = np.exp2(_octaves(tone.pitch, time / tone.time, tone.steps)) * ratio
    if tone.vibrato[1]:
        depth = tone.vibrato[1] * np.minimum(1, time * 4)
        pitch *= np.exp2(depth / 12 * _sine(time * tone.vibrato[0]))
    stride = np.minimum(pitch / RATE, 0.45)
    phase = np.cumsum(stride, dtype=np.float64)
    if tone.fm[1]:
        phase += tone.fm[1] / (2 * np.pi) * level * _sine(phase * tone.fm[0])

    wave = _oscillate(tone.wave, phase, stride, seed)
    if tone.detune:
        twin = _oscillate(tone.wave, phase * 2 ** (tone.detune / 12) + 0.2, stride, seed)
        wave = (wave + twin) * 0.6
    return np.tanh(wave * (1 + tone.drive)) if tone.drive else wave


def _octaves(points: float | tuple[float, ...], share: Samples, steps: bool = False) -> Samples:
    """A glide through some frequencies, as their logarithms."""
    octaves = np.log2(np.atleast_1d(points))
    if steps or len(octaves) == 1:
        return np.asarray(octaves.astype(np.float32)[(share * len(octaves)).astype(int)])
    return np.asarray(np.interp(share, np.linspace(0, 1, len(octaves)), octaves), np.float32)


def _in_cycle(phase: Curve | Samples) -> Samples:
    """From 0 to 1. numpy's `% 1` is five times slower."""
    return np.asarray(phase - np.floor(phase), np.float32)


def _sine(phase: Curve | Samples) -> Samples:
    return np.asarray(np.sin(2 * np.pi * _in_cycle(phase)))


def _oscillate(wave: str, phase: Curve, stride: Samples, seed: int) -> Samples:
    if wave == "sine":
        return _sine(phase)
    if wave == "triangle":
        return np.asarray(4 * np.abs(_in_cycle(phase - 0.25) - 0.5) - 1)
    if wave == "saw":
        return _saw(phase, stride)
    if wave == "noise":
        # Two random values a cycle, joined by lines: noise that reaches up to the pitch.
        # numpy's own generators would add 6 MB to the mixer's process.
        count = int(phase.max() * 2) + 2
        values = np.frombuffer(Random(seed).randbytes(2 * count), "<i2") / 2**15
        return np.asarray(np.interp(phase * 2, np.arange(count), values), np.float32)
    return _saw(phase, stride) - _saw(phase + DUTY[wave], stride)


def _saw(phase: Curve, stride: Samples) -> Samples:
    """With its edge rounded over two samples, or its overtones would fold back out of tune."""
    place = _in_cycle(phase)
    after = np.maximum(0, 1 - place / stride)
    before = np.maximum(0, 1 - (1 - place) / stride)
    return np.asarray(2 * place - 1 + after * after - before * before)


def _filter(wave: Samples, tone: Tone, share: Samples) -> Samples:
    """A moving cutoff is a blend of fixed ones, an octave apart, since numpy cannot feed back."""
    # A transform is quickest on a size that has only small factors.
    eighth = 1 << (len(wave) + RINGING).bit_length() - 3
    size = eighth * next(count for count in (5, 6, 8) if eighth * count > len(wave) + RINGING)
    hertz = np.fft.rfftfreq(size, 1 / RATE).astype(np.float32)
    spectrum = np.fft.rfft(wave, size)
    spectrum *= hertz**2 / np.hypot(hertz**2, tone.floor**2)
    if tone.cutoff is None:
        return np.asarray(np.fft.irfft(spectrum)[: len(wave)])
    octaves = _octaves(tone.cutoff, share)
    result = np.zeros_like(wave)
    for octave in np.arange(float(octaves.min()), float(octaves.max()) + 0.999).tolist():
        above = hertz / 2**octave
        passed = np.fft.irfft(spectrum * (1 / np.hypot(1 - above * above, above / RESONANCE)))
        result += passed[: len(wave)] * np.maximum(0, 1 - np.abs(octaves - octave))
    return result
