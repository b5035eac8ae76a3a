"""Operations on whole pixels: masks, blur and dithering."""

import numpy as np
from numpy.typing import NDArray

from scripts.art.kit.shapes import Field

Mask = NDArray[np.bool_]
NEIGHBOURS = ((1, 0), (-1, 0), (0, 1), (0, -1))
BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16


def shifted(values: NDArray, right: int, down: int) -> NDArray:
    """Moved by whole pixels. The border repeats into the gap."""
    height, width = values.shape
    rows = np.clip(np.arange(height) - down, 0, height - 1)
    columns = np.clip(np.arange(width) - right, 0, width - 1)
    return values[rows][:, columns]


def spread(mask: Mask, pixels: int = 1) -> Mask:
    for _ in range(pixels):
        mask = np.logical_or.reduce([mask, *(shifted(mask, *step) for step in NEIGHBOURS)])
    return mask


def shrunk(mask: Mask, pixels: int = 1) -> Mask:
    return ~spread(~mask, pixels)


def facing(mask: Mask, right: int, down: int) -> Mask:
    """The pixels on one side of a mask's edge: (0, -1) gives its top."""
    return mask & ~shifted(mask, -right, -down)


def depth(mask: Mask, most: int) -> Field:
    """How many pixels inside the mask each pixel lies."""
    total = np.zeros(mask.shape)
    for _ in range(most):
        total += mask
        mask = shrunk(mask)
    return total


def blurred(values: Field, passes: int = 1) -> Field:
    for _ in range(passes):
        values = (values * 4 + sum(shifted(values, *step) for step in NEIGHBOURS)) / 8
    return values


def grain(height: int, width: int) -> Field:
    """The dither's threshold for each pixel, from 0 to 1."""
    return BAYER[np.arange(height) % 4][:, np.arange(width) % 4]
