"""Achievements: a wall of badges, and what the chosen one asks for."""

from functools import partial

from game.interface.symbols import badge, sprite_or
from game.interface.widgets import (
    Box,
    Grid,
    Item,
    MenuOverlay,
    Screen,
    caption,
    card,
    footer,
    header,
    key_cap,
    meter,
    plate,
    side_by_side,
    width_of,
    write,
)
from game.interface.widgets.theme import BODY, DIM, GOLD, GREY, HEADER, VIOLET, WHITE
from game.mods.declared import Declared
from game.progress.achievements import OWN
from game.progress.awarding import achievements_of, name_of
from game.storage.scores import Scores
from resources.font import BOLD

LOCKED_TINT = (70, 78, 128)
ACROSS, ROWS_IN_VIEW = 8, 2
PICTURE_SIZE = 30
"""A mod's small badge is enlarged towards this."""
TOP_ROW = Box(BODY.x, 114, BODY.width, 37)
NAME_PLATE = Box(45, 47, 230, 20)


class AchievementsPage(MenuOverlay):
    heading, hue = "ACHIEVEMENTS", VIOLET

    def __init__(self, parent: Screen, scores: Scores, mods: list[Declared]) -> None:
        """Those of the mods that are on follow the game's own."""
        super().__init__(parent)
        earned, art = scores.achievements(), self.ui.frame.art
        items = [
            Item(
                caption(name := name_of(key)),
                note=row.line if owner is OWN else f"{row.line} (mod: {owner.mod.name})",
                icon=sprite_or(f"award_{name}", badge(name, art), art),
                value=earned.get(key, "")[:10],
                dim=key not in earned,
                group=number // ACROSS,
            )
            for number, (key, owner, row) in enumerate(achievements_of([OWN, *mods]))
        ]
        self.menu: Grid = Grid(self.ui, lambda: items)

    def draw(self) -> None:
        ui, menu, item = self.ui, self.menu, self.menu.item
        header(ui, self.heading, self.hue)
        earned, count = sum(not each.dim for each in menu.items), len(menu.items)
        write(ui, f"{earned}/{count}", HEADER.right - 6, HEADER.y + 8, GOLD.bright, "right", BOLD)
        meter(ui, Box(192, HEADER.y + 8, 80, 7), earned / count, GOLD, pips=16)
        first = item.group - item.group % ROWS_IN_VIEW
        for line, row in enumerate(menu.rows[first : first + ROWS_IN_VIEW]):
            boxes = side_by_side(TOP_ROW.moved(y=-41 * line), ACROSS, gap=3)
            for column, (index, box) in enumerate(zip(row, boxes, strict=False)):
                self._badge(index, box.moved(y=-ui.slide(8, column * 0.02)))
        for arrow, y, index in (("↑", 58, first - 1), ("↓", 47, first + ROWS_IN_VIEW)):
            if 0 <= index < len(menu.rows):
                key_cap(ui, arrow, 290, y)
                turn = partial(menu.select, menu.rows[index][0])
                ui.pointer.spot(Box(290, y, 11, 11), turn, label=arrow)
        plate(ui, NAME_PLATE, GREY if item.dim else GOLD, "raised", slant=True)
        y = NAME_PLATE.y + 7
        when = "NOT YET" if item.dim else f"EARNED {item.value}"
        write(ui, when, NAME_PLATE.right - 12, y, DIM if item.dim else GOLD.bright, "right")
        room = NAME_PLATE.width - 28 - width_of(ui, when)
        write(ui, item.label, NAME_PLATE.x + 12, y, WHITE, face=BOLD, room=room)
        footer(ui, item.note, {"back": "BACK"})

    def _badge(self, index: int, box: Box) -> None:
        ui, item = self.ui, self.menu.items[index]
        self.menu.clickable(index, box)
        box = card(ui, box, GREY if item.dim else GOLD, index == self.menu.index)
        tint = LOCKED_TINT if item.dim else (255, 255, 255)
        scale = min(3, max(1, PICTURE_SIZE // ui.frame.art[item.icon][0].longest_side))
        ui.hud.sprite(item.icon, box.middle_x, box.middle_y, scale=scale, tint=tint)
        if item.dim:
            ui.hud.sprite("icon_lock", box.middle_x, box.y + 6)
