"""Entering a few letters: typed, pasted, or picked from a grid with the gamepad or the mouse."""

from collections.abc import Callable
from functools import partial
from unicodedata import category

from game.interface.widgets.bars import footer, header
from game.interface.widgets.cards import side_by_side
from game.interface.widgets.menu import Grid, Item
from game.interface.widgets.page import Overlay
from game.interface.widgets.plates import fill, halo, plate
from game.interface.widgets.screen import Screen
from game.interface.widgets.text import baseline, face_to_fit, width_of, write
from game.interface.widgets.theme import BLACK, BLUE, DIM, GREY, MIDDLE, PLAIN, TEAL, WHITE, Box
from resources.font import BOLD, HEADING

KEYS = ("ABCDEFGHIJKLM'", "NOPQRSTUVWXYZ?", "0123456789-.!,", ("SPACE", "ERASE", "DONE"))
FIELD = Box(31, 124, 258, 26)
TOP_ROW = Box(31, 102, 258, 16)
NOT_LETTERS = ("key:up", "key:down", "key:left", "key:right", "key:escape")


class TextEntry(Overlay):
    """`done` gets the text, once this screen has gone back to its parent."""

    typing = True
    hue = TEAL

    def __init__(
        self,
        parent: Screen,
        heading: str,
        done: Callable[[str], object],
        value: str = "",
        most: int = 60,
        note: str = "",
        exact: bool = False,
    ) -> None:
        """`exact` text, such as a seed, is pasted whole and unchanged or not at all."""
        super().__init__(parent)
        self.heading, self.done, self.value, self.most, self.note = heading, done, value, most, note
        self.exact = exact
        keys = [
            Item(key, partial(self.pick, key), group=row)
            for row, names in enumerate(KEYS)
            for key in names
        ]
        self.menu = Grid(self.ui, lambda: keys)
        self.menu.index = len(keys) - 1 if self.ui.device == "key" else 0
        self.untouched = True
        """Until then, a first letter replaces the old text."""

    def press(self, control: str) -> None:
        if control in ("key:backspace", "key:delete"):
            self.command("erase")
        elif control == "key:enter":
            self.command("confirm")
        elif control == "pad:start":
            self.pick("DONE")
        elif control in NOT_LETTERS or not control.startswith("key"):
            super().press(control)

    def text(self, typed: str) -> None:
        before = "" if self.untouched else self.value
        if not self.exact:
            letters = "".join(filter(str.isprintable, typed[: self.most * 2]))
        elif len(typed) > 1:
            letters = typed if before else typed.strip()
        else:
            letters = typed if typed and category(typed) != "Cc" else ""
        if self.exact and len(before + letters) > self.most:
            self.ui.sound("menu_deny")
            self.ui.notice(f"That is too long: it may have {self.most:,} letters.")
        elif letters:
            self.value, self.untouched = (before + letters)[: self.most], False
            self.ui.sound("menu_move")
            if self.ui.device == "key" or len(self.value) == self.most:
                self.menu.index = len(self.menu.items) - 1

    def command(self, command: str) -> None:
        if command in ("erase", "other"):
            self.value, self.untouched = self.value[:-1], False
            self.ui.sound("menu_back")
        elif command == "confirm":
            self.pick(self.menu.item.label)
        else:
            super().command(command)
            self.menu.command(command)

    def pick(self, key: str) -> None:
        if key == "DONE":
            self.back()
            self.done(self.value.strip())
            self.ui.screen.refresh()
        elif key == "ERASE":
            self.command("erase")
        else:
            self.text(" " if key == "SPACE" else key)

    def draw(self) -> None:
        ui, menu = self.ui, self.menu
        header(ui, self.heading, self.hue)
        self._field()
        for number, row in enumerate(menu.rows):
            boxes = side_by_side(TOP_ROW.moved(y=-18 * number), len(row), gap=2)
            for index, box in zip(row, boxes, strict=True):
                chosen, label = index == menu.index, menu.items[index].label
                plate(ui, box, BLUE if chosen else GREY, "lit" if chosen else "raised")
                y, color = baseline(box, BOLD), BLACK if chosen else PLAIN
                write(ui, label, box.middle_x, y, color, "center", BOLD, outline=not chosen)
                menu.clickable(index, box.inset(-1))
        verb = "DONE" if menu.item.label == "DONE" else "PICK"
        footer(ui, self.note, {"confirm": verb, "erase": "ERASE", "back": "CANCEL"})

    def _field(self) -> None:
        ui, shown, room = self.ui, self.value[-60:].upper(), FIELD.width - 32
        face = face_to_fit(ui, shown, room, HEADING, BOLD)
        while width_of(ui, shown, face) > room:
            shown = shown[1:]
        halo(ui, FIELD, self.hue)
        plate(ui, FIELD, self.hue)
        y = baseline(FIELD, face)
        width = write(ui, shown, MIDDLE, y, DIM if self.untouched else WHITE, "center", face)
        if len(self.value) < self.most:
            fill(ui, Box(MIDDLE + width // 2 + 3, y - 1, 8, 2), BLUE.bright)
