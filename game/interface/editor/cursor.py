"""Moves the cursor and the view, by keys, a pad or the mouse."""

from game.editor.tools import Tools
from game.interface.editor.controls import MOVES
from game.interface.editor.viewport import MAP, ZOOMS, Viewport
from game.interface.widgets import Box, Ui

REPEAT_DELAY = 0.25
SLOWEST, FASTEST, SPEEDING_TIME = 12.0, 45.0, 1.2
"""Cells a second while a direction is held, and the seconds from the one to the other."""
STRIDE = 5
"""The cells of a step with Shift."""
EASING = 14.0
EDGE_SPEED = 9.0
"""How fast a drag past the map's edge scrolls it: pixels a second, for each pixel past."""
BAR = 4


class Cursor:
    def __init__(self, ui: Ui, tools: Tools, view: Viewport) -> None:
        self.ui, self.tools, self.view = ui, tools, view
        self.directions: dict[str, str] = {}
        """The direction of each control that is down."""
        self.held_for = self.steps_due = 0.0
        self.shift = False
        self.pointed = ui.pointer.place
        self.dragging: tuple[float, float] | None = None
        """While the mouse drags the view: how far that scrolls for each pixel, across and up."""

    def let_go(self) -> None:
        self.directions.clear()
        self.shift, self.dragging = False, None

    def push(self, control: str, direction: str) -> None:
        if not self.directions:
            self.held_for = self.steps_due = 0.0
        self.directions[control] = direction
        self._step({direction})

    def scroll_bars(self) -> list[tuple[Box, Box]]:
        """The track and the thumb of each that is needed."""
        (width, height), (left, bottom), bars = self.view.size, self.view.origin, []
        if width > MAP.width:
            track = Box(MAP.x, MAP.y, MAP.width - BAR, BAR)
            x, length = _thumb(left + MAP.x, MAP.width, width, track.width)
            bars.append((track, track._replace(x=track.x + x, width=length)))
        if height > MAP.height:
            track = Box(MAP.right - BAR, MAP.y + BAR, BAR, MAP.height - BAR)
            y, length = _thumb(bottom + MAP.y, MAP.height, height, track.height)
            bars.append((track, track._replace(y=track.y + y, height=length)))
        return bars

    def grab_bar(self) -> bool:
        """False if the mouse is on neither. A click beside the thumb brings it there."""
        x, y = self.ui.pointer.place
        for track, thumb in self.scroll_bars():
            if track.holds(x, y):
                (width, height), level = self.view.size, track.height == BAR
                across, up = self.dragging = (
                    (width / track.width, 0.0) if level else (0.0, height / track.height)
                )
                if not thumb.holds(x, y):
                    self.view.scroll((x - thumb.middle_x) * across, (y - thumb.middle_y) * up)
                return True
        return False

    def zoom(self, steps: int, wrap: bool = False) -> None:
        """About the mouse, or else about the cursor."""
        view, place = self.view, self.ui.pointer.place
        number = ZOOMS.index(view.tile) + steps
        number = number % len(ZOOMS) if wrap else min(max(number, 0), len(ZOOMS) - 1)
        if self.ui.device != "mouse":
            place = view.middle_of(self.tools.cursor)
        elif not MAP.holds(*place):
            place = MAP.middle_x, MAP.middle_y
        view.zoom(ZOOMS[number], *place)

    def follow_mouse(self) -> None:
        ui, (x, y), (last_x, last_y) = self.ui, self.ui.pointer.place, self.pointed
        if (x, y) != self.pointed:
            self.pointed, ui.device = (x, y), "mouse"
        if self.dragging:
            self.view.scroll((x - last_x) * self.dragging[0], (y - last_y) * self.dragging[1])
        elif ui.device == "mouse" and (MAP.holds(x, y) or self.tools.stroke):
            inside = min(max(x, MAP.x), MAP.right - 1), min(max(y, MAP.y), MAP.top - 1)
            self.tools.move_to(self.view.cell_at(*inside))

    def update(self, dt: float, drawing: bool) -> None:
        ui = self.ui
        self.follow_mouse()
        if ui.device == "mouse":
            if drawing:
                self.view.reveal(*ui.pointer.place, 0, EDGE_SPEED * dt)
            return
        self.held_for += dt
        if self.directions and self.held_for > REPEAT_DELAY and ui.options.key_repeat:
            share = min(1.0, (self.held_for - REPEAT_DELAY) / SPEEDING_TIME)
            self.steps_due += (SLOWEST + (FASTEST - SLOWEST) * share) * dt
            while self.steps_due >= 1:
                self.steps_due -= 1
                self._step(set(self.directions.values()))
        easing = 1.0 if ui.options.reduced_motion else min(1.0, EASING * dt)
        self.view.follow(self.tools.cursor, easing)

    def _step(self, directions: set[str]) -> None:
        column, row = self.tools.cursor
        for across, down in (MOVES[direction] for direction in directions):
            cells = STRIDE if self.shift else 1
            column, row = column + across * cells, row + down * cells
        self.tools.move_to((column, row))


def _thumb(start: int, shown: int, whole: int, track: int) -> tuple[int, int]:
    length = track * shown // whole
    return min(max(0, track * start // whole), track - length), length
