"""Where each chamber lies on the screen, and the hive's picture with its tunnels cut."""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from PIL import Image

from components import Sector
from components.hive import Rows
from game.interface.widgets import Box
from resources.pictures import Picture, built_in
from systems.frame.easing import smoothstep

PICTURE = Box(0, 50, 320, 116)
LEFT, WIDTH = 8, 300
SMALL, CHAMBER, BOSS, QUEEN = 6, 8, 14, 24
"""The radius of each. Only the chambers of one deck, the one in focus, are full size."""
ROW_WIDTHS = {SMALL: 16, CHAMBER: 30, BOSS: 32, QUEEN: 50}
LANE_PITCHES = {SMALL: 20, CHAMBER: 25}
LAYERS = 3
"""The picture has so many frames for each deck in focus: rock, far wall and lit edge."""
TUNNEL = 2.6
"""Half its width."""


class Node(NamedTuple):
    x: int
    y: int
    radius: int
    exits: tuple[int, ...]

    @property
    def at(self) -> complex:
        return complex(self.x, self.y)

    @property
    def box(self) -> Box:
        return Box(self.x, self.y, 1, 1).inset(-self.radius - 1)


Nodes = tuple[tuple[Node, ...], ...]


def nodes_of(rows: Rows, focus: int) -> Nodes:
    """The ship flies to the right, so the leftmost lane is at the top."""
    radii = [_radius(row[0].sector, focus) for row in rows]
    edges = [0, *accumulate(ROW_WIDTHS[radius] for radius in radii)]
    return tuple(
        tuple(
            Node(
                LEFT + WIDTH * (edges[number] + edges[number + 1]) // (2 * edges[-1]),
                PICTURE.middle_y
                + (len(row) - 1 - 2 * chamber.lane) * LANE_PITCHES.get(radii[number], 0) // 2,
                radii[number],
                chamber.exits,
            )
            for chamber in row
        )
        for number, row in enumerate(rows)
    )


def _radius(sector: Sector, focus: int) -> int:
    if sector.boss:
        return QUEEN if sector.boss == "queen" else BOSS
    return CHAMBER if sector.deck == focus else SMALL


def along(start: Node, end: Node, share: float) -> complex:
    """A place in the tunnel from one chamber to the next, from 0 to 1."""
    bend = (share + smoothstep(share)) / 2
    return complex(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * bend)


@lru_cache(maxsize=4)
def carved(nodes: Nodes, focus: int) -> Picture:
    layers = built_in("map_hive")[focus * LAYERS :][:LAYERS]
    rock, wall, edge = (np.asarray(frame.image).view(np.uint32)[..., 0] for frame in layers)
    holes = [(complex(x, PICTURE.middle_y), 4.0) for x in range(0, LEFT + 8, 2)]
    for row, then in zip(nodes, (*nodes[1:], ()), strict=True):
        for node in row:
            holes.append((node.at, node.radius + 1.5))
            tunnels = (along(node, then[lane], n / 12) for lane in node.exits for n in range(3, 11))
            holes += [(place, TUNNEL) for place in tunnels]
    y, x = np.mgrid[PICTURE.top - 1 : PICTURE.y - 1 : -1, : PICTURE.width]
    away, points = np.full(x.shape, 9.0), x + 1j * y
    for place, radius in holes:
        left, top = int(place.real - radius) - 3, PICTURE.top - int(place.imag + radius) - 5
        side = int(2 * radius) + 10
        near = np.s_[max(0, top) : top + side, max(0, left) : left + side]
        np.minimum(away[near], abs(points[near] - place) - radius, out=away[near])
    away += 0.4 * np.sin(x * 0.9 + y * 0.4) * np.sin(y[:, :1] * 0.8)
    pixels = np.where(away < 0, wall, np.where(away < 1.1, edge, rock))
    return Picture(Image.fromarray(pixels[..., None].view(np.uint8)))
