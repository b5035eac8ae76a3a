"""Practice: every place and boss, deck by deck. One that has been reached can be flown alone."""

from functools import partial

from msgspec.structs import replace

from components import Catalogue, Sector
from game.interface.navigation import Navigator
from game.interface.symbols import stage_icon
from game.interface.widgets import (
    Box,
    Grid,
    Item,
    MenuOverlay,
    Screen,
    caption,
    card,
    fill,
    footer,
    header,
    header_note,
    scroll_arrows,
    side_by_side,
    write,
)
from game.interface.widgets.silhouettes import draw_shape
from game.interface.widgets.theme import BLUE, GREY, PINK
from game.modes import RAID
from game.progress.player import Player
from game.start import ShipStart, Start
from resources.font import BOLD

TOP_ROW, PITCH = Box(50, 119, 262, 33), 37
IN_VIEW = 8


class PracticePage(MenuOverlay):
    heading = "PRACTISE"

    def __init__(
        self, parent: Screen, go: Navigator, player: Player, catalogue: Catalogue, start: Start
    ) -> None:
        """`start` has the ship and the rung."""
        super().__init__(parent)
        self.go, self.catalogue, self.start = go, catalogue, start
        reached = player.raids.reached()
        in_order = sorted(
            catalogue.sectors.values(),
            key=lambda one: (one.deck, bool(one.boss), one.name != RAID.latest.first_stage),
        )
        items = [self._item(sector, reached.get(sector.name)) for sector in in_order]
        self.menu: Grid = Grid(self.ui, lambda: items)

    def draw(self) -> None:
        ui, menu = self.ui, self.menu
        room = 300 - header(ui, self.heading, self.hue)
        header_note(ui, menu.item.label, room)
        for deck, row in enumerate(menu.rows[:3]):
            line = TOP_ROW.moved(y=-PITCH * deck)
            write(ui, f"DECK {deck + 1}", 6, line.middle_y - 3, BLUE.bright, face=BOLD)
            shown = menu.in_view(row, IN_VIEW) if menu.index in row else row[:IN_VIEW]
            scroll_arrows(menu, row, shown, line)
            for index, box in zip(shown, side_by_side(line, IN_VIEW, gap=2), strict=False):
                item = menu.items[index]
                menu.clickable(index, box)
                box = card(ui, box, item.hue or GREY, index == menu.index)
                draw_shape(ui, item.icon, box.middle_x, box.middle_y, 29)
                if item.dim:
                    fill(ui, box.inset(1), GREY.deep, 0.75)
                    ui.hud.sprite("icon_lock", box.right - 6, box.y + 6)
        footer(ui, menu.item.note, menu.prompts("PRACTISE") | {"back": "BACK"})

    def _item(self, sector: Sector, upgrades: list[str] | None) -> Item:
        """`upgrades` are those with which the player last came to it, if they ever have."""
        item = Item("A BOSS" if sector.boss else "A PLACE", icon=stage_icon(sector), dim=True)
        item.note, item.group = "Reach it in a Raid to practise it.", min(sector.deck, 2)
        if upgrades is not None:
            had = tuple(filter(self.catalogue.upgrades.get, upgrades))
            ships = (ShipStart(self.start.ships[0].kind, had),)
            start = replace(self.start, stage_name=sector.name, alone=True, ships=ships)
            item.label, item.note, item.dim = caption(sector.name), sector.idea, False
            item.choose = partial(self.go.ready, start, {"drill"})
            item.hue = PINK if sector.boss else BLUE
        return item
