"""Paints a block of brittle rock: pale, bevelled shards with dark cracks between them."""

from functools import lru_cache
from random import Random

import numpy as np
from PIL import Image

from resources.chance import noise
from resources.palette import INK
from resources.pictures import Picture

SHADES = np.array(
    [INK, (70, 46, 52), (128, 96, 84), (164, 130, 104), (198, 168, 132), (240, 220, 184)], np.uint8
)
"""The outline, a crack, three tones of a shard, and a lit edge."""
SHARD_AREA = 60


@lru_cache(maxsize=64)
def brittle_picture(mask: bytes, width: int, seed: int) -> Picture:
    """`mask` has a byte for each pixel, in rows from the bottom: 1 for rock."""
    solid = np.frombuffer(mask, np.bool_).reshape(-1, width)[::-1]
    y, x = np.meshgrid(np.arange(len(solid)), np.arange(width), indexing="ij")
    across, down, tones = noise(Random(seed), min(200, 2 + solid.size // SHARD_AREA), 3)
    gaps = np.hypot(x[..., None] - across * width, y[..., None] - down * len(solid))
    shard = np.asarray(gaps.argmin(axis=2))

    def beside(grid: np.ndarray, right: int, below: int) -> np.ndarray:
        return np.asarray(np.pad(grid, 1)[y + 1 + below, x + 1 + right])

    crack = (beside(shard, 1, 0) != shard) | (beside(shard, 0, 1) != shard)
    sides = (1, 0), (-1, 0), (0, 1), (0, -1)
    outline = ~np.all([beside(solid, *side) for side in sides], axis=0)
    gap = crack | outline
    shade = 3 + (tones[shard] > 0.5)
    shade[beside(gap, 1, 0) | beside(gap, 0, 1)] = 2
    shade[beside(gap, 0, -1)] = 5
    shade[crack] = 1
    shade[outline] = 0
    return Picture(Image.fromarray(np.dstack([SHADES[shade], solid * np.uint8(255)])))
