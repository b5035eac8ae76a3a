"""Paints a door of any shape: a steel frame round hazard stripes."""

from functools import lru_cache

import numpy as np
from PIL import Image, ImageFilter

from resources.palette import AMBER, INK, SLATE, STEEL
from resources.pictures import Picture

SHADES = np.array([INK, STEEL, SLATE, AMBER], np.uint8)
"""The outline, the frame and the two stripes."""
STRIPE = 3


@lru_cache(maxsize=64)
def door_picture(mask: bytes, width: int, seed: int) -> Picture:
    """`mask` has a byte for each pixel, in rows from the bottom: 1 for the door."""
    solid = np.frombuffer(mask, np.uint8).reshape(-1, width)[::-1]
    padded = Image.fromarray(np.pad(solid, 2))
    inside, deep = (np.array(padded.filter(ImageFilter.MinFilter(n)))[2:-2, 2:-2] for n in (3, 5))
    y, x = np.indices(solid.shape)
    shade = inside + deep * (1 + (x + y + seed) // STRIPE % 2)
    return Picture(Image.fromarray(np.dstack([SHADES[shade], solid * np.uint8(255)])))
