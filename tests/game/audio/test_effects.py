import struct
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.audio.mixer import prepare
from resources.sound.effects import EFFECTS
from resources.sound.synth import synthesise
from resources.sound.tone import RATE, Tone
from resources.sound.wav import decode_wav


@pytest.mark.parametrize("wave", ["sine", "triangle", "saw", "square", "pulse"])
def test_a_tone_sounds_at_its_pitch(wave, pitch_of):
    assert pitch_of(synthesise([Tone(wave, 330, 0.5)])) == pytest.approx(330, abs=1)


def test_a_high_saw_folds_back_no_loud_false_notes():
    spectrum = np.abs(np.fft.rfft(synthesise([Tone("saw", 3000, 1.0)]), RATE))
    assert spectrum[:2800].max() < spectrum[3000] / 300


def test_a_cutoff_takes_away_what_lies_above_it():
    dull, bright = (
        np.abs(np.fft.rfft(synthesise([Tone("saw", 200, 1.0, cutoff=cutoff)]), RATE))
        for cutoff in (500, None)
    )
    assert dull[4000] < bright[4000] / 30
    assert dull[200] > bright[200] * 0.9


def test_every_effect_is_loud_enough_and_begins_and_ends_without_a_click():
    for name, effect in EFFECTS.items():
        samples = prepare(effect)
        assert 0.08 < np.abs(samples).max() < 1.5, name
        assert np.abs(samples[[0, -1]]).max() < 0.002, name
        assert abs(samples.mean()) < 0.01, name


def test_no_two_effects_are_alike():
    def shape(samples):
        start = np.pad(np.trim_zeros(samples), (0, RATE))[: 16 * 2048].reshape(16, 2048)
        picture = np.abs(np.fft.rfft(start * np.hanning(2048))).ravel() ** 0.5
        return picture / np.linalg.norm(picture)

    shapes = {name: shape(prepare(effect)) for name, effect in EFFECTS.items()}
    alike = [pair for pair in combinations(shapes, 2) if shapes[pair[0]] @ shapes[pair[1]] > 0.95]
    assert alike == []


hertz = st.floats(1, 20_000)
glide = hertz | st.lists(hertz, min_size=1, max_size=4).map(tuple)
amount, share = st.floats(0, 100), st.floats(0, 1)


@given(
    st.builds(
        Tone,
        wave=st.sampled_from(["sine", "triangle", "saw", "square", "pulse", "noise"]),
        pitch=glide,
        time=st.floats(0.01, 0.1),
        attack=st.floats(0, 5),
        fade=amount,
        steps=st.booleans(),
        cutoff=st.none() | glide,
        floor=hertz,
        vibrato=st.tuples(amount, amount),
        tremolo=st.tuples(amount, share),
        fm=st.tuples(amount, amount),
        detune=share,
        drive=amount,
        echo=share,
    )
)
def test_any_tone_within_the_limits_gives_finite_samples(tone):
    assert np.abs(synthesise([tone])).max() < 10


def wav(kind, bits, channels=1, rate=22050, seconds=0.5, extensible=False):
    wave = np.repeat(0.5 * np.sin(np.arange(int(rate * seconds)) / rate * 880 * np.pi), channels)
    if kind == 3:
        data = wave.astype(f"<f{bits // 8}").tobytes()
    elif bits == 8:
        data = (wave * 128 + 128).astype("u1").tobytes()
    else:
        data = (wave * 2**31).astype("<i4").view("u1").reshape(-1, 4)[:, -bits // 8 :].tobytes()
    size = channels * bits // 8
    header = struct.pack(
        "<HHIIHH", 0xFFFE if extensible else kind, channels, rate, rate * size, size, bits
    )
    header += struct.pack("<HHIH14x", 22, bits, 0, kind) if extensible else b""
    chunks = {b"fmt ": header, b"LIST": b"odd", b"data": data}
    body = b"".join(
        name + struct.pack("<I", len(part)) + part + b"\0" * (len(part) % 2)
        for name, part in chunks.items()
    )
    return b"RIFF" + struct.pack("<I", len(body) + 4) + b"WAVE" + body


@pytest.mark.parametrize(
    "file",
    [
        wav(1, 8),
        wav(1, 16, channels=2, rate=48000),
        wav(1, 24, extensible=True),
        wav(1, 32),
        wav(3, 32, channels=2),
        wav(3, 64, extensible=True),
    ],
    ids=range(6),
)
def test_wav_files_as_editors_save_them_give_the_same_sound(file, pitch_of):
    samples = decode_wav(file)
    assert len(samples) == pytest.approx(RATE / 2, abs=2)
    assert pitch_of(samples) == pytest.approx(440, abs=1)
    assert samples.max() == pytest.approx(0.5, abs=0.02)


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"", "not a WAV"),
        (b"OggS" + bytes(99), "not a WAV"),
        (wav(2, 16), "16-bit PCM"),
        (wav(1, 16, seconds=0), "lasts 0.0 s"),
        (wav(1, 8, rate=8000, seconds=11), "lasts 11.0 s"),
    ],
    ids=range(5),
)
def test_a_wav_file_that_cannot_be_played_is_refused_with_the_cause(file, cause):
    with pytest.raises(ValueError, match=cause):
        decode_wav(file)
