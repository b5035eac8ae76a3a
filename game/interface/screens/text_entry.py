"""Entering a few letters: typed, pasted, or picked from a grid with the gamepad or the mouse."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.interface.screens.menu import STEPS
from game.interface.screens.page import LEFT, TOP, WIDTH, Overlay
from game.interface.screens.screen import Screen
from game.interface.screens.widgets import MIDDLE, footer, width_of
from resources.palette import CYAN, INK, NAVY, SILVER, SLATE, WHITE, YELLOW
from systems import Canvas

if TYPE_CHECKING:
    from game.interface.shell import Shell

GRID = (
    *map(tuple, ("ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "0123456789-.!")),
    ("SPACE", "ERASE", "DONE"),
)
GRID_WIDTH, KEY_HEIGHT = 234, 17
NOT_LETTERS = ("key:up", "key:down", "key:left", "key:right", "key:escape")


class TextEntry(Overlay):
    """`done` gets the text, once this screen has gone back to its parent."""

    typing = True

    def __init__(
        self,
        shell: "Shell",
        parent: Screen,
        heading: str,
        done: Callable[[str], object],
        value: str = "",
        most: int = 60,
        note: str = "",
    ) -> None:
        super().__init__(shell, parent)
        self.heading, self.done, self.value, self.most, self.note = heading, done, value, most, note
        self.row, self.column = (3, 2) if shell.device == "key" else (0, 0)
        self.untouched = True
        """Until then, a first letter replaces the old text."""

    def press(self, control: str) -> None:
        if control in ("key:backspace", "key:delete"):
            self.command("erase")
        elif control == "key:enter":
            self.command("confirm")
        elif control == "pad:start":
            self.pick(3, 2)
        elif control in NOT_LETTERS or not control.startswith("key"):
            super().press(control)

    def text(self, typed: str) -> None:
        if letters := "".join(filter(str.isprintable, typed[: self.most * 2])):
            self.value = (("" if self.untouched else self.value) + letters)[: self.most]
            self.untouched = False
            self.shell.sound("menu_move")
            if self.shell.device == "key" or len(self.value) == self.most:
                self.row, self.column = 3, 2

    def command(self, command: str) -> None:
        super().command(command)
        if command == "confirm":
            self.pick(self.row, self.column)
        elif command in ("erase", "other"):
            self.value, self.untouched = self.value[:-1], False
            self.shell.sound("menu_back")
        elif command in ("left", "right"):
            self.point(self.row, (self.column + STEPS[command]) % len(GRID[self.row]))
        elif command in ("up", "down"):
            row = (self.row + STEPS[command]) % len(GRID)
            self.point(row, int((self.column + 0.5) * len(GRID[row]) / len(GRID[self.row])))

    def point(self, row: int, column: int) -> None:
        if (row, column) != (self.row, self.column):
            self.row, self.column = row, column
            self.shell.sound("menu_move")

    def pick(self, row: int, column: int) -> None:
        key = GRID[row][column]
        if key == "DONE":
            self.back()
            self.done(self.value.strip())
            self.shell.screen.refresh()
        elif key == "ERASE":
            self.command("erase")
        else:
            self.text(" " if key == "SPACE" else key)

    def draw(self, hud: Canvas) -> None:
        super().draw(hud)
        self._field(hud)
        for row, keys in enumerate(GRID):
            width, y = GRID_WIDTH // len(keys), TOP - 56 - row * KEY_HEIGHT
            for column, key in enumerate(keys):
                x = MIDDLE - GRID_WIDTH // 2 + column * width
                chosen = (row, column) == (self.row, self.column)
                hud.rect(x, y - 1, width, KEY_HEIGHT, YELLOW, chosen)
                hud.rect(x + 1, y, width - 2, KEY_HEIGHT - 2, NAVY if chosen else SLATE)
                hud.text(
                    key, x + width // 2, y + 5 - hud.large, YELLOW if chosen else SILVER, "center"
                )
                click, hover = partial(self.pick, row, column), partial(self.point, row, column)
                self.shell.pointer.spot(x, y - 1, width, KEY_HEIGHT, click, hover)
        footer(hud, self.note)
        verb = "DONE" if GRID[self.row][self.column] == "DONE" else "PICK"
        self.prompt(hud, {"confirm": verb, "erase": "ERASE", "back": "CANCEL"})

    def _field(self, hud: Canvas) -> None:
        shown = self.value.upper()[-40:]
        while width_of(hud, shown) * 2 > WIDTH - 40:
            shown = shown[1:]
        hud.rect(LEFT + 12, TOP - 31, WIDTH - 24, 23, INK)
        hud.rect(LEFT + 12, TOP - 31, WIDTH - 24, 1, CYAN)
        width = hud.text(shown, MIDDLE, TOP - 26, SILVER if self.untouched else WHITE, "center", 2)
        if len(self.value) < self.most:
            hud.rect(MIDDLE + width // 2 + 3, TOP - 27, 8, 2, YELLOW)
