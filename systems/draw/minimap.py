"""The whole cave in a corner, with the pods that are left and the ship."""

import esper
import numpy as np
from PIL import Image, ImageColor

from components import CANVAS_HEIGHT, CANVAS_WIDTH, TILE, Cave, EggPod, Position
from resources.caves.tiles import cells_of
from resources.palette import INK, LIME, STEEL, WHITE
from resources.pictures import Picture
from systems.draw.frame import Frame
from systems.world import ship_position, the

WIDEST, TALLEST = 72, 43
MARGIN = 4
OPACITY = 0.85


class Minimap(esper.Processor):
    def __init__(self) -> None:
        self.picture: Picture | None = None
        self.version = -1

    def process(self, dt: float) -> None:
        frame, cave = the(Frame), the(Cave)
        if self.picture is None or self.version != cave.version:
            self.picture = _chart(cave, frame.scenery.rock.shades[0])
            self.version = cave.version
        hud, (width, height) = frame.hud, self.picture.image.size
        left, bottom = CANVAS_WIDTH - MARGIN - width, CANVAS_HEIGHT - MARGIN - height
        hud.picture(self.picture, left + width / 2, bottom + height / 2, alpha=OPACITY)

        scale = width / (cave.width * TILE)
        for _, (_, pod) in esper.get_components(EggPod, Position):
            hud.rect(left + pod.x * scale, bottom + pod.y * scale, 1, 1, LIME)
        ship = ship_position()
        x, y = left + ship.x * scale, bottom + ship.y * scale
        if left <= x < left + width and bottom <= y < bottom + height:
            hud.disc(x, y, 2, INK)
            hud.disc(x, y, 1, WHITE)


def _chart(cave: Cave, rock: str) -> Picture:
    scale = min(WIDEST / cave.width, TALLEST / cave.height)
    cells = Image.fromarray(cells_of(cave)[::-1].astype(np.uint8) * 255)
    size = round(cave.width * scale), round(cave.height * scale)
    solid = np.array(cells.resize(size, Image.Resampling.BOX)) > 127
    pixels = np.where(solid[..., None], ImageColor.getrgb(rock), INK).astype(np.uint8)
    pixels[[0, -1], :] = pixels[:, [0, -1]] = STEEL
    return Picture(Image.fromarray(pixels).convert("RGBA"))
