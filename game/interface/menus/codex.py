"""The codex: all that has been met, each flown live, with what it does and its counter."""

from functools import partial

from game.interface.demos.demo import Demo, around
from game.interface.demos.entries import scene_of
from game.interface.symbols import entry_icon
from game.interface.widgets import (
    Box,
    Grid,
    Item,
    Overlay,
    Screen,
    Tab,
    caption,
    draw_tabs,
    fill,
    halo,
    header,
    outline,
    plate,
    prompts,
    write,
)
from game.interface.widgets.silhouettes import draw_large, draw_shape
from game.interface.widgets.text import lines_of
from game.interface.widgets.theme import BLUE, GREY, MIDDLE, TEAL, WHITE
from game.progress.codex import Entry, entries_of
from game.progress.session import Session
from game.simulation.stages.planning import raid_catalogue
from resources.font import BOLD, LARGE, SMALL
from systems import Frame

TABS = {
    "bug": Tab("BUGS", "icon_bug"),
    "trait": Tab("ELITES", "icon_elite"),
    "boss": Tab("BOSSES", "icon_crashed"),
    "terrain": Tab("TERRAIN", "icon_terrain"),
    "job": Tab("JOBS", "icon_aim"),
    "upgrade": Tab("UPGRADES", "icon_upgrade"),
    "family": Tab("FAMILIES", "icon_family"),
    "ship": Tab("SHIPS", "hull_icon"),
}
FEW = 9
"""A tab with no more entries than this has larger cells."""
CELLS = Box(3, 50, 96, 105)
WINDOW = Box(105, 50, 212, 105)
WORDS = Box(4, 16, 312, 31)
UNMET = {"upgrade": "See it in a shop.", "family": "See one of its upgrades in a shop."}


class CodexPage(Overlay):
    heading, hue = "CODEX", TEAL

    def __init__(self, parent: Screen, session: Session) -> None:
        super().__init__(parent)
        self.idle = False
        self.catalogue = raid_catalogue(session.run.loaded.working_mod_members)
        self.unlocks = session.player.unlocks().with_locks(self.catalogue.ships)
        self.all = list(entries_of(self.catalogue))
        self.kinds = [kind for kind in TABS if any(entry.kind == kind for entry in self.all)]
        self.tab = 0
        self.menu = Grid(self.ui, self.items)
        self.demo = Demo(self.ui, session, WINDOW)
        self.shown: Entry | None = None
        self._choose_first_met()
        self._show_chosen()
        self.demo.fade.finish()

    @property
    def across(self) -> int:
        return 3 if len(self.entries) <= FEW else 4

    def items(self) -> list[Item]:
        self.entries = [entry for entry in self.all if entry.kind == self.kinds[self.tab]]
        return [
            Item(
                caption(entry.name) if (met := self._has_met(entry)) else "NOT MET YET",
                icon=entry_icon(self.catalogue, entry.kind, entry.name),
                dim=not met,
                group=number // self.across,
            )
            for number, entry in enumerate(self.entries)
        ]

    def turn_to(self, tab: int) -> None:
        self.ui.sound("menu_tab")
        self.tab = tab
        self.menu.refresh()
        self._choose_first_met()

    def back(self) -> None:
        self.demo.close()
        super().back()

    def command(self, command: str) -> None:
        """Left and right go on from the end of a row to the next tab."""
        super().command(command)
        row = self.menu.rows[self.menu.item.group]
        if command == "other" or (command, self.menu.index) == ("right", row[-1]):
            self.turn_to((self.tab + 1) % len(self.kinds))
        elif (command, self.menu.index) == ("left", row[0]):
            self.turn_to((self.tab - 1) % len(self.kinds))
        elif command != "confirm":
            self.menu.command(command)

    def backdrop(self, dt: float) -> Frame:
        self._show_chosen()
        self.demo.show(dt)
        for box in around(WINDOW):
            fill(self.ui, box)
        return self.ui.frame

    def draw(self) -> None:
        ui, item = self.ui, self.menu.item
        left = header(ui, self.heading, self.hue) + 4
        draw_tabs(ui, [TABS[kind] for kind in self.kinds], self.tab, left, self.turn_to)
        self._draw_cells()
        if item.dim:
            picture = ui.frame.art[item.icon][0]
            scale, light = min(4, 70 // picture.longest_side), self.demo.fade.light
            fill(ui, WINDOW, GREY.deep)
            draw_large(ui, picture, WINDOW.middle_x, WINDOW.middle_y - 4, scale, False, light)
        outline(ui.hud, WINDOW, self.hue.mid)
        write(ui, item.label, WINDOW.x + 5, WINDOW.top - 12, WHITE, face=BOLD, room=160)
        met = sum(not each.dim for each in self.menu.items)
        count = f"{met}/{len(self.entries)}"
        write(ui, count, WINDOW.right - 5, WINDOW.top - 12, self.hue.bright, "right", BOLD)
        if not ui.reporter.notices:
            self._draw_words(self.entries[self.menu.index])
        prompts(ui, {"other": "NEXT TAB", "back": "BACK"})

    def _choose_first_met(self) -> None:
        self.menu.index = next((n for n, item in enumerate(self.menu.items) if not item.dim), 0)

    def _has_met(self, entry: Entry) -> bool:
        return self.unlocks.has_met(entry.kind, entry.name)

    def _show_chosen(self) -> None:
        if (entry := self.entries[self.menu.index]) is not self.shown:
            self.shown, met = entry, self._has_met(entry)
            self.demo.change(
                partial(scene_of, self.catalogue, entry.kind, entry.name) if met else None
            )

    def _draw_cells(self) -> None:
        ui, menu, pitch = self.ui, self.menu, CELLS.width // self.across
        rows, tall = menu.rows, 21 if self.across > 3 else 35
        most, chosen = CELLS.height // tall, menu.item.group
        menu.first = max(0, min(max(menu.first, chosen + 1 - most), chosen, len(rows) - most))
        for line, row in enumerate(rows[menu.first : menu.first + most], 1):
            for column, index in enumerate(row):
                box = Box(CELLS.x + column * pitch, CELLS.top - line * tall, pitch - 1, tall - 1)
                item, lit = menu.items[index], index == menu.index
                menu.clickable(index, box, "")
                if lit:
                    halo(ui, box)
                plate(ui, box, BLUE if lit else GREY, "chosen" if lit else "panel")
                if item.dim and not lit:
                    fill(ui, box.inset(1), GREY.mid, 0.6)
                draw_shape(
                    ui, item.icon, box.middle_x, box.middle_y, min(pitch, tall) - 1, not item.dim
                )
        if len(rows) > most:
            bar = Box(CELLS.right + 1, CELLS.y, 2, CELLS.height)
            fill(ui, bar, GREY.mid)
            thumb, above = (bar.height * count // len(rows) for count in (most, menu.first))
            fill(ui, Box(bar.x, bar.top - above - thumb, 2, thumb), BLUE.bright)

    def _draw_words(self, entry: Entry) -> None:
        """In the largest face that they fit in."""
        ui, texts = self.ui, (entry.line, entry.advice)
        if not self._has_met(entry):
            unmet = UNMET.get(entry.kind, "Meet it in a Raid.")
            texts = self.unlocks.how_to_open(entry.name) if entry.kind == "ship" else unmet, ""
        for face in (LARGE, SMALL):
            lines = [
                (line, color)
                for text, color in zip(texts, (WHITE, self.hue.bright), strict=True)
                for line in (lines_of(ui, text, WORDS.width, face) if text else ())
            ]
            if len(lines) <= 3:
                break
        y = WORDS.middle_y - 8 + 5 * len(lines[:3])
        for number, (line, color) in enumerate(lines[:3]):
            write(ui, line, MIDDLE, y - 10 * number, color, "center", face)
