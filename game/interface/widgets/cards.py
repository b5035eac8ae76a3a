"""Cards and buttons. The chosen one is lit, and a card lifts."""

from collections.abc import Sequence
from functools import partial

from game.interface.widgets.menu import Item, Menu
from game.interface.widgets.plates import halo, plate
from game.interface.widgets.screen import Ui
from game.interface.widgets.text import baseline, face_to_fit, write
from game.interface.widgets.theme import BLACK, BLUE, DIM, GREY, PLAIN, Box
from resources.font import BOLD, LARGE
from resources.hues import Hue

LIFT = 2


def side_by_side(box: Box, count: int, gap: int = 4, widest: int = 999) -> list[Box]:
    """Equal boxes, centred in one."""
    width = min(widest, (box.width + gap) // count - gap)
    left = box.middle_x - (count * (width + gap) - gap) // 2
    return [Box(left + number * (width + gap), box.y, width, box.height) for number in range(count)]


def scroll_arrows(menu: Menu, among: Sequence[int], shown: Sequence[int], box: Box) -> None:
    """An arrow beside the box, on each side that has more of these items than are shown."""
    for arrow, x, index in (("◀", box.x - 9, shown[0] - 1), ("▶", box.right, shown[-1] + 1)):
        if index in among:
            write(menu.ui, arrow, x + 4, baseline(box, LARGE), BLUE.bright, "center", LARGE)
            menu.ui.pointer.spot(
                Box(x, box.y, 9, box.height), partial(menu.select, index), label=arrow
            )


def card(ui: Ui, box: Box, hue: Hue, chosen: bool) -> Box:
    """An empty card. Returns where it stands, for what goes on it."""
    if chosen:
        box = box.moved(y=LIFT)
        halo(ui, box, hue)
    plate(ui, box, hue, "chosen" if chosen else "panel")
    return box


def button(ui: Ui, box: Box, item: Item, chosen: bool) -> None:
    """A slanted plate with an item's label, dark on light when it is chosen."""
    hue = item.hue or BLUE
    if chosen:
        halo(ui, box.inset(2, 0), hue)
    plate(ui, box, hue if chosen else GREY, "lit" if chosen else "raised", slant=True)
    room = box.width - 12
    face = face_to_fit(ui, item.label, room, BOLD, LARGE)
    color = BLACK if chosen else DIM if item.dim else PLAIN
    write(
        ui, item.label, box.middle_x, baseline(box, face), color, "center", face, room, not chosen
    )


def button_row(menu: Menu, box: Box) -> None:
    """A button that can be clicked for each of the menu's items."""
    for index, place in enumerate(side_by_side(box, len(menu.items))):
        button(menu.ui, place, menu.items[index], index == menu.index)
        menu.clickable(index, place)
