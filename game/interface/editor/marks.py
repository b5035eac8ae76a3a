"""What the editor draws on the map: zoomed marks, patches of colour, and a flight's trace."""

import re
from functools import lru_cache
from itertools import pairwise

import numpy as np

from components import TILE, Color
from game.editor.grid import Area, Rows
from game.interface.editor.viewport import Viewport
from game.interface.widgets import Box, outline
from game.levels.legend import LEGEND, Kind
from game.simulation.trace import Trace
from resources import palette
from resources.pictures import Picture
from systems import Canvas
from systems.frame.canvas import LINE, STREAK

Marks = tuple[list[int | Picture], bytearray]
"""As `Canvas.take` gives them."""

SMALL_PICTURE = 10
"""One that is no larger keeps its size at any zoom, where it would lose its shape."""
COLORS: dict[Kind, Color] = {
    "ship": palette.WHITE,
    "pod": palette.PODS,
    "brittle rock": (164, 130, 104),
    "mirrors": palette.SILVER,
    "currents": palette.NAVY,
    "portals": palette.VIOLET,
    "rails": palette.ORANGE,
    "gates": palette.HURTS,
    "generator": palette.PAYS,
    "door": palette.AMBER,
    "bug": palette.HURTS,
    "start": palette.YOURS,
    "crate": palette.PAYS,
}
DOTS = "ship", "pod", "portals", "generator", "bug", "start", "crate"
DOT_SIZE = 3


def put(canvas: Canvas, marks: Marks, factor: float = 1.0, x: float = 0, y: float = 0) -> None:
    """Draw marks again, scaled and then moved."""
    kinds, packed = marks
    numbers = np.frombuffer(packed, np.float32).reshape(-1, 8).copy()
    if factor != 1:
        small = [type(one) is Picture and one.longest_side <= SMALL_PICTURE for one in kinds]
        sizes = numbers[small, 2:4]
        numbers[:, :4] *= factor
        numbers[small, :4] += np.hstack([sizes / -2, sizes]) * (1 - factor)
    if x or y:
        numbers[:, :2] += x, y
        numbers[[kind in (LINE, STREAK) for kind in kinds], 2:4] += x, y
    canvas.put(kinds, numbers.tobytes())


def sketch(canvas: Canvas, rows: Rows, letters: str, view: Viewport) -> None:
    """Each of these letters in view, as a patch of its kind's colour."""
    tile = view.tile
    top, bottom = view.cell_at(0, view.box.top)[1], view.cell_at(0, view.box.y)[1]
    for row in range(max(0, top), min(len(rows), bottom + 1)) if letters else ():
        y = (len(rows) - 1 - row) * tile
        for kind, start, length in _runs(rows[row], letters):
            grown = max(0, DOT_SIZE - tile) * (kind in DOTS)
            x, width = start * tile - grown // 2, length * tile + grown
            canvas.rect(x, y - grown // 2, width, tile + grown, COLORS[kind])


@lru_cache(maxsize=512)
def _runs(row: str, letters: str) -> list[tuple[Kind, int, int]]:
    runs = re.finditer(rf"([{re.escape(letters)}])\1*", row)
    return [(LEGEND[run[1]].kind, run.start(), len(run[0])) for run in runs]


def draw_grid(canvas: Canvas, view: Viewport) -> None:
    """Faint lines between the cells, and a line round the map."""
    (left, bottom), (width, height), tile = view.origin, view.size, view.tile
    pitch = tile if tile >= 6 else tile * 8
    for x in range(
        max(0, left + view.box.x) // pitch * pitch, min(width, left + view.box.right), pitch
    ):
        canvas.rect(x, 0, 1, height, palette.ICE, 0.045)
    for y in range(
        max(0, bottom + view.box.y) // pitch * pitch, min(height, bottom + view.box.top), pitch
    ):
        canvas.rect(0, y, width, 1, palette.ICE, 0.045)
    outline(canvas, Box(-1, -1, width + 2, height + 2), palette.STEEL, 0.7)


def draw_trace(canvas: Canvas, trace: Trace, view: Viewport) -> None:
    """A dot is a turn, a ring a kill, and a cross the crash."""
    factor = view.tile / TILE
    for tracks, color, alpha in (
        (trace.shots, palette.YELLOW, 0.45),
        (trace.paths, palette.CYAN, 1.0),
    ):
        for track in tracks:
            for start, end in pairwise(place * factor for place in track):
                canvas.line(start.real, start.imag, end.real, end.imag, color, alpha)
    for place in trace.turns:
        canvas.rect(place.real * factor - 1, place.imag * factor - 1, 3, 3, palette.WHITE)
    for place in trace.kills:
        canvas.ring(place.real * factor, place.imag * factor, view.tile + 1, palette.YELLOW, 0.8)
    if trace.outcome == "crashed":
        end = trace.paths[-1][-1] * factor
        canvas.disc(end.real, end.imag, 4, palette.INK)
        for up in (3, -3):
            canvas.line(end.real - 3, end.imag - up, end.real + 3, end.imag + up, palette.HURTS)


def frame_cells(canvas: Canvas, area: Area, view: Viewport, color: Color, gap: int = 1) -> None:
    """A line round some cells, which shows on anything."""
    box = view.box_of(area).moved(*view.origin).inset(-gap)
    outline(canvas, box.inset(-1), palette.INK, 0.8)
    outline(canvas, box, color)
