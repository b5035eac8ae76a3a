"""Enlarges an upgrade's small icon into the picture on its card."""

from functools import lru_cache

import numpy as np
from PIL import Image

from resources.palette import INK
from resources.pictures import Picture, outlined

LARGEST_ICON = 13


@lru_cache(maxsize=128)
def enlarged(icon: Picture) -> Picture:
    """Three times the size, with its steps smoothed, lit from above, and a thin outline."""
    image = icon.image.crop(icon.image.getbbox())
    image.thumbnail((LARGEST_ICON + 2, LARGEST_ICON + 2), Image.Resampling.NEAREST)
    pixels = np.array(image)
    pixels[(pixels[..., :3] == INK).all(axis=2) | (pixels[..., 3] == 0)] = 0
    large = _tripled(pixels)
    solid = np.pad(large[..., 3] > 0, ((1, 1), (0, 0)))
    light = 1 + 0.35 * ~solid[:-2] - 0.35 * ~solid[2:]
    large[..., :3] = (large[..., :3] * light[..., None]).clip(0, 255)
    return Picture(outlined(Image.fromarray(large)))


def _tripled(pixels: np.ndarray) -> np.ndarray:
    """Where the two neighbours at a pixel's corner match, that corner takes their colour."""
    large = pixels.repeat(3, axis=0).repeat(3, axis=1)
    padded = np.pad(pixels, ((1, 1), (1, 1), (0, 0)))
    rows, columns = (padded[:-2, 1:-1], padded[2:, 1:-1]), (padded[1:-1, :-2], padded[1:-1, 2:])
    on_edge = (rows[0] != rows[1]).any(axis=2) & (columns[0] != columns[1]).any(axis=2)
    for down, right in np.ndindex(2, 2):
        corner = on_edge & (rows[down] == columns[right]).all(axis=2)
        # A colour takes three pixels of the corner. Air takes one, so thin lines stay whole.
        wide = corner & (rows[down][..., 3] > 0)
        for y, x, where in (
            (2 * down, 2 * right, corner),
            (1, 2 * right, wide),
            (2 * down, 1, wide),
        ):
            large[y::3, x::3][where] = rows[down][where]
    return large
