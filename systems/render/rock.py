"""The rock's shader pass: it lights every tile on screen in one draw."""

from arcade import ArcadeContext
from arcade.gl import Geometry, Texture2D

from resources.caves.fields import Grid
from resources.scenery import Rock, fractions
from systems.frame.drawing import Drawing
from systems.render.gl import SIZE, program, set_uniforms
from systems.render.relief import DEPTH, RELIEF_SIZE, Relief


class RockPass:
    def __init__(self, ctx: ArcadeContext, quad: Geometry) -> None:
        self.quad = quad
        self.relief = Relief(ctx, quad, Rock().pattern)
        self.shader = program(ctx, "rock", ("relief", "lights"))
        set_uniforms(self.shader, canvas=SIZE, relief_size=RELIEF_SIZE)
        self.colors: Rock | None = None

    def prepare(self, frame: Drawing, colors: Rock, rock: Grid, tile: int) -> None:
        """All that `paint` needs to know of the frame."""
        left, bottom = frame.left // 1, frame.bottom // 1
        self.relief.cover((left, bottom), rock, tile, colors.pattern)
        if colors is not self.colors:
            self.colors, named = colors, (colors.edge, colors.veins, *colors.shades)
            set_uniforms(self.shader, colors=[part for name in named for part in fractions(name)])
        set_uniforms(
            self.shader,
            origin=(left + DEPTH * tile, bottom + DEPTH * tile),
            in_relief=(left - self.relief.corner[0], bottom - self.relief.corner[1]),
            ambient_light=frame.ambient,
        )

    def paint(self, lights: Texture2D) -> None:
        self.relief.texture.use(0)
        lights.use(1)
        self.quad.render(self.shader)
