"""The cave in a corner, or the bay that the ship is in, with what is left and the ships."""

import esper
import numpy as np
from PIL import Image, ImageColor

from components import (
    CANVAS_HEIGHT,
    CANVAS_WIDTH,
    TILE,
    Beacon,
    Boss,
    BossFight,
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
from resources.palette import INK, PAYS, PODS, RUST, SLATE, WHITE, YOURS
from resources.pictures import Picture
from systems.frame.frame import Frame
from systems.geometry import Vector
from systems.hud.panel import MARGIN, Panel
from systems.raid.objectives import bay_span, places_of
from systems.world import the

WIDEST, TALLEST = 60, 40
ICONS = {Generator: "generator_icon", Boss: "boss_icon", BossFight: "boss_icon"}
OPACITY = 0.9
ROCK_SHADE = 0.55
REDRAW_TIME = 0.25
"""While rock is being carved, the map is redrawn no more often than this."""


class Minimap(esper.Processor):
    def __init__(self) -> None:
        self.panel = Panel()
        self.picture: Picture | None = None
        self.drawn = -1, (0.0, 0.0), 0.0
        """The cave's version, the span shown, and the time."""

    def process(self, dt: float) -> None:
        frame, cave, span = the(Frame), the(Cave), bay_span()
        version, drawn_span, then = self.drawn
        stale = version != cave.version and frame.time - then >= REDRAW_TIME
        if self.picture is None or stale or span != drawn_span:
            rock = cells_of(cave)[:, int(span[0]) // TILE : int(span[1]) // TILE]
            self.picture = _map_of(rock, frame.scenery.rock.edge)
            self.drawn = cave.version, span, frame.time if version >= 0 else -REDRAW_TIME
        hud, (width, height) = frame.hud, self.picture.image.size
        left, bottom = CANVAS_WIDTH - MARGIN + 1 - width, CANVAS_HEIGHT - MARGIN + 1 - height
        alpha = self.panel.update(frame, dt, left, bottom, width, height)
        hud.picture(self.picture, left + width / 2, bottom + height / 2, alpha=OPACITY * alpha)
        scale = width / (span[1] - span[0])

        def shown(kind: type) -> list[Vector]:
            places = (place for place in places_of(kind) if span[0] <= place[0] <= span[1])
            return [(left + (x - span[0]) * scale, bottom + y * scale) for x, y in places]

        for x, y in shown(EggPod):
            hud.rect(x, y, 1, 1, PODS, alpha)
        for x, y in shown(Crate) + shown(Beacon):
            hud.rect(x - 1, y - 1, 2, 2, PAYS, alpha)
        for x, y in shown(Bulkhead):
            hud.rect(x - 1, y - 2, 2, 5, RUST if (x, y) in shown(Door) else YOURS, alpha)
        for kind, icon in ICONS.items():
            for x, y in shown(kind):
                hud.sprite(icon, x, y, alpha=alpha)
        for x, y in shown(Ship):
            if bottom <= y < bottom + height:
                hud.disc(x, y, 2, INK, alpha)
                hud.disc(x, y, 1, WHITE, alpha)


def _map_of(rock: Grid, color: str) -> Picture:
    height, width = rock.shape
    scale = min(WIDEST / width, TALLEST / height, 0.7)
    cells = Image.fromarray(rock[::-1].astype(np.uint8) * 255)
    size = round(width * scale), round(height * scale)
    solid = np.array(cells.resize(size, Image.Resampling.BOX)) > 127
    shade = np.multiply(ImageColor.getrgb(color), ROCK_SHADE)
    pixels = np.where(solid[..., None], shade, INK).astype(np.uint8)
    pixels[[0, -1], :] = pixels[:, [0, -1]] = SLATE
    return Picture(Image.fromarray(pixels).convert("RGBA"))
