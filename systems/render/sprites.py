"""Paints figures through an arcade SpriteList, whose sprites are reused from frame to frame."""

from typing import Any, cast

import arcade
from arcade import gl

from components import Color
from systems.frame.figure import Figure
from systems.render.atlas import Atlas

BLEND = gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA


class Reused(arcade.Sprite):
    """It remembers how it looks. arcade's setters are slow, so only changes are set."""

    look: object = None
    tint: Color | None = None
    half_size = 0.0, 0.0


class SpritePass:
    def __init__(self, atlas: Atlas) -> None:
        self.atlas = atlas
        self.sprites: arcade.SpriteList[Reused] = arcade.SpriteList(atlas=cast(Any, atlas))
        self.spares: list[Reused] = []
        self.generation = atlas.generation

    def paint(self, figures: list[Figure], origin: tuple[float, float]) -> None:
        sprites, spares, (left, bottom) = self.sprites, self.spares, origin
        if self.generation != self.atlas.generation:
            self.generation = self.atlas.generation
            for sprite in (*sprites, *spares):
                sprite.look = None
        while len(sprites) > len(figures):
            spares.append(sprites.pop())
        for figure in figures[len(sprites) :]:
            sprites.append(spares.pop() if spares else Reused(self.atlas.entry(figure.picture)[0]))

        for sprite, figure in zip(sprites, figures, strict=True):
            look = figure.picture, figure.flash, figure.scale_x, figure.scale_y, figure.angle
            if look != sprite.look or figure.tint != sprite.tint:
                self._restyle(sprite, figure)
                sprite.look, sprite.tint = look, figure.tint
            # Its corner goes on a whole pixel.
            across, up = sprite.half_size
            sprite.position = (
                (figure.x - left - across + 0.5) // 1 + across,
                (figure.y - bottom - up + 0.5) // 1 + up,
            )
        sprites.draw(pixelated=True, blend_function=BLEND)

    def _restyle(self, sprite: Reused, figure: Figure) -> None:
        picture = figure.picture.silhouette if figure.flash else figure.picture
        width, height = picture.image.size
        width, height = round(width * figure.scale_x), round(height * figure.scale_y)
        sprite.texture = self.atlas.entry(picture)[0]
        sprite.size, sprite.half_size = (width, height), (width / 2, height / 2)
        sprite.angle = -figure.angle
        if figure.tint != sprite.tint:
            sprite.color = figure.tint
