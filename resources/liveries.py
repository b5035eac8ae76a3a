"""What tells a Party's ships apart: a colour that is chosen, and each seat's number and shape."""

from cmath import rect
from functools import lru_cache
from math import tau

import numpy as np
from PIL import Image, ImageDraw

from components import HEADINGS
from resources.font import SMALL, glyph
from resources.hues import Hue, parse_hue
from resources.palette import INK
from resources.pictures import Picture, outlined

LIVERIES = {
    "sky": parse_hue("0c1c40 184080 2c90dc 64dcff d8fbff"),
    "orange": parse_hue("200e10 582410 d06c18 ffac38 ffe0b8"),
    "lime": parse_hue("06201a 0e4430 38a830 8cf050 e4ffc8"),
    "violet": parse_hue("160c34 381878 8048e0 b888ff ecdcff"),
    "yellow": parse_hue("201808 50400c c0a010 fff040 fffcd0"),
    "teal": parse_hue("061c24 0c3c40 109880 30f0b8 d0fff4"),
    "white": parse_hue("14141c 383848 9494a8 f0ecf0 ffffff"),
    "blue": parse_hue("080c38 141c88 2840f0 6484ff c8d8ff"),
}
"""In the order of `ShipStart.color`. None is pink, which means danger."""
NAMES = tuple(LIVERIES)

_ROUND = tuple(rect(1, tau * step / 24) for step in range(24))
_CROSS = tuple(arm * 1j**turn for turn in range(4) for arm in (1 - 0.4j, 1 + 0.4j, 0.4 + 0.4j))
SHAPES: tuple[tuple[complex, ...], ...] = (
    (1.15, -0.85 + 1.1j, -0.85 - 1.1j),
    tuple(corner * 0.95 for corner in _ROUND),
    (0.75 + 0.75j, -0.75 + 0.75j, -0.75 - 0.75j, 0.75 - 0.75j),
    tuple(corner * rect(1.1, tau / 8) for corner in _CROSS),
)
"""By seat, pointing east: a triangle, a disc, a square and a cross."""
WING, EMBLEM = 7.5, 6.0
"""The radius of a shape under a ship, and round a number."""
BLUER_BY = 40
"""Paint that has this much more blue than red takes the livery's colour."""
BRIGHTNESS = (25, 60, 125, 190, 245)
"""How bright each of the game's blues is. They become a livery's five shades."""
FINE = 8
"""A shape is drawn so many times too large and then reduced, for a true outline."""


def livery(color: int) -> Hue:
    return LIVERIES[NAMES[color % len(NAMES)]]


@lru_cache(maxsize=256)
def recolored(picture: Picture, color: int) -> Picture:
    pixels = np.array(picture.image).astype(int)
    painted = pixels[..., 2] - pixels[..., 0] > BLUER_BY
    brightness = pixels[painted][:, :3] @ (0.3, 0.59, 0.11)
    for channel, shades in enumerate(zip(*livery(color), strict=True)):
        pixels[painted, channel] = np.interp(brightness, BRIGHTNESS, shades)
    return Picture(Image.fromarray(pixels.astype(np.uint8)))


@lru_cache(maxsize=256)
def in_livery(ship: Picture, seat: int, color: int, heading: int) -> Picture:
    """A ship's sprite, over a wing of its seat's shape. Seats count from 1."""
    shades, hull = livery(color), recolored(ship, color).image
    size = hull.width + 6, hull.height + 6
    way = complex(*HEADINGS[heading % len(HEADINGS)])
    image = Image.new("RGBA", size)
    image.paste(shades.bright, mask=_shape(seat, size, WING * way))
    image.paste(shades.mid, mask=_shape(seat, size, (WING - 2) * way))
    image = outlined(image)
    image.alpha_composite(hull, (4, 4))
    return Picture(image)


@lru_cache(maxsize=64)
def emblem(seat: int, color: int) -> Picture:
    """The seat's number on its shape."""
    image = Image.new("RGBA", (13, 13))
    image.paste(livery(color).bright, mask=_shape(seat, image.size, EMBLEM * 1j))
    digit = glyph(str(seat), SMALL, False).picture.image
    digit = digit.crop(digit.getbbox())
    image.paste(INK, (6 - digit.width // 2, 4 + (seat == 1)), digit)
    return Picture(outlined(image))


def _shape(seat: int, size: tuple[int, int], nose: complex) -> Image.Image:
    fine = Image.new("L", (size[0] * FINE, size[1] * FINE))
    corners = [corner * nose * FINE for corner in SHAPES[seat - 1]]
    points = [(fine.width / 2 + each.real, fine.height / 2 - each.imag) for each in corners]
    ImageDraw.Draw(fine).polygon(points, 255)
    return fine.reduce(FINE).point(lambda cover: 255 * (cover > 120))
