"""Sprites as image editors save them."""

import struct
import zlib

import numpy as np
import pytest

from resources.pictures import from_file

GREY, RGB, PALETTE, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6
CHANNELS = {GREY: 1, RGB: 3, PALETTE: 1, GREY_ALPHA: 2, RGBA: 4}
DEPTHS = {GREY: (1, 2, 4, 8, 16), PALETTE: (1, 2, 4, 8)}
EVERY_KIND = [
    (kind, depth, keyed)
    for kind in CHANNELS
    for depth in DEPTHS.get(kind, (8, 16))
    for keyed in (False, True)[: 1 if kind in (GREY_ALPHA, RGBA) else 2]
]
INTERLACED = ((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2))


def png(samples, kind, depth, interlaced, chunks):
    """Pillow cannot write most kinds."""
    rows = b""
    for x, y, across, down in (*INTERLACED, (0, 1, 1, 2)) if interlaced else [(0, 0, 1, 1)]:
        for row in samples[y::down, x::across]:
            bits = row.reshape(-1, 1) >> np.arange(depth)[::-1] & 1
            rows += b"\0" + np.packbits(bits).tobytes()
    header = struct.pack(">IIBBBBB", *samples.shape[1::-1], depth, kind, 0, 0, interlaced)
    chunks = {b"IHDR": header, **chunks, b"IDAT": zlib.compress(rows), b"IEND": b""}
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        len(body).to_bytes(4) + name + body + zlib.crc32(name + body).to_bytes(4)
        for name, body in chunks.items()
    )


@pytest.mark.parametrize("interlaced", [False, True])
@pytest.mark.parametrize(("kind", "depth", "keyed"), EVERY_KIND)
def test_every_kind_of_png_looks_like_its_8_bit_twin(tmp_path, kind, depth, keyed, interlaced):
    rng = np.random.default_rng(1)
    samples = rng.integers(2**depth, size=(9, 11, CHANNELS[kind]))
    # The transparent colour, and a neighbour that differs from it in the lowest bit alone.
    samples[0, 0] |= 1
    samples[0, 1] = samples[0, 0] - 1
    twin, chunks = np.full((9, 11, 4), 255), {}
    if kind == PALETTE:
        palette = rng.integers(256, size=(2**depth, 4), dtype=np.uint8)
        chunks[b"PLTE"] = palette[:, :3].tobytes()
        chunks |= {b"tRNS": palette[:, 3].tobytes()} if keyed else {}
        twin[..., : 3 + keyed] = palette[samples[..., 0], : 3 + keyed]
    else:
        scaled = samples >> 8 if depth == 16 else samples * 255 // (2**depth - 1)
        twin[..., :3] = scaled[..., :3] if kind in (RGB, RGBA) else scaled[..., :1]
        if kind in (GREY_ALPHA, RGBA):
            twin[..., 3] = scaled[..., -1]
        if keyed:
            chunks[b"tRNS"] = samples[0, 0].astype(">u2").tobytes()
            twin[(samples == samples[0, 0]).all(axis=2), 3] = 0
    (path := tmp_path / "sprite.png").write_bytes(png(samples, kind, depth, interlaced, chunks))
    [picture] = from_file(path)
    assert (np.array(picture.image) == twin).all()


def test_a_text_sprite_in_another_encoding_is_refused_by_name(tmp_path):
    (path := tmp_path / "bug.txt").write_text(".r.\nrrr\n", "utf-16")
    with pytest.raises(ValueError, match=r"bug\.txt is not UTF-8"):
        from_file(path)
