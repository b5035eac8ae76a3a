"""The map: a row of rock for each world and each mod's pack, with every level open."""

from dataclasses import dataclass
from functools import partial
from math import sin

from components.level import Design
from game.interface.navigation import Navigator
from game.interface.trials.controller import MAP, OWN, TrialsController
from game.interface.trials.panel import draw_panel
from game.interface.widgets import (
    Box,
    Grid,
    Hue,
    Item,
    Overlay,
    Screen,
    caption,
    footer,
    halo,
    header,
    star_backdrop,
    write,
)
from game.interface.widgets.theme import (
    BLUE,
    GOLD,
    GREEN,
    GREY,
    HEADER,
    ORANGE,
    PINK,
    PLAIN,
    TEAL,
    VIOLET,
    WHITE,
)
from game.levels.medals import MEDALS
from game.levels.packs import Pack
from game.modes.trial import WORLDS
from game.words import printable
from resources.font import BOLD, SMALL
from systems import Frame

ACROSS, ROWS = 8, 6
HUES = GREEN, TEAL, BLUE, VIOLET, ORANGE, PINK, GREY
"""One for each world, and the last for mods' packs. The sprites' frames are in this order."""
# scripts/art/trials.py paints its pictures to fit these numbers.
FIRST_X, PITCH_X, WAVE = 37, 20, (-1, 1)
TOP_Y, PITCH_Y, ROCK_X = 146, 19, 97


@dataclass(frozen=True)
class Node:
    pack: Pack
    look: int
    number: int
    """In its pack, from 0."""
    design: Design


class WorldsPage(Overlay):
    takes_paste = True

    def __init__(self, parent: Screen, go: Navigator, trials: TrialsController) -> None:
        super().__init__(parent)
        self.go, self.trials, self.bests = go, trials, trials.bests()
        self.nodes, problems = [], list[str]()
        for look, pack in enumerate(trials.session.run.loaded.packs):
            for number, design in enumerate(pack.levels(problems).values()):
                self.nodes.append(Node(pack, min(look, len(WORLDS)), number, design))
        for problem in problems:
            self.ui.reporter.tell(printable(problem))
        self.medals = [self.bests.medal(node.design) for node in self.nodes]
        self.menu = Grid(self.ui, self._items)
        self.first_row = 0
        designs = [node.design for node in self.nodes]
        if trials.chosen in designs:
            self.menu.index = designs.index(trials.chosen)
        elif None in self.medals:
            self.menu.index = self.medals.index(None)

    def _items(self) -> list[Item]:
        items, row = [], -1
        for node in self.nodes:
            row += node.number % ACROSS == 0
            design, fly = node.design, partial(self.trials.fly, node.design, MAP)
            items.append(Item(design.name, fly, design.hint or node.pack.line, group=row))
        return items

    def command(self, command: str) -> None:
        if command == "other":
            self.ui.sound("menu_confirm")
            self.go.open_page(OWN)
        else:
            super().command(command)
            self.menu.command(command)

    def text(self, typed: str) -> None:
        if self.trials.add_pasted(typed):
            self.go.open_page(OWN)

    def backdrop(self, dt: float) -> Frame:
        star_backdrop(self.ui)
        return self.ui.frame

    def draw(self) -> None:
        ui, menu = self.ui, self.menu
        if self.nodes:
            row = menu.item.group
            self.first_row = min(max(self.first_row, row + 1 - ROWS), row)
            for place, indices in enumerate(menu.rows[self.first_row :][:ROWS]):
                self._draw_row(indices, TOP_Y - place * PITCH_Y, ui.slide(24, place * 0.03))
            node = self.nodes[menu.index]
            heading = f"{caption(node.pack.name)} {node.number + 1}"
            draw_panel(ui, node.design, self.bests, heading, HUES[node.look])
        self._draw_header()
        does = {"down": "MORE"} if len(menu.rows) > ROWS else {}
        footer(
            ui,
            menu.item.note,
            does | {"confirm": "FLY", "other": "MY LEVELS, EDITOR", "back": "BACK"},
        )

    def _draw_header(self) -> None:
        ui, y = self.ui, HEADER.y + 7
        x = header(ui, "TRIALS", BLUE) + 10
        cleared = len(self.medals) - self.medals.count(None)
        write(ui, f"{cleared}/{len(self.medals)} CLEARED", x, y, PLAIN)
        for number, medal in enumerate(MEDALS):
            x = HEADER.right - 127 + number * 31
            ui.hud.sprite("trial_node", x + 6, y + 4, number + 1)
            write(ui, str(self.medals.count(medal)), x + 15, y, GOLD.pale, face=BOLD)

    def _draw_row(self, indices: list[int], y: int, slide: int) -> None:
        ui, look = self.ui, self.nodes[indices[0]].look
        hud, hue = ui.hud, HUES[look]
        here = self.menu.index in indices
        if not ui.options.high_contrast:
            hud.sprite("trial_world", ROCK_X - slide, y, look, tint=(255 if here else 205,) * 3)
        hud.sprite("trial_emblem", 13 - slide, y, look)
        for column, index in enumerate(indices):
            x = FIRST_X + column * PITCH_X - slide
            self._draw_node(index, Box(x - 7, y + WAVE[column % 2] - 7, 15, 15), hue)

    def _draw_node(self, index: int, box: Box, hue: Hue) -> None:
        ui, medal, chosen = self.ui, self.medals[index], index == self.menu.index
        x, y = box.x + 7.5, box.y + 7.5
        if chosen:
            halo(ui, box.inset(-1), hue._replace(mid=hue.pale))
        if medal:
            ui.hud.sprite("trial_node", x, y, MEDALS.index(medal) + 1)
        else:
            ui.hud.sprite("trial_node", x, y, tint=hue.bright)
            number, color = str(self.nodes[index].number + 1), WHITE if chosen else hue.bright
            write(ui, number, box.x + 7, box.y + 5, color, "center", SMALL, outline=False)
        if chosen:
            ui.hud.sprite("trial_cursor", x, y, int(sin(ui.time * 4) > 0))
        self.menu.clickable(index, box.inset(-2))
