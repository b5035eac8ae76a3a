"""The nebula's shader pass."""

import numpy as np
from arcade import ArcadeContext
from arcade.gl import Geometry, Program

from resources.scenery import IMAGE_SIDE, IMAGES, Scenery, fractions, sky_images
from systems.draw.frame import Frame
from systems.render.gl import program, set_uniforms, texture


class NebulaPass:
    def __init__(self, ctx: ArcadeContext, quad: Geometry, layers: int = 8) -> None:
        self.ctx = ctx
        self.quad = quad
        images = np.array(sky_images().convert("RGBA"))[::-1]
        self.images = texture(ctx, images, smooth=True, tiled=True)
        self.shaders = {layers: self._compile(layers)}
        self.scenery: Scenery | None = None

    def paint(self, frame: Frame) -> None:
        count = len(frame.scenery.layers)
        if count not in self.shaders:
            self.shaders[count] = self._compile(count)
        shader = self.shaders[count]
        if frame.scenery is not self.scenery:
            self.scenery = frame.scenery
            _describe(shader, frame.scenery)
        set_uniforms(
            shader,
            player=(frame.left + frame.travelled[0], frame.bottom + frame.travelled[1]),
            origin=(frame.left // 1, frame.bottom // 1),
            remainder=(frame.left % 1, frame.bottom % 1),
        )
        self.images.use(0)
        self.quad.render(shader)

    def _compile(self, layers: int) -> Program:
        return program(self.ctx, "nebula", ("images",), {"LAYERS": str(layers)})


def _describe(shader: Program, scenery: Scenery) -> None:
    channel, tint, placement = [], [], []
    for layer in scenery.layers:
        channel += [float(layer.image == name) for name in IMAGES]
        tint += fractions(layer.tint, layer.strength)
        placement += [*layer.offset, 1 / (layer.scale * IMAGE_SIDE), layer.parallax]
    background = fractions(scenery.background)
    set_uniforms(shader, background=background, channel=channel, tint=tint, placement=placement)
