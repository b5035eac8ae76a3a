"""Pictures of things that may still be locked, and are then silhouettes."""

from functools import lru_cache

from PIL import Image

from components import ShipKind
from game.interface.widgets.screen import Ui
from game.interface.widgets.theme import BLACK, BLUE, GREY
from resources.pictures import Picture, has_sprite

NORTH = 2
"""The frame of a ship's sprite in which it points up."""


def draw_shape(
    ui: Ui, sprite: str, x: int, y: int, size: int, known: bool = True, frame: int = 0
) -> None:
    """A sprite by its centre, shrunk or doubled to suit a square of this size."""
    frames = ui.frame.art[sprite]
    picture = _fitted(frames[frame % len(frames)], size)
    scale = min(2, size // picture.longest_side)
    if known:
        ui.hud.picture(picture, x, y, scale)
    else:
        tint = GREY.bright if ui.options.high_contrast else BLACK
        ui.hud.picture(picture.silhouette, x, y, scale, tint)


def portrait(ui: Ui, kind: ShipKind, size: int) -> tuple[Picture, int]:
    """With the scale to draw it at. A ship with none has its sprite, enlarged towards `size`."""
    name, art = f"portrait_{kind.name}", ui.frame.art
    if name in art or has_sprite(name):
        return art[name][0], 1
    picture = art[kind.sprite][0]
    return picture, max(1, size // picture.longest_side)


def draw_large(
    ui: Ui, picture: Picture, x: int, y: int, scale: int, known: bool, alpha: float = 1.0
) -> None:
    """A silhouette has a lit rim, so that it shows against the dark."""
    scale = max(1, scale)
    if known:
        ui.hud.picture(picture, x, y, scale, alpha=alpha)
        return
    for right, up in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        ui.hud.picture(picture.silhouette, x + right, y + up, scale, BLUE.mid, alpha * alpha)
    ui.hud.picture(picture.silhouette, x, y, scale, BLACK, alpha)


@lru_cache(maxsize=256)
def _fitted(picture: Picture, size: int) -> Picture:
    if picture.longest_side <= size:
        return picture
    image = picture.image.crop(picture.image.getbbox())
    image.thumbnail((size, size), Image.Resampling.BOX)
    image.putalpha(image.getchannel("A").point(lambda alpha: 255 * (alpha > 110)))
    return Picture(image)
