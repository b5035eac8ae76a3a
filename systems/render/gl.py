"""Shorthand for the GL objects that every pass makes."""

from collections.abc import Mapping

import numpy as np
from arcade import ArcadeContext
from arcade.gl import Framebuffer, Program, Texture2D
from numpy.typing import ArrayLike

from components import CANVAS_HEIGHT, CANVAS_WIDTH
from resources import FOLDER

SIZE = CANVAS_WIDTH + 2, CANVAS_HEIGHT + 2
"""The canvas, and a spare edge for the upscale to scroll into."""


def is_software(ctx: ArcadeContext) -> bool:
    return ctx.info.RENDERER.startswith(("llvmpipe", "softpipe"))


def program(
    ctx: ArcadeContext,
    name: str,
    samplers: tuple[str, ...],
    defines: Mapping[str, str] | None = None,
    fragment: str | None = None,
) -> Program:
    """Compile the shaders of a name, and give its samplers texture units in order.

    `fragment` names the fragment shader, where several programs share the other stages.
    """

    def source(file: str) -> str | None:
        path = FOLDER / "shaders" / file
        if not path.exists():
            return None
        lines = path.read_text("utf-8-sig").splitlines()
        own = [line.startswith("#include") and ":" not in line for line in lines]
        parts = [
            source(line.split()[1]) or "" if mine else line
            for line, mine in zip(lines, own, strict=True)
        ]
        return ctx.shader_inc("\n".join(parts))

    result = ctx.program(
        vertex_shader=source(f"{name}.vert") or "",
        geometry_shader=source(f"{name}.geom"),
        fragment_shader=source(f"{fragment or name}.frag"),
        defines=dict(defines or {}),
    )
    for unit, sampler in enumerate(samplers):
        result.set_uniform_safe(sampler, unit)
    return result


def set_uniforms(shader: Program, **values: object) -> None:
    """Uniforms that the shader does not use are skipped, so an artist may edit it freely."""
    for name, value in values.items():
        shader.set_uniform_safe(name, value)


def texture(
    ctx: ArcadeContext, pixels: ArrayLike, smooth: bool = False, tiled: bool = False
) -> Texture2D:
    """Rows from the bottom up, of bytes or of floats."""
    floats = np.asarray(pixels).dtype.kind == "f"
    array = np.ascontiguousarray(pixels, np.float32 if floats else np.uint8)
    sampling = ctx.LINEAR if smooth else ctx.NEAREST
    wrap = ctx.REPEAT if tiled else ctx.CLAMP_TO_EDGE
    return ctx.texture(
        (array.shape[1], array.shape[0]),
        components=array.shape[2] if array.ndim == 3 else 1,
        dtype="f4" if floats else "f1",
        data=array.tobytes(),
        filter=(sampling, sampling),
        wrap_x=wrap,
        wrap_y=wrap,
    )


def surface(ctx: ArcadeContext, size: tuple[int, int] = SIZE, smooth: bool = False) -> Framebuffer:
    """Something to paint on, and then to sample. In software, floats are faster than bytes."""
    pixels = texture(ctx, np.zeros((*size[::-1], 4)), smooth, tiled=not smooth)
    return ctx.framebuffer(color_attachments=[pixels])
