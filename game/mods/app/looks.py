"""The `app`'s calls for what a player sees and hears."""

from collections.abc import Sequence
from math import sqrt
from pathlib import Path

import msgspec

from game.mods.app.base import AppBase
from game.mods.mod import BASE
from resources.pictures import from_file, from_text
from resources.scenery import Layer, last_scenery, read_scenery
from resources.sound.tone import Tone
from systems.frame.shader import Shader


class LookCalls(AppBase):
    def add_sprite(self, name: str, source: str | Path, frames: int = 1) -> None:
        """Name a sprite: rows of text, or a PNG file beside the mod. A game's name replaces it."""
        if isinstance(source, str) and not source.lower().endswith((".png", ".txt")):
            self._declared.sprites[name] = from_text(source)
        else:
            self._declared.sprites[name] = from_file(self._file(source), frames)

    def add_sound(self, name: str, *source: Tone | str | Path) -> None:
        """Name a sound for `frame.play`: Tones, or a WAV beside the mod. It may replace ours."""
        parts = [self._file(part) if isinstance(part, str | Path) else part for part in source]
        self._declared.bank.add_effect(name, tuple(parts))

    def add_music(self, name: str, song: str | Path) -> None:
        """Name a song for a sector's `music`: a TOML file beside the mod. It may replace ours."""
        self._declared.bank.add_song(name, self._file(song))

    def add_shader(
        self,
        file: str | Path,
        /,
        *,
        coarse: bool = False,
        under_hud: bool = False,
        **uniforms: object,
    ) -> Shader:
        """Pass the picture through a GLSL file's `vec3 shade(vec2 uv)`, and get its `Shader`.

        It runs for each pixel of the window or, if it is `coarse`, of the canvas.
        One that is `under_hud` is coarse, and leaves the HUD, the menus and the ships alone.
        """
        path = self._file(file)
        try:
            source = self._declared.mod.read(path).decode("utf-8-sig", "replace")
        except OSError as error:
            raise ValueError(f"cannot read the shader {path}: {error.strerror}") from None
        shader = Shader(path, source, bool(coarse), bool(under_hud))
        shader.set(**uniforms)
        self._declared.shaders.append(shader)
        return shader

    def set_scenery(self, table: str | Path) -> None:
        """Take the nebula's layers and the rock's colours from a TOML file beside the mod."""
        read = last_scenery if self._declared.mod is BASE else read_scenery
        self._declared.scenery = read(self._file(table))

    def set_nebula(self, layers: Sequence[Layer]) -> None:
        """Replace the nebula's layers, from 1 to 16 of them."""
        if not 1 <= len(layers) <= 16:
            raise ValueError(f"a nebula has 1 to 16 layers, not {len(layers)}")
        self._declared.layers = msgspec.convert(msgspec.to_builtins(layers), list[Layer])

    def set_star_direction(self, x: float, y: float) -> None:
        """Send the stars along this vector, whatever its length."""
        length = sqrt(x * x + y * y)
        if not 0 < length < float("inf"):
            raise ValueError(f"({x}, {y}) is not a direction")
        self._declared.star_direction = x / length, y / length
