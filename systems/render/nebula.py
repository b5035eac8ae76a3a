"""The nebula's shader pass."""

import numpy as np
from arcade import ArcadeContext
from arcade.gl import Geometry, Program
from numpy.typing import ArrayLike
from PIL import Image

from resources.scenery import IMAGE_SIDE, IMAGES, Scenery, fractions, sky_images
from systems.frame.drawing import Drawing
from systems.render.gl import SIZE, program, set_uniforms, texture

Channels = tuple[int, ...]
FINENESS = 2
"""How many times the sky's images are enlarged."""
USUAL = 1, 1, 2, 2, 0, 0, 1, 3
"""Which image each layer samples, in all of the game's own tables."""


class NebulaPass:
    def __init__(self, ctx: ArcadeContext, quad: Geometry) -> None:
        self.ctx = ctx
        self.quad = quad
        self.images = texture(ctx, _enlarged(sky_images()), tiled=True)
        self.shaders: dict[Channels, Program] = {}
        self.shader = self._shader(USUAL)
        self.scenery: Scenery | None = None

    def paint(self, frame: Drawing, scenery: Scenery) -> None:
        if scenery is not self.scenery:
            self.scenery = scenery
            self.shader = self._shader(tuple(IMAGES.index(layer.image) for layer in scenery.layers))
            _set_scenery(self.shader, scenery)
        set_uniforms(
            self.shader,
            player=(frame.left + frame.travelled[0], frame.bottom + frame.travelled[1]),
            origin=(frame.left // 1, frame.bottom // 1),
            remainder=(frame.left % 1, frame.bottom % 1),
        )
        self.images.use(0)
        self.quad.render(self.shader)

    def _shader(self, channels: Channels) -> Program:
        if channels not in self.shaders:
            defines = {"LAYERS": str(len(channels)), "CHANNELS": ",".join(map(str, channels))}
            self.shaders[channels] = program(self.ctx, "nebula", ("images",), defines)
        return self.shaders[channels]


def _enlarged(image: Image.Image) -> ArrayLike:
    """Smoothed once here: in software, smoothing each sample is three times the work."""
    rows = np.pad(np.array(image)[::-1], ((1, 1), (1, 1), (0, 0)), "wrap")
    wrapped = Image.frombytes("RGBX", (IMAGE_SIDE + 2, IMAGE_SIDE + 2), rows.tobytes())
    side, inside = IMAGE_SIDE * FINENESS, (1, 1, IMAGE_SIDE + 1, IMAGE_SIDE + 1)
    return np.asarray(wrapped.resize((side, side), Image.Resampling.BILINEAR, inside))


def _set_scenery(shader: Program, scenery: Scenery) -> None:
    tint, placement = [], []
    for layer in scenery.layers:
        tint += fractions(layer.tint, layer.strength)
        placement += [*layer.offset, 1 / (layer.scale * IMAGE_SIDE), layer.parallax]
    background = fractions(scenery.background)
    set_uniforms(shader, ceiling=scenery.ceiling)
    set_uniforms(shader, canvas=SIZE, background=background, tint=tint, placement=placement)
