"""Ticking the arenas that a match flies."""

from functools import partial

from components.level import Design
from game.interface.trials.picture import sketch_of
from game.interface.widgets import (
    Box,
    Grid,
    Item,
    MenuOverlay,
    Screen,
    Ui,
    card,
    fill,
    footer,
    header,
    header_note,
    side_by_side,
)
from game.interface.widgets.plates import blit
from game.interface.widgets.theme import BLUE, BODY, GREY, VIOLET
from game.levels.arenas import stock_arenas
from game.progress.party import Lobby

ACROSS, CARD_HEIGHT = 4, 34


def draw_arena(ui: Ui, design: Design, box: Box) -> None:
    if ui.fade.light:
        blit(ui, sketch_of(design, box.width, box.height).picture, box, alpha=ui.fade.light)


class ArenasPage(MenuOverlay):
    menu: Grid
    heading, hue = "ARENAS", VIOLET

    def __init__(self, parent: Screen, lobby: Lobby) -> None:
        super().__init__(parent)
        self.lobby, self.designs = lobby, stock_arenas()
        self.menu = Grid(self.ui, self.items)

    def items(self) -> list[Item]:
        return [
            Item(name.upper(), partial(self._tick, name), design.hint, group=number // ACROSS)
            for number, (name, design) in enumerate(self.designs.items())
        ]

    def draw(self) -> None:
        ui, menu, designs = self.ui, self.menu, list(self.designs.items())
        header(ui, self.heading, self.hue)
        header_note(ui, menu.item.label, 190)
        for line, row in enumerate(menu.rows, 1):
            strip = Box(BODY.x, BODY.top + 2 - line * (CARD_HEIGHT + 4), BODY.width, CARD_HEIGHT)
            for index, box in zip(row, side_by_side(strip, ACROSS, widest=68), strict=False):
                menu.clickable(index, box)
                (name, design), chosen = designs[index], index == menu.index
                ticked = name in self.lobby.arenas
                box = card(ui, box, BLUE if chosen else self.hue if ticked else GREY, chosen)
                draw_arena(ui, design, box.inset(2))
                if ticked:
                    ui.hud.sprite("icon_won", box.right - 6, box.top - 6)
                elif self.lobby.arenas:
                    fill(ui, box.inset(2), alpha=0.5)
        note = f"{menu.item.note} {'' if self.lobby.arenas else 'With none ticked, all are flown.'}"
        footer(ui, note.strip(), {"confirm": "TICK", "back": "DONE"})

    def _tick(self, name: str) -> None:
        ticked = set(self.lobby.arenas) ^ {name}
        self.lobby.arenas = [each for each in self.designs if each in ticked]
