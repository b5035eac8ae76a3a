"""The hangar's row of ships. One that has a `share` is locked, and that is its progress."""

from collections.abc import Callable
from functools import partial

from game.interface.widgets import (
    Box,
    Grid,
    card,
    fill,
    meter,
    scroll_arrows,
    side_by_side,
    width_of,
    write,
)
from game.interface.widgets.silhouettes import NORTH, draw_shape
from game.interface.widgets.theme import BLUE, DIM, GOLD, GREY, PLAIN, WHITE
from resources.font import SMALL

CARDS = Box(1, 42, 278, 26)
CARDS_IN_VIEW = 10


class ShipCards(Grid):
    def neighbour(self, index: int, command: str) -> int | None:
        """Up and down belong to the ladder."""
        return super().neighbour(index, command) if command in ("left", "right") else None

    def draw(self, click: Callable[[int], object]) -> None:
        ui, every = self.ui, range(len(self.items))
        shown = self.in_view(every, CARDS_IN_VIEW - (len(every) > CARDS_IN_VIEW))
        row = CARDS.inset(9 * (len(shown) < len(every)), 0)
        scroll_arrows(self, every, shown, row)
        for index, box in zip(shown, side_by_side(row, len(shown), gap=2), strict=True):
            item, chosen = self.items[index], index == self.index
            # Pointing alone must not choose: the way to the ladder leads over other ships.
            ui.pointer.spot(box, partial(click, index), label=item.label)
            box = card(ui, box, item.hue or (BLUE if chosen else GREY), chosen)
            locked = item.share is not None
            if locked:
                fill(ui, box.inset(1), GREY.mid)
            draw_shape(ui, item.icon, box.middle_x, box.y + 16, 21, not locked, NORTH)
            if item.share is not None:
                ui.hud.sprite("icon_lock", box.x + 5, box.y + 5)
                meter(ui, Box(box.x + 10, box.y + 2, box.width - 11, 3), item.share, GOLD, 5)
            elif width_of(ui, item.value, SMALL) <= box.width + 4:
                color = WHITE if chosen else DIM if item.dim else PLAIN
                write(ui, item.value, box.middle_x, box.y + 2, color, "center", SMALL)
