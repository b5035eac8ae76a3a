"""Lays the HUD over the world, and scales both up. A GPU and a software driver each have a way."""

from functools import lru_cache

import numpy as np
from arcade import ArcadeContext
from arcade.gl import Framebuffer, Geometry, Texture2D
from numpy.typing import NDArray
from pyglet import gl

from components import CANVAS_HEIGHT, CANVAS_WIDTH
from systems.render.gl import SIZE, program, set_uniforms

VISIBLE = CANVAS_WIDTH, CANVAS_HEIGHT
BGRA = gl.GL_BGRA, gl.GL_UNSIGNED_BYTE

Layers = tuple[Texture2D, Texture2D]
"""The world and the HUD."""
Pair = tuple[int, int]


class ShaderUpscale:
    """Samples both layers for each pixel of the window."""

    def __init__(self, ctx: ArcadeContext, quad: Geometry, fragment: str = "upscale") -> None:
        self.ctx = ctx
        self.quad = quad
        self.shader = program(ctx, "upscale", ("world", "hud"), fragment=fragment)
        set_uniforms(self.shader, canvas=SIZE, visible=VISIBLE)

    def paint(self, layers: Layers, corner: Pair, scale: int, scroll: Pair) -> None:
        """`corner` is the picture's, and `scroll` the world's. Both are in the target's pixels."""
        # arcade would multiply a viewport by the HiDPI ratio, and these are real pixels already.
        gl.glViewport(*corner, CANVAS_WIDTH * scale, CANVAS_HEIGHT * scale)
        set_uniforms(self.shader, shift=(scroll[0] / scale, scroll[1] / scale))
        for unit, layer in enumerate(layers):
            layer.use(unit)
        self.ctx.disable(self.ctx.BLEND)
        self.quad.render(self.shader)


class CopyUpscale:
    """Gives the same pixels by shading only the canvas's, and copying each as often as it shows.

    A software driver takes longer to shade a window's pixels than the game takes for all else.
    """

    def __init__(self, ctx: ArcadeContext, quad: Geometry) -> None:
        self.ctx = ctx
        self.find_corners = ShaderUpscale(ctx, quad, fragment="corners")
        self.corners = ctx.framebuffer(color_attachments=[ctx.texture(VISIBLE, dtype="u4")])
        self.colors = np.empty((CANVAS_HEIGHT, CANVAS_WIDTH * 4), np.uint32)
        self._make_room(1)

    def paint(self, layers: Layers, corner: Pair, scale: int, scroll: Pair) -> None:
        if scale != self.scale:
            self._make_room(scale)
        self._read_corners(layers)
        columns, rows = _sources(scale, scroll)
        # With any other mode, numpy would write to a buffer of its own first.
        self.colors.take(columns, 1, self.halves, "clip")
        self.halves.reshape(2 * CANVAS_HEIGHT, -1).take(rows, 0, self.pixels, "clip")
        self._copy_to_window(*corner)

    def _make_room(self, scale: int) -> None:
        self.scale, width, height = scale, CANVAS_WIDTH * scale, CANVAS_HEIGHT * scale
        self.halves = np.empty((CANVAS_HEIGHT, 2, width), np.uint32)
        """The lower and the upper part of each of the canvas's rows, at the window's width."""
        self.pixels = np.empty((height, width), np.uint32)
        self.texture = self.ctx.texture((width, height))
        self.texture.use(0)
        # Mesa gives this the window's own format, which arcade has no name for.
        gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, width, height, 0, *BGRA, None)
        self.picture = self.ctx.framebuffer(color_attachments=[self.texture])

    def _read_corners(self, layers: Layers) -> None:
        self.corners.use()
        self.find_corners.paint(layers, (0, 0), 1, (1, 1))
        whole_numbers = gl.GL_RGBA_INTEGER, gl.GL_UNSIGNED_INT
        gl.glReadPixels(0, 0, *VISIBLE, *whole_numbers, self.colors.ctypes.data)

    def _copy_to_window(self, left: int, bottom: int) -> None:
        """Mesa makes a blit a plain copy if the formats match, and both have the top row first."""
        height, width = self.pixels.shape
        self.texture.use(0)
        gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, 0, 0, width, height, *BGRA, self.pixels.ctypes.data)
        self.ctx.screen.use()
        gl.glScissor(left, bottom, width, height)
        _read_from(self.picture)
        flipped = left, bottom + height, left + width, bottom
        gl.glBlitFramebuffer(0, 0, width, height, *flipped, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        _read_from(self.ctx.screen)


def _read_from(source: Framebuffer) -> None:
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source.glo)  # type: ignore[attr-defined]


@lru_cache(maxsize=256)
def _sources(scale: int, scroll: Pair) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Which corner each column of the window shows, and which half each row, from the top."""
    x, across = np.divmod(np.arange(CANVAS_WIDTH * scale), scale)
    y, up = np.divmod(np.arange(CANVAS_HEIGHT * scale), scale)
    lower = 4 * x + (across + scroll[0] >= scale)
    return np.array([lower, lower + 2]), (2 * y + (up + scroll[1] >= scale))[::-1]
