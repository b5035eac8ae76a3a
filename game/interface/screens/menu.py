"""A column of choices that scrolls, for the keyboard, the gamepad and the mouse."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from components import Color
from game.interface.screens.widgets import fitted, line_height, width_of
from resources.palette import CYAN, NAVY, SILVER, SLATE, STEEL, WHITE, YELLOW
from systems import Canvas

if TYPE_CHECKING:
    from game.interface.shell import Shell

STEPS = {"up": -1, "down": 1, "left": -1, "right": 1}
DIAL = 62
"""The width of a value between its two arrows."""
PIPS = 10
EAST, WEST = 0, 1


@dataclass
class Item:
    label: str
    choose: Callable[[], object] | None = None
    note: str = ""
    value: str = ""
    adjust: Callable[[int], object] | None = None
    """Given -1 or 1 by left and right; by confirm too, if there is nothing to choose."""
    other: tuple[str, Callable[[], object]] | None = None
    """A second thing that can be done with it, and its name."""
    share: float | None = None
    """From 0 to 1, shown as a bar."""
    cells: tuple[tuple[str, int], ...] = ()
    """Columns: words, and how far from the left they end."""
    icon: str | None = None
    color: Color = SILVER
    heading: bool = False


class Menu:
    """`build` is asked for the items again after each change, so that they never go stale."""

    def __init__(self, shell: "Shell", build: Callable[[], Sequence[Item]]) -> None:
        self.shell, self.build = shell, build
        self.index = self.first = 0
        self.refresh()

    @property
    def item(self) -> Item:
        return self.items[self.index]

    def refresh(self) -> None:
        self.items = self.build() or [Item("NOTHING HERE YET")]
        self.index = min(self.index, len(self.items) - 1)
        while self.item.heading and self.index < len(self.items) - 1:
            self.index += 1

    def command(self, command: str) -> None:
        item, screen = self.item, self.shell.screen
        if command in ("up", "down"):
            self._move(STEPS[command])
            return
        if command == "confirm" and item.choose:
            self.shell.sound("menu_confirm")
            item.choose()
        elif command in ("confirm", "left", "right") and item.adjust:
            self.shell.sound("menu_change", 1 if item.share is None else 0.75 + item.share / 2)
            item.adjust(STEPS.get(command, 1))
        elif command == "other" and item.other:
            self.shell.sound("menu_confirm")
            item.other[1]()
        else:
            return
        if self.shell.screen is screen:
            self.refresh()

    def prompts(self, verb: str = "CHOOSE") -> dict[str, str]:
        item = self.item
        does = {"confirm": verb if item.choose else "CHANGE"} if item.choose or item.adjust else {}
        return does | ({"other": item.other[0]} if item.other else {})

    def draw(self, hud: Canvas, x: int, top: int, width: int, height: int) -> None:
        """Fill a box, given by its top-left corner."""
        pitch = line_height(hud) + 1 + hud.large
        rows = height // pitch
        # A row beyond the chosen one stays in view, but the list never moves under the mouse.
        margin = 0 if self.shell.device == "mouse" else 1
        self.first = min(max(self.first, self.index + margin + 1 - rows), self.index - margin)
        self.first = max(0, min(self.first, len(self.items) - rows))
        if len(self.items) > rows:
            width -= 4
            self._scroll_bar(hud, x + width + 1, top, rows * pitch, rows)
        for row, item in enumerate(self.items[self.first : self.first + rows]):
            y = top - (row + 1) * pitch
            if item.heading:
                left = x + 7 + hud.text(item.label, x + 3, y + 2, CYAN)
                hud.rect(left, y + 4, x + width - left - 3, 1, SLATE, not item.cells)
                for words, end in item.cells:
                    hud.text(words, x + end, y + 2, CYAN, "right")
            else:
                self._row(hud, self.first + row, x, y, width, pitch)

    def _move(self, step: int) -> None:
        self.shell.sound("menu_move")
        for _ in self.items:
            self.index = (self.index + step) % len(self.items)
            if not self.item.heading:
                break

    def _point(self, index: int, command: str = "") -> None:
        self.shell.device = "mouse"
        if index != self.index and index < len(self.items):
            self.index = index
            self.shell.sound("menu_move")
        self.command(command)

    def _scroll_bar(self, hud: Canvas, x: int, top: int, height: int, rows: int) -> None:
        thumb = max(4, height * rows // len(self.items))
        above = (height - thumb) * self.first // (len(self.items) - rows)
        hud.rect(x, top - height, 2, height, SLATE)
        hud.rect(x, top - above - thumb, 2, thumb, SILVER)

        def jump() -> None:
            share = (top - self.shell.pointer.y) / height
            self.index = min(int(share * len(self.items)), len(self.items) - 1)
            self._move(self.item.heading)

        self.shell.pointer.spot(x - 1, top - height, 6, height, jump)

    def _row(self, hud: Canvas, index: int, x: int, y: int, width: int, height: int) -> None:
        item, chosen, spot = self.items[index], index == self.index, self.shell.pointer.spot
        point = partial(self._point, index)
        spot(x, y, width, height, partial(point, "confirm"), point)
        middle, line = y + height // 2 - 1, y + 2
        if chosen:
            hud.rect(x, y, width, height - 1, NAVY, 0.75)
            hud.sprite("caret", x + 4, middle, EAST, tint=YELLOW)
        color = YELLOW if chosen else item.color
        left, right = x + 10, x + width - 4
        if item.icon:
            hud.sprite(item.icon, left + 3, middle)
            left += 11
        for words, end in item.cells:
            hud.text(words, x + end, line, color, "right")
        if item.adjust:
            for way, arrow, command in ((WEST, right - DIAL, "left"), (EAST, right - 1, "right")):
                hud.sprite("caret", arrow, middle, way, tint=YELLOW if chosen else STEEL)
                spot(arrow - 8, y, 16, height, partial(point, command), point)
            hud.text(fitted(hud, item.value, DIAL - 10), right - DIAL // 2, line, WHITE, "center")
            right -= DIAL + 6
        elif item.value:
            value = fitted(hud, item.value, right - left - min(width_of(hud, item.label), 90) - 8)
            right -= hud.text(value, right, line, WHITE if chosen else item.color, "right") + 4
        if item.share is not None:
            right -= PIPS * 4
            for pip in range(PIPS):
                lit = pip < round(item.share * PIPS)
                hud.rect(
                    right + pip * 4, middle - 2 * lit, 3, 5 if lit else 1, CYAN if lit else STEEL
                )
        hud.text(fitted(hud, item.label, right - left), left, line, color)
