"""The surface that is painted on."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from PIL import Image

from scripts.art.kit.colors import INK, Color, Ramp
from scripts.art.kit.pixels import Mask, blurred, facing, grain, shifted, spread
from scripts.art.kit.shapes import Field, Shape, turned

LIGHT = np.array([-0.45, -0.65, 0.61])
"""Towards the light: x to the right, y down, and z out of the picture."""
GLOW_STEPS = 8

Area = Shape | Mask


class Sheet:
    """Clear to begin with."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.y, self.x = np.indices((height, width), float)
        """Each pixel's place, whatever `at` has moved."""
        self.grain = grain(height, width)
        self.everywhere = np.ones((height, width), bool)
        self.rgba = np.zeros((height, width, 4))
        """Colour from 0 to 255, already multiplied by an alpha from 0 to 1."""
        self._local = self.x, self.y, 1.0

    @property
    def painted(self) -> Mask:
        """The pixels that are opaque."""
        return self.rgba[..., 3] > 0.99

    @contextmanager
    def at(
        self, x: float, y: float, angle: float = 0, scale: float = 1, flip: bool = False
    ) -> Iterator[None]:
        """Inside this, shapes are measured from (x, y), turned and scaled. The light stays put."""
        outer = across, down, outer_scale = self._local
        across, down = turned((across - x) / scale, (down - y) / scale, -angle)
        self._local = -across if flip else across, down, outer_scale * scale
        yield
        self._local = outer

    def both_sides(self) -> Iterator[int]:
        """Loop over this to paint something twice: at +x (1), and mirrored (-1)."""
        for side in (1, -1):
            with self.at(0, 0, flip=side < 0):
                yield side

    def distance(self, shape: Shape) -> Field:
        """In pixels."""
        x, y, scale = self._local
        return shape.distance(x, y) * scale

    def mask(self, area: Area) -> Mask:
        return self.distance(area) < 0 if isinstance(area, Shape) else area

    def fill(self, area: Area, color: Color, alpha: float | Field = 1.0) -> None:
        """`color` may also be one for each pixel."""
        cover = (self.mask(area) * alpha)[..., None]
        self.rgba *= 1 - cover
        self.rgba[..., :3] += color * cover
        self.rgba[..., 3:] += cover

    def shade(self, area: Area, ramp: Ramp, tone: float | Field, dither: float = 0.5) -> None:
        """Colours from a ramp. With a `dither` of 0 they meet in bands, and with 1 they blend."""
        step = np.round(tone * (len(ramp) - 1) + (self.grain - 0.5) * dither)
        self.fill(area, ramp[step.clip(0, len(ramp) - 1).astype(int)])

    def outline(self, area: Area, color: Color = INK, pixels: int = 1) -> None:
        mask = self.mask(area)
        self.fill(spread(mask, pixels) & ~mask, color)

    def darken(self, area: Area, by: float | Field) -> None:
        self.rgba[..., :3] *= 1 - (self.mask(area) * by)[..., None]

    def solid(
        self,
        shape: Shape,
        ramp: Ramp,
        *,
        bevel: float | None = None,
        bumps: float | Field = 0,
        tone: float | Field = 0,
        gloss: bool = True,
        rim: Color | None = None,
        shadow: int = 0,
        outline: Color | None = INK,
    ) -> Mask:
        """A shape, inflated and lit. Returns its pixels.

        It is round, or flat on top with an edge `bevel` pixels wide. `bumps` adds to its height,
        and `tone` to its lightness. `rim` is a second light, on its lower right edge. It casts a
        `shadow`, that many pixels long, on what is already there.
        """
        distance = self.distance(shape)
        mask = distance < 0
        radius = bevel or max(1.0, -distance.min())
        height = radius * np.sqrt(1 - (1 - np.clip(-distance / radius, 0, 1)) ** 2) + bumps
        light = lighting(height)
        self.darken(shifted(mask, shadow // 2, shadow) & ~mask, 0.45)
        if outline is not None:
            self.outline(mask, outline)
        highlight = gloss * 0.3 * (light > 0.965)
        self.shade(mask, ramp, np.clip(0.2 + 0.5 * light + tone, 0.12, 0.84) + highlight, 0.35)
        if rim is not None:
            self.fill(facing(mask, 1, 1) & shifted(mask, 1, 1), rim)
        return mask

    def light(self, amount: Field, color: Color, strength: float = 1.0) -> None:
        """Add dithered light, where `amount` runs from 0 to 1. On clear pixels it is a haze."""
        added = np.floor(amount.clip(0, 1) * GLOW_STEPS + self.grain) / GLOW_STEPS * strength
        self.rgba[..., :3] += added[..., None] * color
        self.rgba[..., 3] += (1 - self.rgba[..., 3]) * added.clip(0, 1)

    def glow(self, x: float, y: float, radius: float, color: Color, strength: float = 0.5) -> None:
        across, down, _ = self._local
        nearness = np.clip(1 - np.hypot(across - x, down - y) / radius, 0, 1)
        self.light(nearness**2, color, strength)

    def halo(self, area: Area, color: Color, reach: int = 4, strength: float = 0.5) -> None:
        """Light that spills about `reach` pixels out of an area."""
        self.light(blurred(self.mask(area) * 1.0, reach * reach), color, strength)

    def lay(self, other: "Sheet", within: Area | None = None) -> None:
        """Put a sheet of the same size over this one."""
        top = other.rgba * self.mask(self.everywhere if within is None else within)[..., None]
        self.rgba = self.rgba * (1 - top[..., 3:]) + top

    def cropped(self, left: int, top: int, width: int, height: int) -> "Sheet":
        """A copy of a part of it. Whatever lies past its edge is clear."""
        margin = max(width, height)
        padded = np.pad(self.rgba, ((margin, margin), (margin, margin), (0, 0)))
        part = Sheet(width, height)
        part.rgba = padded[top + margin :, left + margin :][:height, :width].copy()
        return part

    def image(self) -> Image.Image:
        alpha = self.rgba[..., 3:].clip(0, 1)
        channels = np.dstack([self.rgba[..., :3] / np.maximum(alpha, 1e-6), alpha * 255])
        return Image.fromarray(channels.clip(0, 255).round().astype(np.uint8))


def lighting(height: Field) -> Field:
    """How squarely a height map faces the light, up to 1."""
    down, across = np.gradient(blurred(height))
    return (LIGHT[2] - across * LIGHT[0] - down * LIGHT[1]) / np.sqrt(across**2 + down**2 + 1)
