"""A screen that a mod has added, drawn with the game's own widgets."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from game.interface.mod_screens.handle import BACK, Handle
from game.interface.mod_screens.items import control_item, text_items, widgets_of
from game.interface.mod_screens.menu import CardsAndRows, is_control
from game.interface.mod_screens.visit import ScreenFailedError, Visit
from game.interface.navigation import Navigator
from game.interface.widgets import (
    Box,
    Item,
    MenuOverlay,
    Screen,
    TextEntry,
    baseline,
    caption,
    footer,
    header,
    page_picture,
    plate,
    width_of,
    write,
)
from game.interface.widgets.theme import BLUE, BODY, CONTENT, GOLD, HEADER, HUES
from game.mods.declared import Declared
from game.mods.widgets import Card, Control, Drawing, Field, Text, Title, Widget
from game.start import Start
from resources.font import BOLD

STATUS_WIDTH = 110


class ModPage(MenuOverlay):
    menu: CardsAndRows

    def __init__(
        self,
        parent: Screen,
        go: Navigator,
        visit: Visit,
        name: str,
        onward: tuple[str, Callable[[], None]] | None = None,
    ) -> None:
        """`onward` is the label and the action of a last button, on the way to a run."""
        super().__init__(parent)
        self.go, self.visit, self.name = go, visit, name
        self.onward = onward
        self.menu_screen: Screen = parent.menu_screen if isinstance(parent, ModPage) else parent
        """Where the player is left if the mod fails."""
        self.handle = Handle(self.ui, visit)
        self.built_by: Declared | None = None
        self.widgets: list[Widget] = []
        self.title = Title(caption(name))
        self.items: list[Item] = []
        self.menu = CardsAndRows(self.ui, lambda: self.items)

    def open(self) -> None:
        super().open()
        self.refresh()
        self.menu.index = next((n for n, item in enumerate(self.items) if is_control(item)), 0)

    def refresh(self) -> None:
        with self._leaving_if_it_fails():
            self._build()

    def repeat(self, command: str) -> None:
        if self.menu.neighbour(self.menu.index, command) is not None:
            self.command(command)

    def draw(self) -> None:
        with self._leaving_if_it_fails():
            if self.built_by is not self.visit.member:
                self._build()
            self._draw_page()
            for drawing in (each for each in self.widgets if isinstance(each, Drawing)):
                self.visit.call(drawing.draw, self.ui.hud, self.ui.time)

    def _draw_page(self) -> None:
        ui, title, menu = self.ui, self.title, self.menu
        header(ui, title.text, self.hue, HEADER.width - 20 - STATUS_WIDTH * bool(title.status))
        if title.status:
            self._draw_status()
        if title.picture:
            page_picture(ui, title.picture, self.hue)
        if self.items:
            menu.draw_in(CONTENT if title.picture else BODY)
        priced = menu.index < len(menu.cards) and menu.cards[menu.index].price is not None
        footer(ui, menu.item.note, menu.prompts("BUY" if priced else "CHOOSE") | {"back": "BACK"})

    def _draw_status(self) -> None:
        ui, title = self.ui, self.title
        beside = 12 + 12 * bool(title.icon)
        width = min(STATUS_WIDTH, width_of(ui, title.status, BOLD) + beside)
        box = Box(HEADER.right - 5 - width, HEADER.y + 3, width, 15)
        plate(ui, box, self.hue, "raised")
        if title.icon:
            ui.hud.sprite(title.icon, box.x + 9, box.middle_y)
        y = baseline(box, BOLD)
        write(ui, title.status, box.right - 6, y, self.hue.bright, "right", BOLD, width - beside)

    def _build(self) -> None:
        visit, member = self.visit, self.visit.member
        if self.name not in member.screens:
            raise ScreenFailedError  # A reload has taken it away.
        self.built_by, build = member, member.screens[self.name].build
        art = visit.session.run.frame.art
        self.widgets = widgets = visit.call(widgets_of, build, self.handle, art, blame=build)
        visit.save()
        titles = [each for each in widgets if isinstance(each, Title)]
        self.title = titles[-1] if titles else Title(caption(self.name))
        self.hue = HUES.get(self.title.color, BLUE)
        self.menu.coin = self.title.icon or "scrap"
        self.menu.cards = [each for each in widgets if isinstance(each, Card)]
        self.items = []
        for widget in sorted(widgets, key=lambda each: not isinstance(each, Card)):
            if isinstance(widget, Text):
                self.items += text_items(widget)
            elif isinstance(widget, Control):
                self.items.append(control_item(widget, self.press_with, self._type_in))
        if self.onward:
            self.items.append(Item(*self.onward, icon="icon_replays", hue=GOLD))
        self.menu.refresh()

    def _type_in(self, field: Field) -> None:
        done = partial(self.press_with, field.change)
        TextEntry(self, field.label, done, field.value, field.most, field.note).open()

    def press_with(self, function: Callable[..., object], *arguments: Any) -> None:
        """Call one of the mod's functions for a press, and go where it leads."""
        handle = self.handle
        # A press must not spend what a second game has spent already.
        if self.visit.catch_up():
            self.ui.notice("Another game has changed this mod's progress. Choose again.")
            self.refresh()
            return
        with self._leaving_if_it_fails():
            handle.pressing, handle.leads_to = True, None
            self.visit.call(function, *arguments)
            handle.pressing = False
            self.visit.save()
            if isinstance(handle.leads_to, Start):
                self.go.ready(handle.leads_to)
            elif handle.leads_to == BACK:
                self.back()
            elif handle.leads_to:
                ModPage(self, self.go, self.visit, handle.leads_to).open()
            else:
                self._build()

    @contextmanager
    def _leaving_if_it_fails(self) -> Iterator[None]:
        try:
            yield
        except ScreenFailedError:
            self.ui.go(self.menu_screen)
            self.menu_screen.refresh()
