"""How the main menu offers mods' screens: an icon each for a few, or one that lists them all."""

from collections.abc import Callable
from functools import partial

from game.interface.mod_screens.visit import Visit
from game.interface.navigation import Navigator
from game.interface.widgets import Item, Page, Screen, Ui, caption
from game.interface.widgets.theme import GOLD
from game.progress.session import Session
from game.start import Start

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


def launch_after_screens(ui: Ui, go: Navigator, session: Session, start: Start) -> None:
    """Each screen that comes before its mode has a button to the next, and the last to the run."""
    screens = [
        (member.mod.name, screen.name)
        for member in session.run.loaded.working
        for screen in member.screens.values()
        if screen.before == start.mode
    ]

    def show(number: int) -> None:
        if number == len(screens):
            go.ready(start)
        else:
            label = "NEXT" if screens[number + 1 :] else "FLY"
            onward = label, partial(show, number + 1)
            open_screen(ui.screen, go, session, *screens[number], onward)

    show(0)


def open_screen(
    parent: Screen,
    go: Navigator,
    session: Session,
    mod: str,
    name: str,
    onward: tuple[str, Callable[[], None]] | None = None,
) -> None:
    from game.interface.mod_screens.page import ModPage  # Slow to import.

    ModPage(parent, go, Visit(session, mod), name, onward).open()


def _items(parent: Screen, go: Navigator, session: Session) -> list[Item]:
    return [
        Item(
            caption(screen.name),
            partial(open_screen, parent, go, session, member.mod.name, screen.name),
            screen.description or f"A screen of the mod {member.mod.name}.",
            screen.icon or ICON,
            value=caption(member.mod.name),
            group=1,
        )
        for member in session.run.loaded.working
        for screen in member.screens.values()
        if screen.listed
    ]
