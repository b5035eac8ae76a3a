"""The surfaces that menus are built from: plates, halos and meters, each painted once and kept."""

from functools import lru_cache
from math import sin
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from components import Color
from game.interface.widgets.screen import Ui
from game.interface.widgets.theme import BLACK, BLUE, GREY, WHITE, Box
from resources.hues import Hue
from resources.pictures import Picture, built_in
from systems import Canvas

Look = Literal["panel", "raised", "chosen", "lit"]
Field = NDArray[np.floating]

LOOKS: dict[Look, tuple[float, float, int, int]] = {
    "panel": (0.7, 0.0, 2, 2),
    "raised": (1.3, 0.6, 2, 2),
    "chosen": (1.5, 0.8, 3, 4),
    "lit": (3.7, 2.9, 3, 4),
}
"""Shades of a hue, from 0 to 4: of the top and the bottom of the face, the rim, and its top."""
BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16
HALO = 5
ROCK_EDGE = (176, 132, 196)


def plate(ui: Ui, box: Box, hue: Hue = GREY, look: Look = "panel", slant: bool = False) -> None:
    """A bevelled, dithered plate, with a dark outline just outside the box."""
    picture = _plate(box.width, box.height, hue, look, slant, ui.options.high_contrast)
    blit(ui, picture, box.inset(-1))


def halo(ui: Ui, box: Box, hue: Hue = BLUE) -> None:
    """Light round a box, that slowly breathes."""
    if not ui.options.high_contrast:
        strength = 0.85 + 0.15 * sin(ui.time * 3)
        blit(ui, _halo(box.width, box.height), box.inset(-HALO), hue.mid, strength)


def fill(ui: Ui, box: Box, color: Color = BLACK, alpha: float = 1.0) -> None:
    ui.hud.rect(*box, color, alpha)


def outline(canvas: Canvas, box: Box, color: Color, alpha: float = 1.0) -> None:
    """A line along the inside of the box's edge."""
    x, y, width, height = box
    for edge in (0, 1):
        canvas.rect(x, y + edge * (height - 1), width, 1, color, alpha)
        canvas.rect(x + edge * (width - 1), y + 1, 1, height - 2, color, alpha)


def blueprint(ui: Ui, box: Box, hue: Hue) -> None:
    """A dark panel with a grid, for a diagram."""
    plate(ui, box, hue)
    if not ui.options.high_contrast:
        blit(ui, _grid(box.width - 2, box.height - 2), box.inset(1), hue.mid)


def rock(ui: Ui, box: Box) -> None:
    """A block of cave rock, with a lit edge."""
    fill(ui, box, WHITE if ui.options.high_contrast else ROCK_EDGE)
    blit(ui, _rock(box.width - 2, box.height - 2), box.inset(1))


def meter(ui: Ui, box: Box, share: float, hue: Hue = BLUE, pips: int = 10) -> None:
    """A row of slanted pips, lit from the left."""
    blit(ui, _meter(box.width // pips, box.height, pips, round(share * pips), hue), box)


def blit(
    ui: Ui, picture: Picture, box: Box, tint: Color = (255, 255, 255), alpha: float = 1.0
) -> None:
    """A picture, from a box's bottom-left corner."""
    width, height = picture.image.size
    ui.hud.picture(picture, box.x + (width - 1) / 2, box.y + (height - 1) / 2, 1, tint, alpha)


def _dithered(values: Field) -> NDArray[np.int_]:
    rows, columns = np.indices(values.shape)
    return np.floor(values + BAYER[rows % 4, columns % 4]).astype(int)  # type: ignore[no-any-return]


def dithered_light(strength: Field, levels: int) -> Picture:
    """White of this strength, from 0 to 1, to be tinted."""
    pixels = np.full((*strength.shape, 4), 255, np.uint8)
    pixels[..., 3] = _dithered(strength.clip(0, 1) * levels) * 255 // levels
    return Picture(Image.fromarray(pixels))


@lru_cache(maxsize=256)
def _plate(
    width: int, height: int, hue: Hue, look: Look, slant: bool, high_contrast: bool
) -> Picture:
    top, bottom, rim, top_rim = LOOKS[look]
    y, x = np.mgrid[-1 : height + 1, -1 : width + 1]
    lean = (height - 1) // 3 * slant
    x = x - (height - 1 - y.clip(0, height - 1)) // 3 * slant
    across, up = np.minimum(x, width - lean - 1 - x), np.minimum(y, height - 1 - y)
    depth = np.minimum(np.minimum(across, up), across + up - (0 if slant else 1 + (height > 20)))
    shades = _dithered(top + (bottom - top) * y.clip(0, height) / height).clip(0, 4)
    pixels = np.full((*depth.shape, 4), 255, np.uint8)
    pixels[..., :3] = BLACK if high_contrast and look != "lit" else np.array(hue)[shades]
    pixels[depth == 0, :3] = hue[rim]
    pixels[(depth == 0) & (y == 0), :3] = hue[top_rim]
    if high_contrast:
        pixels[depth == 0, :3] = WHITE if look == "chosen" else hue.bright
        pixels[(depth == 1) & (look == "chosen" and height > 12), :3] = hue.bright
    pixels[depth < 0] = *BLACK, 255
    pixels[depth < -1] = 0
    return Picture(Image.fromarray(pixels))


@lru_cache(maxsize=64)
def _halo(width: int, height: int) -> Picture:
    y, x = np.ogrid[-HALO : height + HALO, -HALO : width + HALO]
    away = np.hypot(x - x.clip(1, width - 2), y - y.clip(1, height - 2))
    return dithered_light((1 - away / (HALO + 2)).clip(0) ** 1.5, 5)


@lru_cache(maxsize=64)
def _meter(pitch: int, height: int, pips: int, lit: int, hue: Hue) -> Picture:
    y, x = np.mgrid[:height, : pitch * pips + height // 3]
    pip, across = np.divmod(x - (height - 1 - y) // 3, pitch)
    shown = (pip >= 0) & (pip < pips) & (across < pitch - 1)
    pixels = np.zeros((*x.shape, 4), np.uint8)
    pixels[shown & (y >= height - 2)] = *GREY.mid, 255
    pixels[shown & (pip < lit)] = *hue.bright, 255
    pixels[shown & (pip < lit) & (y == 0)] = *hue.pale, 255
    return Picture(Image.fromarray(pixels))


@lru_cache(maxsize=32)
def _rock(width: int, height: int) -> Picture:
    tile = np.asarray(built_in("ui_rock")[0].image)
    rows, columns = np.ogrid[:height, :width]
    return Picture(Image.fromarray(tile[rows % tile.shape[0], columns % tile.shape[1]]))


@lru_cache(maxsize=8)
def _grid(width: int, height: int) -> Picture:
    y, x = np.ogrid[-height // 2 : height // 2, -width // 2 : width // 2]
    glow = (1 - np.hypot(x / width, y / height) * 1.7).clip(0)
    return dithered_light(0.42 * glow + 0.13 * ((x % 10 == 0) | (y % 10 == 0)), 16)
