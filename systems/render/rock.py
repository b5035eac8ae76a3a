"""The rock's shader pass: every tile on screen in one draw."""

import numpy as np
from arcade import ArcadeContext
from arcade.gl import Geometry, Texture2D
from PIL import Image

from resources import FOLDER
from resources.caves.fields import Grid, room
from resources.caves.tiles import drawings, shapes_of
from resources.scenery import Rock, fractions
from systems.frame.drawing import Drawing
from systems.render.gl import SIZE, program, set_uniforms, texture

DEPTH = 4
"""The cells over which rock fades to its darkest. As many are added round the cave."""


class RockPass:
    def __init__(self, ctx: ArcadeContext, quad: Geometry) -> None:
        self.ctx = ctx
        self.quad = quad
        self.shader = program(ctx, "rock", ("shapes", "drawings", "depths", "stones", "lights"))
        self.stones = self._pattern(Rock().pattern)
        self.cave_textures: list[Texture2D] = []
        self.uploaded: tuple[bytes, tuple[int, ...], int] | None = None
        self.colors: Rock | None = None

    def paint(self, frame: Drawing, colors: Rock, rock: Grid, tile: int, lights: Texture2D) -> None:
        if (wanted := (rock.tobytes(), rock.shape, tile)) != self.uploaded:
            self.uploaded = wanted
            self._upload(np.pad(rock, DEPTH, constant_values=True), tile)
        if colors is not self.colors:
            self.colors, self.stones = colors, self._pattern(colors.pattern)
            named = colors.edge, colors.veins, *colors.shades
            set_uniforms(self.shader, colors=[part for name in named for part in fractions(name)])
        origin = frame.left // 1 + DEPTH * tile, frame.bottom // 1 + DEPTH * tile
        set_uniforms(self.shader, origin=origin, ambient_light=frame.ambient)
        for unit, source in enumerate([*self.cave_textures, self.stones, lights]):
            source.use(unit)
        self.quad.render(self.shader)

    def _pattern(self, name: str) -> Texture2D:
        with Image.open(FOLDER / f"sky/{name}.png") as image:
            return texture(self.ctx, np.array(image.convert("RGBA").resize((128, 128)))[::-1])

    def _upload(self, rock: Grid, tile: int) -> None:
        cells_in = np.where(rock, room(~rock, DEPTH) - 0.5, 0.5 - room(rock, DEPTH))
        depths = cells_in / (DEPTH - 0.5)
        set_uniforms(self.shader, canvas=SIZE, cave_cells=rock.shape[::-1], tile_size=tile)
        self.cave_textures = [
            texture(self.ctx, shapes_of(rock)),
            texture(self.ctx, np.concatenate(drawings(tile), axis=1)),
            texture(self.ctx, depths, smooth=True),
        ]
