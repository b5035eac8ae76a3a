"""Paints figures through an arcade SpriteList, whose sprites are reused from frame to frame."""

from math import floor

import arcade

from systems.frame.figure import Figure
from systems.render.atlas import Atlas


class SpritePass:
    def __init__(self, atlas: Atlas) -> None:
        self.atlas = atlas
        self.sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(atlas=atlas.sheet)

    def paint(self, figures: list[Figure], origin: tuple[float, float]) -> None:
        sprites = self.sprites
        while len(sprites) > len(figures):
            sprites.pop()
        for number, figure in enumerate(figures):
            picture = figure.picture.silhouette if figure.flash else figure.picture
            texture, _ = self.atlas.entry(picture)
            if number == len(sprites):
                sprites.append(arcade.Sprite(texture))
            width = round(texture.width * figure.scale_x)
            height = round(texture.height * figure.scale_y)
            sprite = sprites[number]
            sprite.texture = texture
            if sprite.size != (width, height):
                sprite.size = width, height
            sprite.angle = -figure.angle
            if sprite.color[:3] != figure.tint:
                sprite.color = figure.tint
            sprite.position = (
                floor(figure.x - origin[0] - width / 2 + 0.5) + width / 2,
                floor(figure.y - origin[1] - height / 2 + 0.5) + height / 2,
            )
        gl = arcade.gl
        blend = gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA
        sprites.draw(pixelated=True, blend_function=blend)
