"""Makes the particles of a burst, the pieces of a sprite, and stains on the rock."""

from collections.abc import Mapping
from functools import lru_cache
from math import sqrt, tau
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from components import Cave, Color
from resources.caves.tiles import pixels_of
from resources.chance import noise
from resources.looks import Burst
from resources.palette import LETTERS
from resources.pictures import Picture
from systems.frame.effects import Shape
from systems.frame.figure import Figure
from systems.frame.frame import Frame
from systems.world import the

Points = NDArray[np.complex128]

PIECE_LIFE = 0.9
STAIN_LIFE = 60.0
STAIN_BRIGHTEST = (110, 76, 110)
"""No part of a stain's colour is higher, so that it stays dimmer than anything alive."""
SPLASH_SPEED = 110.0
SPLASH_WAYS = np.exp(1j * tau * np.arange(14) / 14)
SPLASH_STEPS = np.linspace(0.05, 1, 14)


class Particles:
    def __init__(self) -> None:
        self.rng = Random(0)

    def burst(
        self,
        frame: Frame,
        at: complex | list[complex],
        burst: Burst,
        scale: float = 1.0,
        colors: Mapping[str, Color] = LETTERS,
    ) -> None:
        """At a place, or at each of several. `scale` thins it out and shrinks it."""
        places = np.atleast_1d(at)
        count = max(1, round(burst.count * scale / (1 + frame.comfort.reduced_motion)))
        turn, far, big, seed = noise(self.rng, count * len(places), 4)
        # Each has a slice of the circle to itself, so that a few never bunch up.
        angles = (np.arange(len(turn)) + turn) / count + seed[0]
        ways = burst.reach * (0.4 + 0.6 * far) * np.exp(1j * tau * angles)
        variety = 0.7 + 0.3 * big if count > 1 else 1.0
        size = burst.size if burst.size < 1 else np.maximum(1, burst.size * scale * variety)
        born = frame.time + burst.over * (seed - seed.min()) if burst.over else frame.time
        shape, color = Shape[burst.shape.upper()], colors[burst.color]
        starts, life = places.repeat(count), burst.life * variety
        frame.effects.emit(shape, starts, ways, size, color, born, life, seed)

    def shatter(self, frame: Frame, figure: Figure, across: int, scatter: float) -> None:
        """Break a figure into a grid of pieces, which fly apart."""
        picture = figure.picture
        cells = _cells(picture, across)
        if not len(cells):
            return
        turn, far, seed = noise(self.rng, len(cells), 3)
        offsets = cells - complex(*picture.image.size) / 2
        ways = scatter * (0.5 + 0.5 * far) * np.exp(1j * (np.angle(offsets) + turn - 0.5))
        places = complex(figure.x, figure.y) + offsets
        size = picture.longest_side / across
        life = (PIECE_LIFE + size / 30) * (0.7 + 0.3 * far)
        pieces = frame.effects.emit(
            Shape.PIECE, places, ways, size, figure.tint, frame.time, life, seed
        )
        frame.effects.cut(pieces, picture, cells)

    def splash(self, frame: Frame, place: complex, color: Color, reach: float) -> None:
        """Stain the nearest rock in each direction, within reach. The nearer, the larger."""
        rock = pixels_of(the(Cave))
        ways = SPLASH_WAYS * np.exp(1j * self.rng.random())
        points = place + np.outer(ways, SPLASH_STEPS * reach)
        rows = points.imag.astype(int).clip(0, rock.shape[0] - 1)
        columns = points.real.astype(int).clip(0, rock.shape[1] - 1)
        solid = rock[rows, columns]
        met = solid.any(axis=1)
        if met.any():
            shares = SPLASH_STEPS[solid.argmax(axis=1)[met]]
            places = place + ways[met] * (shares * reach + 2)
            sizes = 2 + sqrt(reach) * (1.1 - shares) * noise(self.rng, len(shares), 1)[0] ** 0.5
            self.stain(frame, places, sizes, color, shares * reach / SPLASH_SPEED)

    def stain(
        self,
        frame: Frame,
        places: Points,
        size: float | NDArray[np.float64],
        color: Color,
        delay: float | NDArray[np.float64] = 0.0,
    ) -> None:
        dimming = min(
            most / max(most, part) for most, part in zip(STAIN_BRIGHTEST, color, strict=True)
        )
        red, green, blue = (round(part * dimming) for part in color)
        still, born = np.zeros_like(places), frame.time + delay
        frame.effects.emit(
            Shape.STAIN, places, still, size, (red, green, blue), born, STAIN_LIFE, 0
        )


@lru_cache(maxsize=256)
def _cells(picture: Picture, across: int) -> Points:
    """The centres of the grid's cells that are not empty, from the picture's bottom left."""
    side, height = picture.longest_side, picture.image.height
    square = picture.image.getchannel("A").crop((0, height - side, side, height))
    coverage = np.array(square.resize((across, across), Image.Resampling.BOX))
    rows, columns = np.nonzero(coverage[::-1])
    return np.asarray((columns + 0.5 + 1j * (rows + 0.5)) * side / across)
