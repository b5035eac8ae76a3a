"""The ship's build, from pause or a result: its slots, its sets, and what did the damage."""

from typing import NamedTuple

from components import Catalogue, Damage, Family, Hull, Scrap, Upgrade, Upgrades
from components.shop import SLOTS
from game.interface.flight.loadout import (
    bonuses_of,
    card_text,
    damage_shares,
    draw_pips,
    families_owned,
    family_of,
    hue_of,
)
from game.interface.widgets import (
    Box,
    Item,
    Screen,
    Tab,
    TabbedPage,
    caption,
    figures,
    fill,
    footer,
    plate,
    write,
)
from game.interface.widgets.text import lines_of
from game.interface.widgets.theme import BLUE, BODY, DIM, GOLD, GREY, PLAIN, WHITE
from game.simulation.run import Run
from resources.font import BOLD, SMALL
from systems import current_ship, family_count, find, stats, the, upgrade_level
from systems.hud.upgrade_icons import draw_icon

TABS = Tab("SLOTS", "icon_build"), Tab("SETS", "icon_sets"), Tab("DAMAGE", "icon_damage")
SLOTS_TAB, DAMAGE_TAB = 0, 2
SHIP = Box(3, BODY.y, 66, BODY.height + 2)
BESIDE_SHIP = Box(SHIP.right + 3, SHIP.y, 245, SHIP.height)
WIDE = Box(SHIP.x, SHIP.y, 314, SHIP.height)
ROW_HEIGHT, ROWS = 14, 8


class Row(NamedTuple):
    name: str
    note: str
    icon: str = ""
    family: Family | None = None
    pips: tuple[int, int] = 0, 0
    """So many lit, of so many."""
    text: str = ""
    share: float | None = None
    dim: bool = False


class BuildPage(TabbedPage):
    heading = "BUILD"

    def __init__(self, parent: Screen, run: Run, tab: int = SLOTS_TAB) -> None:
        self.kind = run.catalogue.ships[run.stage_start.ships[0].kind]
        # The first edition has no sets, and counts no damage.
        self.tabs = TABS if find(current_ship(), Damage) else TABS[:1]
        self.tab = tab % len(self.tabs)
        super().__init__(parent)

    def items(self) -> list[Item]:
        self.rows = (_slots, _sets, _damage)[self.tab]()
        return [Item(row.name, note=row.note) for row in self.rows]

    def draw(self) -> None:
        ui, box = self.ui, WIDE if self.tab else BESIDE_SHIP
        self.draw_header()
        if not self.tab:
            self._ship()
        plate(ui, box)
        for place, index in enumerate(self.menu.in_view(range(len(self.rows)), ROWS), 1):
            line = Box(box.x + 1, box.top - 1 - place * ROW_HEIGHT, box.width - 2, ROW_HEIGHT)
            self._row(self.rows[index], line, index == self.menu.index)
            self.menu.clickable(index, line)
        footer(ui, self.menu.item.note, self.prompts())

    def _ship(self) -> None:
        ui, inside = self.ui, SHIP.inset(3)
        plate(ui, SHIP, BLUE)
        write(ui, caption(self.kind.name), SHIP.middle_x, SHIP.top - 10, WHITE, "center", BOLD, 62)
        ui.hud.glow(SHIP.middle_x, SHIP.top - 29, 20, BLUE.mid)
        ui.hud.sprite(self.kind.sprite, SHIP.middle_x, SHIP.top - 29, 1, scale=2)
        for number, line in enumerate(lines_of(ui, self.kind.line, inside.width, SMALL)[:6]):
            write(ui, line, SHIP.middle_x, SHIP.top - 52 - 7 * number, PLAIN, "center", SMALL)
        rows: dict[str, object] = {"HULL": f"{max(0, the(Hull).points)}/{stats().hull}"}
        if scrap := find(current_ship(), Scrap):
            rows["SCRAP"] = scrap.amount
        figures(ui, rows, Box(inside.x, inside.y, inside.width, 19), pitch=10)

    def _row(self, row: Row, box: Box, chosen: bool) -> None:
        ui, hue = self.ui, hue_of(row.family)
        if chosen:
            fill(ui, box, BLUE.dark)
            fill(ui, Box(box.right - 1, box.y, 1, box.height), BLUE.bright)
        if row.icon:
            color = row.family.color if row.family else None
            draw_icon(ui.frame, ui.hud, row.icon, box.x + 7, box.y + 7, 1 - row.dim / 2, color)
        y, x = box.y + 4, box.x + (79 if box.width < WIDE.width - 2 else 88)
        name_y, room = y + 3 * bool(row.pips[1]), x - box.x - 19
        write(ui, row.name, box.x + 17, name_y, DIM if row.dim else hue.pale, face=SMALL, room=room)
        draw_pips(ui, box.x + 17, box.y + 1, *row.pips, hue, 3)
        if row.share is None:
            color = DIM if row.dim else WHITE
            write(ui, row.text, x, y, color, face=SMALL, room=box.right - 2 - x)
        else:
            bar = Box(x, y, box.right - 36 - x, 6)
            fill(ui, bar, GREY.dark)
            fill(ui, bar._replace(width=max(1, round(bar.width * row.share))), hue.bright)
            write(ui, row.text, box.right - 4, y, GOLD.bright, "right")


def _slots() -> list[Row]:
    rows = [_slot(the(Catalogue).upgrades[name]) for name in the(Upgrades).names]
    empty = [Row("EMPTY", "Room for an upgrade.", dim=True)] * (SLOTS - len(rows))
    return [*rows, *map(_slot, the(Catalogue).boons(the(Upgrades).bonuses)), *empty]


def _slot(upgrade: Upgrade) -> Row:
    """Its note has the levels below the one that its row shows."""
    level = upgrade_level(upgrade.name)
    text, pips = card_text(upgrade, level), (level, min(upgrade.levels, 8))
    note = " ".join(upgrade.cards[:level]) if level > 1 else ""
    family = family_of(upgrade)
    return Row(caption(upgrade.name), note or upgrade.line, upgrade.icon, family, pips, text)


def _sets() -> list[Row]:
    rows = []
    for family in families_owned():
        count = family_count(family.name)
        for _, size, bonus in bonuses_of(family):
            state = "you have it" if count >= size else f"buy {size - count} more"
            note = f"{caption(family.name)} set of {size}: {state}. {bonus.line}"
            name, pips = caption(bonus.name), (count, size)
            rows.append(Row(name, note, bonus.icon, family, pips, bonus.line, dim=count < size))
    none = Row("NO SETS YET", "Two upgrades of a family give a bonus, and four another.", dim=True)
    return sorted(rows, key=lambda row: row.dim) or [none]


def _damage() -> list[Row]:
    rows = []
    for part in damage_shares():
        note = f"{part.amount:,} damage. {part.row.line}"
        name, percent = caption(part.row.name), f"{part.share:.0%}"
        rows.append(Row(name, note, part.row.icon, part.family, text=percent, share=part.share))
    return rows or [Row("NONE YET", "Every turn fires a shot.", dim=True)]
