"""A menu as a column of rows that scrolls: plain choices, pickers, switches, meters or a table."""

from collections.abc import Callable, Mapping, Sequence

from game.interface.widgets.bars import key_cap, key_width
from game.interface.widgets.menu import Item, Menu
from game.interface.widgets.plates import fill, halo, meter, plate
from game.interface.widgets.screen import Ui
from game.interface.widgets.text import baseline, width_of, write
from game.interface.widgets.theme import BLUE, DIM, GREEN, GREY, PLAIN, WHITE, Box
from resources.font import BOLD, LARGE, Face

PICKER_WIDTH = 76
METER_WIDTH = 50
TITLES_HEIGHT = 10
GLIDE = 0.45
"""The share of its way that the highlight covers in each frame."""


class Rows(Menu):
    def __init__(self, ui: Ui, build: Callable[[], Sequence[Item]]) -> None:
        super().__init__(ui, build)
        self.highlight: float | None = None
        """The row that the highlight has reached."""

    def draw(self, box: Box, pitch: int = 14, among: range | None = None) -> None:
        """All of the items, or those in `among`, from the top of the box."""
        self._draw(box, pitch, among or range(len(self.items)), LARGE, ())

    def draw_table(self, box: Box, title: str, columns: Mapping[str, int]) -> None:
        """`columns` says how far from the left each of the items' cells ends."""
        ui, face = self.ui, self.ui.hud.face
        y = box.top - TITLES_HEIGHT + 3
        write(ui, title, box.x + 5, y, DIM)
        for name, end in columns.items():
            write(ui, name, box.x + end, y, DIM, "right")
        rest = box._replace(height=box.height - TITLES_HEIGHT)
        fill(ui, Box(box.x + 2, rest.top, box.width - 4, 1), GREY.mid)
        pitch = face.cap_height * 3 // 2 + 3
        self._draw(rest, pitch, range(len(self.items)), face, tuple(columns.values()))

    def _draw(self, box: Box, pitch: int, among: range, face: Face, ends: Sequence[int]) -> None:
        ui, count = self.ui, box.height // pitch
        if len(self.items) == 1 and self.item.dim and not self.item.value:
            write(ui, self.item.label, box.middle_x, box.middle_y, DIM, "center", BOLD)
            return
        shown = self.in_view(among, count)
        if len(among) > count:
            box = box._replace(width=box.width - 5)
            self._scroll_bar(Box(box.right + 2, box.y + 1, 2, box.height - 2), among, count)
        top = Box(box.x, box.top - pitch, box.width, pitch - 1)
        if self.index in shown:
            lit = top.moved(y=-round(self._glide(self.index - shown[0]) * pitch))
            halo(ui, lit)
            plate(ui, lit, BLUE, "chosen")
        for row, index in enumerate(shown):
            self._row(index, top.moved(ui.slide(10, row * 0.015), -row * pitch), face, ends)

    def _glide(self, row: int) -> float:
        ui = self.ui
        if self.highlight is None or ui.options.reduced_motion or abs(row - self.highlight) > 3:
            self.highlight = row
        self.highlight += (row - self.highlight) * min(1.0, GLIDE * ui.real_dt * 60)
        return self.highlight

    def _scroll_bar(self, bar: Box, among: range, count: int) -> None:
        ui, thumb = self.ui, max(5, bar.height * count // len(among))
        above = (bar.height - thumb) * self.first // (len(among) - count)
        fill(ui, bar, GREY.mid)
        fill(ui, Box(bar.x, bar.top - above - thumb, bar.width, thumb), BLUE.bright)

        def jump() -> None:
            share = (bar.top - ui.pointer.y) / bar.height
            self.select(among[min(int(share * len(among)), len(among) - 1)])

        ui.pointer.spot(bar.inset(-2, 0), jump)

    def _row(self, index: int, box: Box, face: Face, ends: Sequence[int]) -> None:
        ui, item, chosen = self.ui, self.items[index], index == self.index
        self.clickable(index, box._replace(height=box.height + 1))
        y, left, right = baseline(box, face), box.x + 5 + 12 * item.indent, box.right - 5
        color = DIM if item.dim else WHITE if chosen else PLAIN
        if item.icon:
            ui.hud.sprite(item.icon, left + 4, box.middle_y, alpha=0.5 if item.dim else 1)
            left += 13
        if item.badge:
            ui.hud.sprite(item.badge, right - 3, box.middle_y)
            right -= 12
        for key in reversed(item.keys):
            right -= key_width(ui, key) + 3
            key_cap(ui, key, right + 3, box.middle_y - 6)
        if item.switch is not None:
            right -= self._switch(item, Box(right - 19, box.middle_y - 4, 19, 9)) + 4
        elif item.adjust:
            self._picker(index, Box(right - PICKER_WIDTH, box.y, PICKER_WIDTH, box.height))
            right -= PICKER_WIDTH + 3
        elif item.value:
            room = right - left - min(width_of(ui, item.label, face), box.width // 2) - 6
            shade = item.hue.bright if item.hue else color
            right -= (
                write(ui, item.value, right, baseline(box, ui.hud.face), shade, "right", room=room)
                + 4
            )
        for cell, end in reversed(list(zip(item.cells, ends, strict=False))):
            right = box.x + end - write(ui, cell, box.x + end, y, color, "right", face) - 4
        if chosen and face is LARGE and not ends and width_of(ui, item.label, BOLD) <= right - left:
            face = BOLD
        color = item.hue.bright if item.hue and not chosen else color
        write(ui, item.label, left, y, color, face=face, room=right - left)

    def _switch(self, item: Item, box: Box) -> int:
        """Returns its width, with the word beside it."""
        ui, hue = self.ui, item.hue or (GREEN if item.switch else GREY)
        plate(ui, box, hue, "raised")
        knob = Box(box.right - 9 if item.switch else box.x, box.y, 9, 9)
        plate(ui, knob, hue, "lit" if item.switch else "chosen")
        y = baseline(box, ui.hud.face)
        return box.width + 4 + write(ui, item.value, box.x - 4, y, hue.bright, "right")

    def _picker(self, index: int, box: Box) -> None:
        """A value or a meter, between two arrows that can be clicked."""
        ui, item = self.ui, self.items[index]
        color = BLUE.bright if index == self.index else GREY.mid
        for arrow, x, command in (("◀", box.x + 2, "left"), ("▶", box.right - 2, "right")):
            write(ui, arrow, x, baseline(box, LARGE), color, "center", LARGE)
            self.clickable(index, Box(x - 7, box.y, 14, box.height), command)
        y = baseline(box, ui.hud.face)
        if item.share is None:
            write(ui, item.value, box.middle_x, y, WHITE, "center", room=box.width - 16)
        else:
            meter(ui, Box(box.middle_x - 26, box.middle_y - 3, METER_WIDTH, 7), item.share)
            write(ui, item.value, box.x - 4, y, WHITE, "right")
