"""The rock's shape, depth and stones round the screen, pixel by pixel, before any light falls.

They are painted anew only when the rock changes or the camera has moved on.
"""

import numpy as np
from arcade import ArcadeContext
from arcade.gl import Geometry, Texture2D
from PIL import Image

from resources import FOLDER
from resources.caves.fields import Grid, room
from resources.caves.tiles import drawings, shapes_of
from systems.render.gl import SIZE, program, set_uniforms, surface, texture

DEPTH = 4
"""The cells over which rock fades to its darkest. As many are added round the cave."""
MARGIN = 24
"""The pixels that the camera may move before it is painted anew."""
RELIEF_SIZE = SIZE[0] + 2 * MARGIN, SIZE[1] + 2 * MARGIN


class Relief:
    def __init__(self, ctx: ArcadeContext, quad: Geometry, pattern: str) -> None:
        self.ctx = ctx
        self.quad = quad
        self.shader = program(ctx, "relief", ("shapes", "drawings", "depths", "stones"))
        self.surface = surface(ctx, RELIEF_SIZE)
        self.texture = self.surface.color_attachments[0]
        self.corner = 0.0, 0.0
        """In the cave."""
        self.pattern, self.stones = pattern, self._stones(pattern)
        self.cave_textures: list[Texture2D] = []
        self.uploaded: tuple[bytes, tuple[int, ...], int] | None = None

    def cover(self, origin: tuple[float, float], rock: Grid, tile: int, pattern: str) -> None:
        """Make it right for a canvas with this corner. It may leave its own surface in use."""
        corner = origin[0] - MARGIN, origin[1] - MARGIN
        stale = max(abs(corner[0] - self.corner[0]), abs(corner[1] - self.corner[1])) > MARGIN
        if (wanted := (rock.tobytes(), rock.shape, tile)) != self.uploaded:
            self.uploaded, stale = wanted, True
            self._upload(np.pad(rock, DEPTH, constant_values=True), tile)
        if pattern != self.pattern:
            self.pattern, self.stones, stale = pattern, self._stones(pattern), True
        if stale:
            self.corner = corner
            set_uniforms(self.shader, corner=[part + DEPTH * tile for part in corner])
            self.surface.use()
            for unit, source in enumerate([*self.cave_textures, self.stones]):
                source.use(unit)
            self.ctx.disable(self.ctx.BLEND)
            self.quad.render(self.shader)

    def _stones(self, name: str) -> Texture2D:
        with Image.open(FOLDER / f"sky/{name}.png") as image:
            return texture(self.ctx, np.array(image.convert("RGBA").resize((128, 128)))[::-1])

    def _upload(self, rock: Grid, tile: int) -> None:
        cells_in = np.where(rock, room(~rock, DEPTH) - 0.5, 0.5 - room(rock, DEPTH))
        depths = cells_in / (DEPTH - 0.5)
        set_uniforms(self.shader, size=RELIEF_SIZE, cells=rock.shape[::-1], tile=tile)
        self.cave_textures = [
            texture(self.ctx, shapes_of(rock)),
            texture(self.ctx, np.concatenate(drawings(tile), axis=1)),
            texture(self.ctx, depths, smooth=True),
        ]
