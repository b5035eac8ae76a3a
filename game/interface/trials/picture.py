"""A level as a small picture, in the colours of its sky. Its map need not be finished."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw, ImageFilter

from components import HEADINGS, TILE
from components.level import Design, Feature
from game.interface.widgets.plates import BAYER
from game.levels.legend import LEGEND
from game.levels.pieces import cells_by_letter, centre, pieces_of
from game.modes.trial import sky_file
from resources import palette
from resources.brittle import SHADES
from resources.caves.rows import grid_of
from resources.caves.tiles import bitmap, shapes_of
from resources.pictures import Picture
from resources.scenery import Scenery, fractions, last_scenery
from systems.terrain.geometry import half_cell
from systems.terrain.kinds.currents import FOAM
from systems.terrain.kinds.gates import OPEN
from systems.terrain.kinds.mirrors import LILAC
from systems.terrain.kinds.portals import COLORS

LARGEST = 0.75
"""The scale of a very small level."""
HAZE = 64
BLOCKS = {"brittle rock": tuple(map(int, SHADES[4])), "door": palette.AMBER}
LINES = {"mirrors": LILAC, "rails": palette.ORANGE, "gates": palette.HURTS}
DISCS = {
    "pod": (palette.PODS, 5),
    "bug": (palette.HURTS, 5),
    "generator": (palette.PAYS, 8),
    "start": (palette.WHITE, 4),
}
"""The colour, and the radius in the cave."""


def _haze(sky: Scenery) -> NDArray[np.floating]:
    """The colour of a sky's clouds, all together."""
    clouds = [layer for layer in sky.layers if layer.image != "stars" and layer.strength > 0]
    light = np.sum([(0.01,) * 3, *(fractions(one.tint, one.strength) for one in clouds)], axis=0)
    return np.asarray((light / light.max()) ** 2 * HAZE)


class Sketch:
    """`at` gives the pixel of the picture, from its top left, for a place in the cave."""

    def __init__(self, design: Design, width: int, height: int) -> None:
        self.design = design
        self.across, self.up = len(design.rows[0]) * TILE, len(design.rows) * TILE
        self.scale = min(LARGEST, width / self.across, height / self.up)
        self.middle = width / 2, height / 2
        image = self._rock(width, height)
        self.pen = ImageDraw.Draw(image, "RGBA")
        for piece in pieces_of(design.rows):
            self._piece(piece)
        for letter, cells in cells_by_letter(design.rows).items():
            for cell in cells:
                self._thing(letter, *centre(cell, len(design.rows)))
        self.picture = Picture(image.convert("RGBA"))

    def at(self, x: float, y: float) -> tuple[int, int]:
        x, y = (x - self.across / 2) * self.scale, (self.up / 2 - y) * self.scale
        return int(self.middle[0] + x), int(self.middle[1] + y)

    def _rock(self, width: int, height: int) -> Image.Image:
        sky = last_scenery(sky_file(self.design.sky))
        cells = grid_of(self.design.rows)
        full = Image.fromarray(bitmap(shapes_of(cells))[::-1] * np.uint8(255))
        size = max(1, round(self.across * self.scale)), max(1, round(self.up * self.scale))
        solid = Image.new("L", (width, height), 255)
        solid.paste(full.resize(size, Image.Resampling.BOX), self.at(0, self.up))
        solid = solid.point(lambda value: 255 * (value > 127))
        depth = sum(np.array(solid.filter(ImageFilter.MinFilter(n))) // 255 for n in (1, 3, 5, 9))
        shades = [
            ImageColor.getrgb(one) for one in (sky.background, sky.rock.edge, *sky.rock.shades)
        ]
        y, x = np.indices((height, width))
        glow = (1 - np.hypot(x / width - 0.5, y / height - 0.5) * 1.3).clip(0)
        glow = np.floor(glow * 4 + BAYER[y % 4, x % 4]) / 4 * (depth == 0)
        pixels = np.array(shades)[depth] + glow[..., None] * _haze(sky)
        return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))

    def _piece(self, piece: Feature) -> None:
        (x, y), (far_x, far_y) = piece.place, piece.other or piece.place
        dx, dy = (part * half_cell(piece.heading) for part in HEADINGS[piece.heading])
        if piece.terrain == "currents":
            half = TILE / 2
            corners = self.at(x - half, y + half), self.at(far_x + half, far_y - half)
            self.pen.rectangle(corners, (*palette.BLUE, 80))
            self._arrow((x + far_x) / 2, (y + far_y) / 2, piece.heading, FOAM)
        elif piece.terrain in LINES:
            if (far_x - x) * dx + (far_y - y) * dy < 0:
                dx, dy = -dx, -dy
            is_open = piece.terrain == "gates" and piece.heading >= OPEN
            ends = self.at(x - dx, y - dy), self.at(far_x + dx, far_y + dy)
            self.pen.line(ends, (*LINES[piece.terrain], 90 if is_open else 255))
            if piece.terrain == "rails":
                self._arrow((x + far_x) / 2, (y + far_y) / 2, piece.heading, palette.ORANGE)

    def _thing(self, letter: str, x: float, y: float) -> None:
        symbol, half = LEGEND[letter], TILE / 2
        if symbol.kind in BLOCKS:
            corners = self.at(x - half, y + half), self.at(x + half - 0.1, y - half + 0.1)
            self.pen.rectangle(corners, BLOCKS[symbol.kind])
        elif symbol.kind in DISCS:
            color, radius = DISCS[symbol.kind]
            self.pen.circle(self.at(x, y), max(1, round(radius * self.scale)) + 1, palette.INK)
            self.pen.circle(self.at(x, y), max(1, round(radius * self.scale)), color)
        elif symbol.kind == "portals":
            radius = max(2, round(10 * self.scale))
            self.pen.circle(self.at(x, y), radius, palette.INK, COLORS[symbol.number])
            self.pen.circle(self.at(x, y), radius // 3, COLORS[symbol.number])
        elif symbol.kind == "ship":
            (left, top), facing = self.at(x, y), self.design.facing
            ways = [HEADINGS[(facing + turn) % len(HEADINGS)] for turn in (0, 3, -3)]
            dart = [(round(left + 3.4 * dx), round(top - 3.4 * dy)) for dx, dy in ways]
            self.pen.polygon([*dart[:2], (left, top), dart[2]], palette.WHITE, palette.ICE)

    def _arrow(self, x: float, y: float, heading: int, color: tuple[int, ...]) -> None:
        left, top = self.at(x, y)
        for turn in (3, -3):
            dx, dy = HEADINGS[(heading + turn) % len(HEADINGS)]
            self.pen.line([(left, top), (left + 2 * round(dx), top - 2 * round(dy))], color)


sketch_of = lru_cache(maxsize=64)(Sketch)
