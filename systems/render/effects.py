"""Paints the frame's effects, in one draw for each batch."""

import numpy as np
from arcade import ArcadeContext
from arcade.gl import BufferDescription
from numpy.typing import NDArray

from components import CANVAS_HEIGHT, CANVAS_WIDTH
from systems.frame.drawing import Drawing
from systems.frame.effects import COLUMNS, PICTURE, Batch, Rows, X, Y
from systems.render.atlas import Atlas
from systems.render.gl import SIZE, program, set_uniforms
from systems.render.marks import blend_premultiplied
from systems.render.relief import RELIEF_SIZE, Relief

SAMPLERS = "atlas", "atlas_places", "relief"
RELIEF_PIXEL = 1 / RELIEF_SIZE[0], 1 / RELIEF_SIZE[1]
STAIN_REACH = 20
FAR_AWAY = np.array([-1e5, -1e5, *[0] * (COLUMNS - 2)], np.float32).tobytes()
"""A row that is off the screen, for a shader that must be used with nothing to show."""
ROW = "4f 4f 4f 3f 2x4", ["in_path", "in_form", "in_color", "in_cut"]


class EffectPass:
    def __init__(self, ctx: ArcadeContext, atlas: Atlas, relief: Relief) -> None:
        self.ctx = ctx
        self.atlas = atlas
        self.relief = relief
        # A software driver runs every branch for every pixel, so each batch has its own shader.
        self.shaders = [
            program(ctx, "effects", SAMPLERS, fragment=name)
            for name in ("ground", "bursts", "bolts")
        ]
        for shader in self.shaders:
            set_uniforms(shader, canvas=SIZE)
        self.used: set[object] = set()
        self.rows = ctx.buffer(reserve=COLUMNS * 4, usage="stream")
        self.points = ctx.geometry([BufferDescription(self.rows, *ROW)], mode=ctx.POINTS)

    def paint(
        self, frame: Drawing, batch: Batch, origin: tuple[float, float], particles: bool
    ) -> None:
        """What was drawn in the batch since its last painting; with `particles`, those too."""
        data = (self._particles(frame, batch) if particles else b"") + batch.drawn
        batch.drawn.clear()
        shader = self.shaders[frame.effects.batches.index(batch)]
        if particles and shader not in self.used:
            # A driver finishes a shader as it is first used, which must not be at the first kill.
            self.used.add(shader)
            data = data or FAR_AWAY
        if not data:
            return
        self.rows.orphan(len(data))
        self.rows.write(data)
        calm = float(frame.comfort.reduced_motion)
        set_uniforms(shader, origin=origin, ambient=frame.ambient, calm=calm)
        self.atlas.use()
        if batch is frame.effects.ground:
            self.relief.texture.use(2)
            set_uniforms(shader, relief_place=(*self.relief.corner, *RELIEF_PIXEL))
        blend_premultiplied(self.ctx)
        self.points.render(shader, vertices=len(data) // (COLUMNS * 4))

    def _particles(self, frame: Drawing, batch: Batch) -> bytes:
        batch.grow_older(frame.time)
        rows, pictures = batch.particles, frame.effects.pictures
        if not len(rows):
            return b""
        if batch is frame.effects.ground:
            rows = rows[_near_screen(frame, rows)]
        if pictures and batch is frame.effects.bursts:
            in_atlas = np.array([self.atlas.entry(picture)[1] for picture in pictures])
            rows = rows.copy()
            rows[:, PICTURE] = in_atlas[rows[:, PICTURE].astype(int)]
        return rows.tobytes()


def _near_screen(frame: Drawing, stains: Rows) -> NDArray[np.bool_]:
    """Stains last so long that most of them are far behind."""
    across = np.abs(stains[:, X] - (frame.left + CANVAS_WIDTH / 2)) < CANVAS_WIDTH / 2 + STAIN_REACH
    up = np.abs(stains[:, Y] - (frame.bottom + CANVAS_HEIGHT / 2)) < CANVAS_HEIGHT / 2 + STAIN_REACH
    return np.asarray(across & up)
