"""Colours, and ramps of them from dark to light."""

import numpy as np
from numpy.typing import NDArray

Color = NDArray[np.float64]
"""Red, green and blue, from 0 to 255."""
Ramp = NDArray[np.float64]
"""A colour in each row."""


def color(code: str) -> Color:
    return np.array(list(bytes.fromhex(code)), float)


def ramp(codes: str) -> Ramp:
    return np.array([color(code) for code in codes.split()])


INK = color("0a0814")
WHITE = color("fff8f0")

# Yours.
CYAN = color("64dcff")
BLUE = color("3278f0")
HULL = ramp("1e2244 3c4678 7484b4 b4c4e4 e4eeff ffffff")
COBALT = ramp("101848 1c3490 2858d0 3c8cf8 64c8ff d8fbff")
GLASS = ramp("060a24 0c1848 143080 2060c8 64dcff ffffff")
PLASMA = ramp("1c3490 3278f0 64dcff c8f8ff ffffff")
METAL = ramp("0e0e20 1b1e38 2c3152 464e78 6e789e aab4d4")

# The brood's.
HOT = color("ff2e6e")
PINK = color("ff9cc8")
CHITIN = ramp("1a0820 3c0e3c 6c1454 a81c68 e84c90 ffc8e0")
FLESH = ramp("2a0620 640c38 b01448 ff2e6e ff8cb4 fff0f4")
BONE = ramp("34183c 6c3c60 a87488 dcb0b0 f8e0d0 ffffff")
POD = ramp("06241c 0e5034 1c8c44 48cc50 aaff6e f4ffd0")

# What pays.
GOLD = ramp("3c1c14 84441c d08820 ffc838 ffe878 fffce0")

# The rest.
FIRE = ramp("3c0c30 941c40 f04838 ff9c38 ffe080 fffce8")
ORANGE = ramp("3c1014 842818 d05018 f88428 ffb860 fff0c8")
BRONZE = ramp("2c1014 60281c a04c28 d88048 f8b880 fff0d8")
VIOLET = ramp("140a2c 2c1660 5028a0 8850e8 c09cff f4ecff")
RUST = ramp("1c0e18 40202a 703a30 a45c38 d89050 ffd090")
ROCK = ramp("0a0814 1a1028 2c1a3e 552a58 8c4468 c86478")
CRUST = ramp("0e0a1c 201836 382c54 584878 8874a4 c4b4d8")
