"""WAV files. The standard library refuses the float and extensible ones that editors save."""

import struct

import numpy as np

from resources.sound.synth import resample
from resources.sound.tone import LONGEST, RATE, Samples

PCM, FLOAT, EXTENSIBLE = 1, 3, 0xFFFE
FORMATS = {(PCM, 8), (PCM, 16), (PCM, 24), (PCM, 32), (FLOAT, 32), (FLOAT, 64)}


def decode_wav(file: bytes) -> Samples:
    """As one channel, at our rate. Raises ValueError, with the cause."""
    chunks = _chunks(file)
    header, data = chunks.get(b"fmt ", b""), chunks.get(b"data", b"")
    if len(header) < 16:
        raise ValueError("it is not a WAV file")
    kind, channels, rate, _, _, bits = struct.unpack_from("<HHIIHH", header)
    if kind == EXTENSIBLE:
        kind = int.from_bytes(header[24:26], "little")
    if (kind, bits) not in FORMATS or not channels or rate < 1000:
        raise ValueError("its samples are of a kind that cannot be read: save it as 16-bit PCM")
    width = bits // 8
    count = len(data) // (width * channels)
    if not 0 < count <= LONGEST * rate:
        raise ValueError(f"it lasts {count / rate:.1f} s, and a sound lasts up to {LONGEST:g}")

    if kind == FLOAT:
        samples = np.nan_to_num(np.frombuffer(data, f"<f{width}", count * channels)).clip(-1, 1)
    elif bits == 8:
        samples = np.frombuffer(data, np.uint8, count * channels) / 128 - 1
    else:
        top = np.ndarray(count * channels, "<i2", data, offset=width - 2, strides=width)
        samples = top / 32768
    return resample(samples.reshape(count, channels).mean(axis=1), rate / RATE)


def _chunks(file: bytes) -> dict[bytes, bytes]:
    chunks: dict[bytes, bytes] = {}
    place = 12 if file[:4] + file[8:12] == b"RIFFWAVE" else len(file)
    while place + 8 <= len(file) and b"data" not in chunks:
        name, size = struct.unpack_from("<4sI", file, place)
        chunks[name] = file[place + 8 : place + 8 + size]
        place += 8 + size + size % 2
    return chunks
