"""Turns tones into samples."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from resources.sound.tone import RATE, Samples, Tone

Curve = NDArray[np.float64]

RELEASE = 0.03
"""Seconds in which a tone dies when its time or its note is up: an edge would click."""
ECHO_TIME = 0.11
ECHOES = 3
RESONANCE = 1.4
DUTY = {"square": 0.5, "pulse": 0.25}


def synthesise(tones: Iterable[Tone], ratio: float = 1.0, held: float = np.inf) -> Samples:
    """The tones together, `ratio` times as high, and let go after `held` seconds."""
    parts: list[tuple[int, Curve]] = []
    for number, tone in enumerate(tones):
        samples = _sound(tone, ratio, held, number)
        for echo in range(1 + ECHOES if tone.echo else 1):
            parts.append((int((tone.start + echo * ECHO_TIME) * RATE), samples * tone.echo**echo))
    mixed = np.zeros(max(start + len(samples) for start, samples in parts), np.float32)
    for start, samples in parts:
        mixed[start : start + len(samples)] += samples
    return mixed


def resample(samples: Samples, ratio: float) -> Samples:
    """The same sound, played `ratio` times as fast."""
    places = np.arange(0, len(samples), ratio)
    return np.asarray(np.interp(places, np.arange(len(samples)), samples), np.float32)


def _sound(tone: Tone, ratio: float, held: float, seed: int) -> Curve:
    length = min(tone.time, held + RELEASE)
    time = np.arange(int(length * RATE)) / RATE
    share = time / tone.time
    level = (1 - share) ** tone.fade

    pitch = _glide(tone.pitch, share, tone.steps) * ratio
    if tone.vibrato[1]:
        depth = tone.vibrato[1] * np.minimum(1, time * 4)
        pitch *= np.exp2(depth / 12 * _sine(time * tone.vibrato[0]))
    stride = np.minimum(pitch / RATE, 0.45)
    phase = np.cumsum(stride)
    if tone.fm[1]:
        phase += tone.fm[1] / (2 * np.pi) * level * _sine(phase * tone.fm[0])

    wave = _oscillate(tone.wave, phase, stride, seed)
    if tone.detune:
        twin = _oscillate(tone.wave, phase * 2 ** (tone.detune / 12) + 0.2, stride, seed)
        wave = (wave + twin) * 0.6
    if tone.drive:
        wave = np.tanh(wave * (1 + tone.drive))
    wave = _filter(wave, tone, share)

    if tone.tremolo[1]:
        level *= 1 - tone.tremolo[1] * (0.5 - 0.5 * _sine(time * tone.tremolo[0] + 0.25))
    level *= np.minimum(1, time / max(tone.attack, 0.001)) ** 2
    level *= np.minimum(1, (length - time) / min(RELEASE, length / 2))
    return np.asarray(wave * level * tone.volume)


def _glide(points: float | tuple[float, ...], share: Curve, steps: bool = False) -> Curve:
    octaves = np.log2(np.atleast_1d(points))
    if steps:
        return np.asarray(np.exp2(octaves)[(share * len(octaves)).astype(int)])
    return np.asarray(np.exp2(np.interp(share, np.linspace(0, 1, len(octaves)), octaves)))


def _sine(phase: Curve) -> Curve:
    return np.sin(2 * np.pi * phase)


def _oscillate(wave: str, phase: Curve, stride: Curve, seed: int) -> Curve:
    if wave == "sine":
        return _sine(phase)
    if wave == "triangle":
        return np.asarray(4 * np.abs((phase - 0.25) % 1 - 0.5) - 1)
    if wave == "saw":
        return _saw(phase, stride)
    if wave == "noise":
        # Two random values a cycle, joined by lines: noise that reaches up to the pitch.
        values = np.random.default_rng(seed).uniform(-1, 1, int(phase.max() * 2) + 2)
        return np.asarray(np.interp(phase * 2, np.arange(len(values)), values))
    return _saw(phase, stride) - _saw(phase + DUTY[wave], stride)


def _saw(phase: Curve, stride: Curve) -> Curve:
    """With its edge rounded over two samples, or its overtones would fold back out of tune."""
    place = phase % 1
    after = np.maximum(0, 1 - place / stride)
    before = np.maximum(0, 1 - (1 - place) / stride)
    return np.asarray(2 * place - 1 + after * after - before * before)


def _filter(wave: Curve, tone: Tone, share: Curve) -> Curve:
    """A moving cutoff is a blend of fixed ones, an octave apart, since numpy cannot feed back."""
    size = 1 << (len(wave) + 1024).bit_length()
    hertz = np.fft.rfftfreq(size, 1 / RATE).astype(np.float32)
    spectrum = np.fft.rfft(wave.astype(np.float32), size)
    spectrum *= hertz**2 / np.hypot(hertz**2, tone.floor**2)
    if tone.cutoff is None:
        return np.asarray(np.fft.irfft(spectrum)[: len(wave)])
    octaves = np.log2(_glide(tone.cutoff, share))
    result = np.zeros(len(wave))
    for octave in np.arange(octaves.min(), octaves.max() + 0.999):
        above = hertz / float(2**octave)
        passed = np.fft.irfft(spectrum / np.hypot(1 - above * above, above / RESONANCE))
        result += passed[: len(wave)] * np.maximum(0, 1 - np.abs(octaves - octave))
    return result
