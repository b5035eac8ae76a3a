"""How the main menu offers mods' screens: an icon each for a few, or one that lists them all."""

from functools import partial

from game.interface.mod_screens.visit import Visit
from game.interface.navigation import Navigator
from game.interface.widgets import Item, Page, Screen, caption
from game.interface.widgets.theme import GOLD
from game.progress.session import Session

MOST_ICONS = 3
ICON = "icon_screens"


class ScreensPage(Page):
    heading, picture, hue = "MODS' SCREENS", "ui_workbench", GOLD

    def __init__(self, parent: Screen, go: Navigator, session: Session) -> None:
        self.go, self.session = go, session
        super().__init__(parent)

    def items(self) -> list[Item]:
        return _items(self, self.go, self.session)


def menu_items(title: Screen, go: Navigator, session: Session) -> list[Item]:
    items = _items(title, go, session)
    if len(items) <= MOST_ICONS:
        return items
    note, page = f"Your mods add {len(items)} screens.", partial(ScreensPage, title, go, session)
    return [Item(ScreensPage.heading, lambda: page().open(), note, ICON, group=1)]


def _items(parent: Screen, go: Navigator, session: Session) -> list[Item]:
    def visit(mod: str, name: str) -> None:
        from game.interface.mod_screens.page import ModPage  # Slow to import.

        ModPage(parent, go, Visit(session, mod), name).open()

    return [
        Item(
            caption(screen.name),
            partial(visit, member.mod.name, screen.name),
            screen.description or f"A screen of the mod {member.mod.name}.",
            screen.icon or ICON,
            value=caption(member.mod.name),
            group=1,
        )
        for member in session.run.loaded.working
        for screen in member.screens.values()
        if screen.listed
    ]
