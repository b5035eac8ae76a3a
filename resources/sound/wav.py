"""Mods' WAV files. The standard library refuses the float and extensible ones that editors save."""

import re
import struct
from io import BytesIO

import numpy as np

from resources.sound.synth import resample
from resources.sound.tone import LONGEST, RATE, Samples

UNREADABLE = "its samples are of a kind that cannot be read: save it as 16-bit PCM"
PCM, FLOAT, EXTENSIBLE = 1, 3, 0xFFFE


def decode_wav(file: bytes) -> Samples:
    """As one channel, at our rate. Raises ValueError, with the cause."""
    import soundfile  # Only a mod with a WAV file needs it.

    try:
        with soundfile.SoundFile(BytesIO(_with_plain_header(file))) as sound:
            rate, seconds = sound.samplerate, sound.frames / sound.samplerate
            if rate < 1000:
                raise ValueError(UNREADABLE)
            if not 0 < seconds <= LONGEST:
                raise ValueError(f"it lasts {seconds:.1f} s, and a sound lasts up to {LONGEST:g}")
            samples = sound.read(sound.frames, always_2d=True)
    except soundfile.SoundFileError:
        raise ValueError(UNREADABLE) from None
    return resample(np.nan_to_num(samples).clip(-1, 1).mean(axis=1), rate / RATE)


def _with_plain_header(file: bytes) -> bytes:
    """Refuses a header that gives a sample two sizes, where libsndfile would guess, and wrongly."""
    header = re.match(rb"(?s)(RIFF|RIFX|RF64)....WAVE.*?fmt ....(.{26})", file + bytes(10))
    if not header:
        raise ValueError("it is not a WAV file")
    order = ">" if header[1] == b"RIFX" else "<"
    kind, channels, frame_bytes, bits = struct.unpack_from(f"{order}HH8xHH", header[2])
    if kind in (PCM, FLOAT, EXTENSIBLE) and channels and frame_bytes != channels * -(-bits // 8):
        raise ValueError(
            f"it has {bits}-bit samples in {8 * frame_bytes // channels} bits each, "
            "and does not say in which: save it as 16-bit PCM"
        )
    if kind != EXTENSIBLE:
        return file
    # Only the start of its sub-format's GUID matters, and libsndfile insists on all of it.
    return file[: header.start(2)] + header[2][-2:] + file[header.start(2) + 2 :]
