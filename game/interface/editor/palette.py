"""Every piece and every bug, with its picture and its name."""

from functools import partial

from game.editor.pieces import FAMILIES, next_variant
from game.editor.tools import Tools
from game.interface.editor.pictures import Pictures
from game.interface.widgets import (
    Box,
    Grid,
    Item,
    MenuOverlay,
    Screen,
    Tab,
    card,
    draw_tabs,
    footer,
    header,
    side_by_side,
    write,
)
from game.interface.widgets.theme import BLUE, BODY, GREY, PINK, PLAIN, TEAL, WHITE
from game.levels.legend import LEGEND
from resources.font import SMALL

ACROSS, PIECES_ACROSS = 7, 5
FOOT = 10
TABS = Tab("PIECES", "icon_pod"), Tab("BUGS", "boss_icon")
NOTES = {
    "rock": "Touching it is a crash. Corners become slopes.",
    "air": "Open space, to carve out of the rock.",
    "ship": "Where the flight begins. Turn it to set the way that it faces.",
    "pod": "The level is cleared when every pod is gone.",
    "brittle rock": "One shot breaks a whole block, and its shards kill.",
    "mirror": "It turns a shot, and lets all else through.",
    "current": "It carries the ship, but not its shots.",
    "portal": "Ships and shots fly on from the other end. Put down two.",
    "rail": "A ship that crosses it is turned along it, for free.",
    "shut gate": "It stops shots and wrecks the ship. Every turn flips the gates.",
    "open gate": "The first turn shuts it. Every turn flips the gates.",
    "generator": "Shooting it opens the doors that have its number.",
    "door": "It is rock until a generator with its number is shot.",
    "start": "Four of them make the level an arena for a Party.",
    "crate": "In an arena, crates appear here.",
}


class PalettePage(MenuOverlay):
    hue = TEAL

    def __init__(self, parent: Screen, tools: Tools, pictures: Pictures) -> None:
        super().__init__(parent)
        self.tools, self.pictures = tools, pictures
        self.letters = [*(tools.latest[family] for family in NOTES), *FAMILIES["bug"]]
        self.menu: Grid = Grid(self.ui, self.items)
        self.menu.index = self.letters.index(tools.letter)

    def items(self) -> list[Item]:
        items = []
        for index, letter in enumerate(self.letters):
            name, is_bug = LEGEND[letter].name, index >= len(NOTES)
            family = name if is_bug else list(NOTES)[index]
            note = self.pictures.bugs[name].line if is_bug else NOTES[family]
            row = len(NOTES) + (index - len(NOTES)) // ACROSS if is_bug else index // PIECES_ACROSS
            item = Item(family.upper(), partial(self.choose, letter), note, group=row)
            if not is_bug and next_variant(letter) != letter:
                item.other = "TURN" if "," in name else "NEXT", partial(self.vary, index)
            items.append(item)
        return items

    def choose(self, letter: str) -> None:
        self.tools.choose(letter)
        self.ui.go(self.parent)

    def vary(self, index: int) -> None:
        self.letters[index] = next_variant(self.letters[index])

    def draw(self) -> None:
        ui, menu = self.ui, self.menu
        on_bugs = menu.index >= len(NOTES)
        left = header(ui, "PALETTE", self.hue) + 6
        draw_tabs(ui, TABS, on_bugs, left, lambda tab: menu.select(tab * len(NOTES)))
        rows = [row for row in menu.rows if (row[0] >= len(NOTES)) == on_bugs]
        across = ACROSS if on_bugs else PIECES_ACROSS
        pitch = (BODY.height + 2) // len(rows)
        for number, row in enumerate(rows, 1):
            strip = Box(2, BODY.top + 2 - number * pitch, 316, pitch - 4)
            for index, box in zip(row, side_by_side(strip, across, gap=3), strict=False):
                self._card(index, box.moved(y=-ui.slide(6, index % across * 0.01)), on_bugs)
        name = LEGEND[self.letters[menu.index]].name.capitalize()
        footer(ui, f"{name}. {menu.item.note}", menu.prompts() | {"back": "BACK"})

    def _card(self, index: int, box: Box, is_bug: bool) -> None:
        ui, chosen = self.ui, index == self.menu.index
        self.menu.clickable(index, box)
        box = card(ui, box, (PINK if is_bug else BLUE) if chosen else GREY, chosen)
        stage = Box(box.x, box.y + FOOT, box.width, box.height - FOOT)
        ui.hud.glow(stage.middle_x, stage.middle_y, 16, (PINK if is_bug else BLUE).mid, 0.4)
        self.pictures.draw(ui, self.letters[index], stage.middle_x, stage.middle_y, stage.height)
        name = self.menu.items[index].label
        write(ui, name, box.middle_x, box.y + 3, WHITE if chosen else PLAIN, "center", SMALL)
