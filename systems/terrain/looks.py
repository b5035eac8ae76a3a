"""What the terrains' looks share."""

from collections.abc import Callable
from typing import TypeVar

import esper
import numpy as np

from components import HEADINGS, TILE, Cave, Color, Position
from components.terrain import Line, TerrainMet
from resources.caves.tiles import cells_of, pixels_of
from resources.pictures import Picture
from systems.frame.figure import Figure
from systems.frame.frame import Frame
from systems.geometry import Vector
from systems.terrain.geometry import ends
from systems.terrain.sites import STEPS

L = TypeVar("L", bound=Line)

LIGHT_MARGIN = 24
"""What is this far off the screen may still cast light on it."""


def lines_in_view(frame: Frame, kind: type[L]) -> list[tuple[int, L, Vector, Vector]]:
    """Each with its entity and its ends."""
    return [
        (entity, line, *ends(line, at))
        for entity, (at, line) in esper.get_components(Position, kind)
        if frame.shows(at.x, at.y, line.half_length + LIGHT_MARGIN)
    ]


def meetings(frame: Frame, terrain: str) -> list[TerrainMet]:
    """Those since the last frame. Each piece counts once, however many shots met it."""
    met = {event.piece: event for event in frame.happened(TerrainMet) if event.terrain == terrain}
    return list(met.values())


def block_figure(
    name: str, cave: Cave, cells: tuple[int, ...], paint: Callable[[bytes, int, int], Picture]
) -> Figure:
    """It covers the very pixels of these cells that are rock. `paint` gets them as a mask."""
    own = np.zeros_like(cells_of(cave))
    own.flat[list(cells)] = True
    rows, columns = np.nonzero(own)
    left, bottom, right, top = columns.min(), rows.min(), columns.max() + 1, rows.max() + 1
    shape = own[bottom:top, left:right].repeat(TILE, 0).repeat(TILE, 1)
    shape &= pixels_of(cave)[bottom * TILE : top * TILE, left * TILE : right * TILE]
    picture = paint(shape.tobytes(), shape.shape[1], cells[0])
    return Figure(
        name, picture, (left + right) * TILE / 2, (bottom + top) * TILE / 2, (255, 255, 255)
    )


def between(first: Vector, last: Vector, share: float) -> Vector:
    return first[0] + (last[0] - first[0]) * share, first[1] + (last[1] - first[1]) * share


def stripe(
    frame: Frame,
    first: Vector,
    last: Vector,
    heading: int,
    offset: int,
    color: Color,
    alpha: float = 1.0,
) -> None:
    """A line along a heading, some pixels to one side. Neighbouring offsets leave no gaps."""
    across, up = STEPS[heading]
    x, y = (0, offset) if across else (offset, 0)
    # Both ends are rounded alike, or a diagonal would have a kink in it.
    left, bottom = first[0] // 1 + x, first[1] // 1 + y
    count = round(max(abs(last[0] - first[0]), abs(last[1] - first[1])))
    frame.world.line(left, bottom, left + across * count, bottom + up * count, color, alpha)


def chevron(
    frame: Frame, x: float, y: float, heading: int, size: int, color: Color, alpha: float = 1.0
) -> None:
    """An arrowhead with its point at a place."""
    for side in (3, -3):
        across, up = STEPS[(heading + side) % len(HEADINGS)]
        arm = size + heading % 2
        frame.world.line(x, y, x + across * arm, y + up * arm, color, alpha)
