"""The cave in a corner, or the bay that the ship is in, with what is left and the ship."""

import esper
import numpy as np
from PIL import Image, ImageColor

from components import (
    CANVAS_HEIGHT,
    CANVAS_WIDTH,
    TILE,
    Beacon,
    Boss,
    Bulkhead,
    Cave,
    Crate,
    Door,
    EggPod,
    Generator,
    Ship,
)
from resources.caves.fields import Grid
from resources.caves.tiles import cells_of
from resources.palette import INK, LIME, RED, STEEL, WHITE, YELLOW
from resources.pictures import Picture
from systems.frame.frame import Frame
from systems.geometry import Vector
from systems.raid.objectives import bay_span, places_of
from systems.world import the

WIDEST, TALLEST = 72, 43
MARGIN = 4
OPACITY = 0.85
REDRAW_TIME = 0.25
"""While rock is being carved, the chart is made no more often than this."""


class Minimap(esper.Processor):
    def __init__(self) -> None:
        self.picture: Picture | None = None
        self.drawn = -1, (0.0, 0.0), 0.0
        """The cave's version, the span shown, and the time."""

    def process(self, dt: float) -> None:
        frame, cave, span = the(Frame), the(Cave), bay_span()
        version, drawn_span, then = self.drawn
        stale = version != cave.version and frame.time - then >= REDRAW_TIME
        if self.picture is None or stale or span != drawn_span:
            rock = cells_of(cave)[:, int(span[0]) // TILE : int(span[1]) // TILE]
            self.picture = _chart(rock, frame.scenery.rock.shades[0])
            self.drawn = cave.version, span, frame.time if version >= 0 else -REDRAW_TIME
        hud, (width, height) = frame.hud, self.picture.image.size
        left, bottom = CANVAS_WIDTH - MARGIN - width, CANVAS_HEIGHT - MARGIN - height
        hud.picture(self.picture, left + width / 2, bottom + height / 2, alpha=OPACITY)
        scale = width / (span[1] - span[0])

        def shown(kind: type) -> list[Vector]:
            places = (place for place in places_of(kind) if span[0] <= place[0] <= span[1])
            return [(left + (x - span[0]) * scale, bottom + y * scale) for x, y in places]

        for x, y in shown(EggPod):
            hud.rect(x, y, 1, 1, LIME)
        for x, y in shown(Crate) + shown(Beacon):
            hud.rect(x - 1, y - 1, 2, 2, YELLOW)
        for x, y in shown(Bulkhead):
            hud.rect(x - 1, y - 2, 2, 5, RED if (x, y) in shown(Door) else LIME)
        for kind, icon in ((Generator, "generator_icon"), (Boss, "boss_icon")):
            for x, y in shown(kind):
                hud.sprite(icon, x, y)
        for x, y in shown(Ship):
            if bottom <= y < bottom + height:
                hud.disc(x, y, 2, INK)
                hud.disc(x, y, 1, WHITE)


def _chart(rock: Grid, color: str) -> Picture:
    height, width = rock.shape
    scale = min(WIDEST / width, TALLEST / height, 0.7)
    cells = Image.fromarray(rock[::-1].astype(np.uint8) * 255)
    size = round(width * scale), round(height * scale)
    solid = np.array(cells.resize(size, Image.Resampling.BOX)) > 127
    pixels = np.where(solid[..., None], ImageColor.getrgb(color), INK).astype(np.uint8)
    pixels[[0, -1], :] = pixels[:, [0, -1]] = STEEL
    return Picture(Image.fromarray(pixels).convert("RGBA"))
