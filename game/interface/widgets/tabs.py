"""Tabs, at the right of a page's header."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.interface.widgets.plates import plate
from game.interface.widgets.screen import Ui
from game.interface.widgets.text import baseline, width_of, write
from game.interface.widgets.theme import BLUE, DIM, GREY, HEADER, WHITE, Box

CLOSED_WIDTH, HEIGHT = 17, 16
ARROW_WIDTH = 9


class Tab(NamedTuple):
    name: str
    icon: str


def draw_tabs(
    ui: Ui, tabs: Sequence[Tab], current: int, left: int, turn_to: Callable[[int], object]
) -> None:
    """The current tab shows its name. So do the others, if there is room right of `left`."""
    room = HEADER.right - 3 - left - 2 * ARROW_WIDTH
    widths = [min(room, width_of(ui, tab.name) + CLOSED_WIDTH + 4) for tab in tabs]
    if sum(widths) + len(tabs) > room:
        widths = [width if n == current else CLOSED_WIDTH for n, width in enumerate(widths)]
    most = 1 + (room - widths[current]) // (CLOSED_WIDTH + 1)
    first = max(0, min(current - most // 2, len(tabs) - most))
    shown = range(len(tabs))[first : first + most]
    x = HEADER.right - 3 - ARROW_WIDTH - sum(widths[number] + 1 for number in shown)
    y = HEADER.y + 3
    _arrow(ui, "◀", x - ARROW_WIDTH - 1, partial(turn_to, (current - 1) % len(tabs)))
    for number in shown:
        tab, here, box = tabs[number], number == current, Box(x, y, widths[number], HEIGHT)
        plate(ui, box, BLUE if here else GREY, "chosen" if here else "panel")
        ui.hud.sprite(tab.icon, x + 8, box.middle_y, alpha=1 if here else 0.6)
        if box.width > CLOSED_WIDTH:
            line, rest = baseline(box, ui.hud.face), box.width - CLOSED_WIDTH - 4
            write(ui, tab.name, x + CLOSED_WIDTH - 1, line, WHITE if here else DIM, room=rest)
        ui.pointer.spot(box, partial(turn_to, number), label=tab.name)
        x += box.width + 1
    _arrow(ui, "▶", x, partial(turn_to, (current + 1) % len(tabs)))


def _arrow(ui: Ui, arrow: str, x: int, click: Callable[[], object]) -> None:
    box = Box(x, HEADER.y + 3, ARROW_WIDTH, HEIGHT)
    write(ui, arrow, box.middle_x, baseline(box, ui.hud.face), BLUE.bright, "center")
    ui.pointer.spot(box, click, label=arrow)
