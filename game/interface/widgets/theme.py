"""The menus' colours, and the parts of the screen that every page shares."""

from typing import NamedTuple

from components import CANVAS_HEIGHT, CANVAS_WIDTH
from resources.hues import parse_hue

GREY = parse_hue("0e0e20 1b1e38 3a4168 8890b4 c2c8e0")
BLUE = parse_hue("0c1440 182c80 2c68dc 64dcff d8fbff")
"""Yours, and so whatever is chosen."""
GOLD = parse_hue("24140c 4c2c14 b07420 ffd040 fff4c0")
"""What pays: scores, medals and achievements."""
GREEN = parse_hue("06201a 0e4430 1c8c44 8cf064 e4ffc8")
PINK = parse_hue("240618 540c34 b81c54 ff78ac ffdcec")
"""What hurts: a crash, a failure, something about to be lost."""
VIOLET = parse_hue("160c34 301868 7444d0 b890ff ecdcff")
ORANGE = parse_hue("200e10 4c2018 c05c24 ffa04c ffe0b8")
TEAL = parse_hue("061c24 0c3c48 18948c 58f0d0 d0fff4")
HUES = {
    "blue": BLUE,
    "violet": VIOLET,
    "orange": ORANGE,
    "teal": TEAL,
    "green": GREEN,
    "gold": GOLD,
    "pink": PINK,
}

BLACK = (8, 6, 18)
WHITE = (255, 248, 240)
PLAIN = GREY.pale
DIM = GREY.bright


class Box(NamedTuple):
    """By its bottom-left corner, in canvas pixels."""

    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def top(self) -> int:
        return self.y + self.height

    @property
    def middle_x(self) -> int:
        return self.x + self.width // 2

    @property
    def middle_y(self) -> int:
        return self.y + self.height // 2

    def moved(self, x: int = 0, y: int = 0) -> "Box":
        return Box(self.x + x, self.y + y, self.width, self.height)

    def inset(self, x: int, y: int | None = None) -> "Box":
        y = x if y is None else y
        return Box(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.top


SCREEN = Box(0, 0, CANVAS_WIDTH, CANVAS_HEIGHT)
MIDDLE = SCREEN.middle_x
HEADER = Box(0, 158, CANVAS_WIDTH, 22)
BODY = Box(5, 42, 310, 112)
SUBJECT = Box(5, 42, 86, 112)
"""The left of the body, where a page's large picture stands."""
CONTENT = Box(95, 42, 220, 112)
"""The rest of the body."""
FOOTER = Box(0, 0, CANVAS_WIDTH, 39)
NOTE = Box(4, 16, 312, 22)
"""Two lines in the footer: a note on what is chosen, or else the notices."""
ABOVE_SCENE = SCREEN.top - NOTE.height - 2
"""Where notices go in a scene, whose own words are at the bottom."""
ABOVE_HUD = 24
"""Where notices go in flight."""
