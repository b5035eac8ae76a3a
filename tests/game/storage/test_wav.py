"""A WAV file is read rightly, or refused by name."""

import struct
from io import BytesIO

import numpy as np
import pytest
import soundfile

from resources.sound.tone import RATE
from resources.sound.wav import decode_wav

WAVE = 0.5 * np.sin(np.arange(RATE // 10) / RATE * 880 * np.pi)


def saved(**how):
    soundfile.write(file := BytesIO(), WAVE, RATE, **how)
    return file.getvalue()


@pytest.mark.parametrize(
    "how",
    [
        {"format": "WAV", "subtype": "ULAW"},
        {"format": "WAV", "subtype": "PCM_24", "endian": "BIG"},
        {"format": "WAVEX", "subtype": "PCM_24"},
        {"format": "RF64", "subtype": "FLOAT"},
    ],
    ids=str,
)
def test_the_rarer_kinds_give_the_same_sound(how):
    assert decode_wav(saved(**how)) == pytest.approx(WAVE, abs=0.02)


@pytest.mark.parametrize("bits", [16, 24])
def test_samples_in_a_wider_container_are_refused_and_the_file_is_named(
    start_run, write_mod, tmp_path, bits
):
    file = bytearray(saved(format="WAV", subtype="PCM_32"))
    struct.pack_into("<H", file, 34, bits)
    (tmp_path / "ping.wav").write_bytes(file)
    mod = write_mod("def setup(app): app.add_sound('ping', 'ping.wav')")
    with pytest.raises(pytest.fail.Exception, match=rf"ping\.wav.* {bits}-bit samples in 32 bits"):
        start_run(mod)
