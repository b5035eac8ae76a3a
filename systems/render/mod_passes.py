"""Runs the mods' shaders over the finished picture, each on what the one before it made."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from arcade import ArcadeContext
from arcade.gl import Framebuffer, Geometry, Program, ShaderException, Texture2D
from pyglet import gl

from resources import FOLDER
from systems.frame.shader import GIVEN, Shader
from systems.render.gl import SIZE, set_uniforms, surface, texture
from systems.render.upscale import VISIBLE, CopyUpscale, Layers, Pair, ShaderUpscale

BLURRED_SIZE = VISIBLE[0] // 4, VISIBLE[1] // 4
SAMPLERS = {"game_world": 0, "game_hud": 1, "game_blurred": 2}
PROGRAMS_KEPT = 32

Box = tuple[int, int, int, int]
"""Left, bottom, width and height."""


class Source(NamedTuple):
    """A picture for a pass to read."""

    layers: Layers
    shift: tuple[float, float] = (0, 0)
    """Of the world, in the canvas's pixels."""
    whole: bool = False
    """Whether it fills its textures. The canvases have a spare edge."""


class ModPasses:
    """It makes nothing until a mod has a shader."""

    def __init__(self, ctx: ArcadeContext, quad: Geometry) -> None:
        self.ctx, self.quad = ctx, quad
        self.time = 0.0
        self._link = lru_cache(PROGRAMS_KEPT)(self._linked)
        self._spares: dict[bool, list[Framebuffer]] = {}

    def compile(self, shader: Shader) -> tuple[Program, dict[str, object]]:
        """Its program, and each uniform's first value. Raises ShaderError."""
        # A mod may declare these itself, as shaders from elsewhere do.
        given = [f"uniform {GIVEN[name]} {name};" for name in GIVEN if name not in shader.uniforms]
        before = f"{self._files['frag']}{''.join(given)}\n"
        try:
            return self._link(before + shader.code, tuple(shader.uniforms))
        except ShaderException as error:
            raise shader.error_from(str(error).partition("----")[0], before.count("\n")) from None

    def paint(
        self,
        shaders: Sequence[Shader],
        source: Source,
        target: Framebuffer,
        corner: Pair,
        scale: int,
        upscale: ShaderUpscale | CopyUpscale,
    ) -> None:
        """The coarse ones go first. The first of the others does the upscale's work as it reads."""
        coarse = [shader for shader in shaders if shader.coarse]
        for shader in sorted(coarse, key=lambda shader: not shader.under_hud):
            # On the canvas's own pixels, the world cannot scroll by a fraction of one.
            source = source._replace(shift=(round(source.shift[0]), round(source.shift[1])))
            between = self._spare(SIZE, coarse=True)
            world, hud = source.layers
            shaded, spared = (self._clear, hud) if shader.under_hud else (hud, self._clear)
            self._paint(shader, source._replace(layers=(world, shaded)), between, (0, 0, *VISIBLE))
            source = Source((between.color_attachments[0], spared))

        fine = [shader for shader in shaders if not shader.coarse]
        size = VISIBLE[0] * scale, VISIBLE[1] * scale
        for shader in fine[:-1]:
            between = self._spare(size, coarse=False)
            self._paint(shader, source, between, (0, 0, *size))
            source = Source((between.color_attachments[0], self._clear), whole=True)
        if fine:
            self._paint(fine[-1], source, target, (*corner, *size))
        else:
            _aim_at(target, (*corner, *size))
            upscale.paint(source.layers, corner, scale, (0, 0))

    def _paint(self, shader: Shader, source: Source, target: Framebuffer, box: Box) -> None:
        if "blurred" in shader.code and shader is not self._blur:
            self._paint(self._blur, source, self._blurred, (0, 0, *BLURRED_SIZE))
            self._blurred.color_attachments[0].use(SAMPLERS["game_blurred"])
        program, defaults = self.compile(shader)
        set_uniforms(program, **{name: defaults[name] for name in defaults.keys() - shader.values})
        for name, numbers in shader.values.items():
            program.set_uniform_array_safe(name, numbers)
        set_uniforms(
            program,
            game_span=(1, 1) if source.whole else np.divide(VISIBLE, SIZE),
            game_shift=np.divide(source.shift, SIZE),
            canvas_size=VISIBLE,
            window_size=box[2:],
            time=self.time,
        )
        _aim_at(target, box)
        for unit, layer in enumerate(source.layers):
            layer.use(unit)
        self.ctx.disable(self.ctx.BLEND)
        self.quad.render(program)

    def _linked(self, fragment: str, names: tuple[str, ...]) -> tuple[Program, dict[str, object]]:
        program = self.ctx.program(vertex_shader=self._files["vert"], fragment_shader=fragment)
        set_uniforms(program, **SAMPLERS)
        # Runs share the program, and none may see what another has set.
        defaults = {}
        for name in names:
            with suppress(KeyError):
                defaults[name] = program[name]
        return program, defaults

    def _spare(self, size: Pair, coarse: bool) -> Framebuffer:
        """One of two surfaces in turn, since a pass cannot read the one that it paints."""
        spares = self._spares.get(coarse, [])
        spares = [spare for spare in spares if spare.size == size]
        self._spares[coarse] = spares
        if len(spares) < 2:
            blank = np.zeros((*size[::-1], 4), np.float32 if coarse else np.uint8)
            spares.insert(0, self.ctx.framebuffer(color_attachments=[texture(self.ctx, blank)]))
        spares.append(spares.pop(0))
        return spares[-1]

    @cached_property
    def _files(self) -> dict[str, str]:
        paths = {stage: FOLDER / "shaders" / f"mod_pass.{stage}" for stage in ("vert", "frag")}
        return {stage: path.read_text("utf-8-sig") for stage, path in paths.items()}

    @cached_property
    def _blur(self) -> Shader:
        path = FOLDER / "shaders" / "mod_blur.glsl"
        return Shader(path, path.read_text("utf-8-sig"))

    @cached_property
    def _blurred(self) -> Framebuffer:
        return surface(self.ctx, BLURRED_SIZE, smooth=True)

    @cached_property
    def _clear(self) -> Texture2D:
        """In the HUD's place, once a pass has laid that over the world."""
        return texture(self.ctx, np.zeros((1, 1, 4)))


def _aim_at(target: Framebuffer, box: Box) -> None:
    target.use()
    # arcade would multiply these by the HiDPI ratio, and they are real pixels already.
    gl.glScissor(*box)
    gl.glViewport(*box)
