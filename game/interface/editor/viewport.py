"""Which part of the map is in view, and how large. Places in it are pixels at that zoom, +y up."""

from components import TILE
from game.editor.grid import Area, Rows
from game.interface.widgets import Box
from game.levels.limits import Cell

MAP = Box(24, 15, 255, 139)
"""The part of the screen that shows the map."""
ZOOMS = (1, 2, 3, 4, 6, TILE)
"""Pixels to a cell."""
OVERSCROLL = 8
"""How far past the map's edge the view can go."""
CURSOR_MARGIN = 14


class Viewport:
    def __init__(self, rows: Rows, box: Box = MAP) -> None:
        self.box = box
        self.columns, self.rows = len(rows[0]), len(rows)
        self.tile = TILE
        self.x = self.y = 0.0
        """The place at the middle of the box."""
        self.show_whole()

    @property
    def size(self) -> tuple[int, int]:
        return self.columns * self.tile, self.rows * self.tile

    @property
    def origin(self) -> tuple[int, int]:
        """The place at the screen's bottom left corner."""
        return round(self.x) - self.box.middle_x, round(self.y) - self.box.middle_y

    def take_size(self, rows: Rows) -> bool:
        """True if the map's size has changed. All of it is then in view."""
        changed = (self.columns, self.rows) != (len(rows[0]), len(rows))
        if changed:
            self.columns, self.rows = len(rows[0]), len(rows)
            self.show_whole()
        return changed

    def show_whole(self) -> None:
        most = min(self.box.width / self.columns, self.box.height / self.rows)
        self.tile = max(tile for tile in ZOOMS if tile <= max(1, most))
        self.scroll(0, 0)

    def cell_at(self, x: float, y: float) -> Cell:
        """At a place on the screen. It may be outside the map."""
        left, bottom = self.origin
        return int((x + left) // self.tile), self.rows - 1 - int((y + bottom) // self.tile)

    def box_of(self, area: Area) -> Box:
        """On the screen."""
        (left, bottom), tile = self.origin, self.tile
        y = (self.rows - area.row - area.height) * tile - bottom
        return Box(area.column * tile - left, y, area.width * tile, area.height * tile)

    def middle_of(self, cell: Cell) -> tuple[int, int]:
        box = self.box_of(Area(*cell))
        return box.middle_x, box.middle_y

    def scroll(self, across: float, up: float) -> None:
        width, height = self.size
        self.x = _kept_in(self.x + across, width, self.box.width)
        self.y = _kept_in(self.y + up, height, self.box.height)

    def reveal(self, x: float, y: float, margin: int, share: float = 1.0) -> None:
        """Scroll some of the way that would bring a place on the screen within the margins."""
        inner = self.box.inset(margin)
        across, up = x - min(max(x, inner.x), inner.right), y - min(max(y, inner.y), inner.top)
        self.scroll(across * share, up * share)

    def follow(self, cell: Cell, share: float = 1.0) -> None:
        self.reveal(*self.middle_of(cell), CURSOR_MARGIN, share)

    def zoom(self, tile: int, x: float, y: float) -> None:
        """What is at this place on the screen stays there."""
        x, y = x - self.box.middle_x, y - self.box.middle_y
        factor, self.tile = tile / self.tile, tile
        self.x, self.y = (self.x + x) * factor - x, (self.y + y) * factor - y
        self.scroll(0, 0)


def _kept_in(middle: float, length: int, room: int) -> float:
    if length <= room:
        return length / 2
    return min(max(middle, room / 2 - OVERSCROLL), length - room / 2 + OVERSCROLL)
