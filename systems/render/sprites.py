"""Paints figures through an arcade SpriteList, whose sprites are reused from frame to frame."""

from typing import Any, cast

import arcade
from arcade import gl

from systems.frame.figure import Figure
from systems.render.atlas import Atlas

BLEND = gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA


class SpritePass:
    def __init__(self, atlas: Atlas) -> None:
        self.atlas = atlas
        self.sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(atlas=cast(Any, atlas))
        self.shown: list[object] = []
        """How each sprite looks now. arcade's setters are slow, so only changes are set."""
        self.generation = atlas.generation

    def paint(self, figures: list[Figure], origin: tuple[float, float]) -> None:
        sprites, shown, (left, bottom) = self.sprites, self.shown, origin
        if self.generation != self.atlas.generation:
            self.generation, shown[:] = self.atlas.generation, [None] * len(shown)
        while len(shown) > len(figures):
            sprites.pop()
            shown.pop()
        while len(shown) < len(figures):
            sprites.append(arcade.Sprite(self.atlas.entry(figures[len(shown)].picture)[0]))
            shown.append(None)

        for number, (sprite, figure) in enumerate(zip(sprites, figures, strict=True)):
            picture = figure.picture.silhouette if figure.flash else figure.picture
            width, height = picture.image.size
            width, height = round(width * figure.scale_x), round(height * figure.scale_y)
            if (look := (picture, width, height, figure.angle, figure.tint)) != shown[number]:
                shown[number] = look
                sprite.texture = self.atlas.entry(picture)[0]
                sprite.size = width, height
                sprite.angle = -figure.angle
                if sprite.color[:3] != figure.tint:
                    sprite.color = figure.tint
            # Its corner goes on a whole pixel.
            sprite.position = (
                (figure.x - left - width / 2 + 0.5) // 1 + width / 2,
                (figure.y - bottom - height / 2 + 0.5) // 1 + height / 2,
            )
        sprites.draw(pixelated=True, blend_function=BLEND)
