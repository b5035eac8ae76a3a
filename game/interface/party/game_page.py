"""Choosing the game, its arenas, its length, and the pilots' skills."""

from collections.abc import Mapping, Sequence
from functools import partial

from components import ShipKind
from components.level import Design
from game.input.seating import Entrant
from game.interface.party.arenas_page import ArenasPage, draw_arena
from game.interface.party.cards import hue_of
from game.interface.party.controller import PartyController
from game.interface.widgets import (
    Box,
    Item,
    Page,
    Screen,
    caption,
    cycled,
    footer,
    header,
    plate,
    side_by_side,
    write,
)
from game.interface.widgets.theme import BODY, GOLD, HEADER, VIOLET, WHITE
from game.levels.arenas import own_arenas, stock_arenas
from game.modes import DOGFIGHT
from game.progress.party import TARGETS
from game.start import DIFFICULTIES
from resources.font import BOLD
from resources.liveries import in_livery

CHOICES = Box(BODY.x, BODY.y, 154, BODY.height)
PREVIEW = Box(163, BODY.y, 152, BODY.height)
PICTURE = Box(PREVIEW.x + 3, PREVIEW.y + 17, PREVIEW.width - 6, PREVIEW.height - 20)
MOST_SHOWN = 12
HIVE_NOTES = {
    "easy": "A ship takes three hits, and gains speed slowly.",
    "normal": "One hit wrecks a ship. Revive each other.",
    "hard": "One hit wrecks a ship, and it gains speed fast.",
}


def next_pilot(entrant: Entrant, names: Sequence[str], step: int) -> None:
    entrant.pilot = cycled(entrant.pilot, names, step)


def next_ship(entrant: Entrant, names: Sequence[str]) -> None:
    entrant.ship = cycled(entrant.ship, names)


class GamePage(Page):
    hue = VIOLET

    def __init__(
        self, parent: Screen, party: PartyController, kinds: Mapping[str, ShipKind]
    ) -> None:
        self.party, self.lobby, self.kinds = party, party.lobby, kinds
        self.designs = {design.name: design for design in own_arenas()} | stock_arenas()
        self.lobby.arenas = [name for name in self.lobby.arenas if name in self.designs]
        super().__init__(parent)

    @property
    def chosen(self) -> list[Design]:
        if arena := self.lobby.games[self.lobby.game].arena:
            return [arena]
        return [self.designs[name] for name in self.lobby.arenas or stock_arenas()]

    def items(self) -> list[Item]:
        lobby, chosen = self.lobby, self.chosen
        line = lobby.games[lobby.game].line
        game = Item("GAME", None, line, value=caption(lobby.game))
        game.adjust = self._next_game
        count = str(len(chosen)) if lobby.arenas else "ALL"
        note = chosen[0].hint if len(chosen) == 1 else "Another arena in each round."
        arenas = Item("ARENAS", ArenasPage(self, lobby).open, note, value=count)
        arenas.adjust = self._next_arena
        if lobby.games[lobby.game].arena:
            arenas = Item("ARENAS", None, note, value="ITS OWN", dim=True)
        length = Item("FIRST TO", None, "The rounds that win the match.", value=str(lobby.target))
        length.adjust = self._next_target
        hive = Item("HIVE", None, HIVE_NOTES[lobby.difficulty], value=caption(lobby.difficulty))
        hive.adjust = self._next_difficulty
        return [
            Item("START", self.party.begin, line, "icon_replays", hue=GOLD),
            game,
            arenas,
            length if lobby.mode is DOGFIGHT else hive,
            *(self._pilot(each) for each in lobby.entrants if each.pilot),
        ]

    def command(self, command: str) -> None:
        if command in ("left", "right") and not self.menu.item.adjust:
            self.menu.select(1)
        super().command(command)

    def back(self) -> None:
        self.lobby.save()
        super().back()

    def draw(self) -> None:
        ui, lobby = self.ui, self.lobby
        header(ui, caption(lobby.game), self.hue)
        for number, entrant in enumerate(lobby.entrants, 1):
            ship = ui.frame.art[self.kinds[entrant.ship].sprite][0]
            x = HEADER.right - 16 - 26 * (len(lobby.entrants) - number)
            ui.hud.picture(in_livery(ship, number, entrant.color, 0), x, HEADER.middle_y)
        plate(ui, CHOICES)
        self.menu.draw(CHOICES.inset(2, 3), 15)
        self._draw_arenas(self.chosen)
        footer(ui, self.menu.item.note, self.prompts())

    def _draw_arenas(self, designs: list[Design]) -> None:
        ui = self.ui
        plate(ui, PREVIEW, self.hue)
        name = designs[0].name if len(designs) == 1 else f"{len(designs)} arenas"
        write(
            ui, name.upper(), PREVIEW.middle_x, PREVIEW.y + 5, WHITE, "center", BOLD, PICTURE.width
        )
        across = 1 if len(designs) == 1 else 2 if len(designs) <= 4 else 3
        rows = [designs[n : n + across] for n in range(0, len(designs[:MOST_SHOWN]), across)]
        height = (PICTURE.height + 1) // max(across, len(rows))
        top = PICTURE.middle_y + height * len(rows) // 2
        for line, row in enumerate(rows, 1):
            strip = Box(PICTURE.x, top - line * height, PICTURE.width, height - 1)
            for design, box in zip(row, side_by_side(strip, across, gap=1), strict=False):
                draw_arena(ui, design, box)

    def _pilot(self, entrant: Entrant) -> Item:
        note = f"{self.lobby.pilots[entrant.pilot].line} It flies the {entrant.ship}.".lstrip()
        item = Item(f"PILOT {self.lobby.seating.number_of(entrant)}", note=note)
        item.value, item.hue = caption(entrant.pilot), hue_of(entrant)
        item.adjust = partial(next_pilot, entrant, list(self.lobby.pilots))
        item.other = "SHIP", partial(next_ship, entrant, list(self.kinds))
        return item

    def _next_game(self, step: int) -> None:
        self.lobby.game = cycled(self.lobby.game, list(self.lobby.games), step)

    def _next_arena(self, step: int) -> None:
        names = dict.fromkeys([*stock_arenas(), *self.designs])
        self.lobby.arenas = cycled(self.lobby.arenas, [[], *([name] for name in names)], step)

    def _next_difficulty(self, step: int) -> None:
        self.lobby.difficulty = cycled(self.lobby.difficulty, DIFFICULTIES, step)

    def _next_target(self, step: int) -> None:
        self.lobby.target = cycled(self.lobby.target, TARGETS, step)
