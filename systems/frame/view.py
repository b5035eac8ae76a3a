"""Which part of the cave is on the screen, and where things are between two ticks."""

from dataclasses import dataclass
from typing import TypeVar

import esper

from components import CANVAS_HEIGHT, CANVAS_WIDTH, Position

C = TypeVar("C")


@dataclass(eq=False)
class View:
    left: float = 0.0
    bottom: float = 0.0
    """The screen's corner, in the cave."""
    width: float = CANVAS_WIDTH
    height: float = CANVAS_HEIGHT
    """How much of the cave is on the screen. The editor zooms out."""
    blend: float = 1.0
    """How far this frame is from the last tick's start to its end."""

    def place(self, position: Position) -> tuple[float, float]:
        """Where to draw a thing: between ticks, so that it moves smoothly at any refresh rate."""
        x, y, blend = position.last_x, position.last_y, self.blend
        return x + (position.x - x) * blend, y + (position.y - y) * blend

    def shows(self, x: float, y: float, margin: float = 0.0) -> bool:
        """Whether a place in the cave is on the screen, or within `margin` of it."""
        return (
            -margin <= x - self.left <= self.width + margin
            and -margin <= y - self.bottom <= self.height + margin
        )

    def in_view(self, kind: type[C], margin: float = 0.0) -> list[tuple[int, tuple[Position, C]]]:
        """The rows of `esper.get_components(Position, kind)` that it `shows`."""
        left, right = self.left - margin, self.left + self.width + margin
        bottom, top = self.bottom - margin, self.bottom + self.height + margin
        rows = esper.get_components(Position, kind)
        return [
            row for row in rows if left <= (at := row[1][0]).x <= right and bottom <= at.y <= top
        ]
