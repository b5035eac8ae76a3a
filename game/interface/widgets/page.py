"""Screens that open from another and go back to it: pages, pages with tabs, and a question."""

from collections.abc import Callable, Sequence

from game.interface.widgets.backdrops import page_picture, room_backdrop
from game.interface.widgets.bars import footer, header
from game.interface.widgets.cards import button_row
from game.interface.widgets.menu import STEPS, Grid, Item, Menu
from game.interface.widgets.plates import halo, plate
from game.interface.widgets.rows import Rows
from game.interface.widgets.screen import Screen
from game.interface.widgets.tabs import Tab, draw_tabs
from game.interface.widgets.text import face_to_fit, paragraph, write
from game.interface.widgets.theme import BLUE, CONTENT, GREY, MIDDLE, PINK, Box
from resources.font import BOLD, HEADING
from systems import Frame


class Overlay(Screen):
    """A room with a heading. Back leads to the screen that it was opened from."""

    heading = ""
    hue = BLUE

    def __init__(self, parent: Screen) -> None:
        super().__init__(parent.ui)
        self.parent = parent
        self.idle, self.music = parent.idle, parent.music

    def open(self) -> None:
        self.ui.go(self)

    def back(self) -> None:
        self.ui.sound("menu_back")
        self.ui.go(self.parent)
        self.parent.refresh()

    def command(self, command: str) -> None:
        if command == "back":
            self.back()

    def backdrop(self, dt: float) -> Frame:
        room_backdrop(self.ui, self.hue)
        return self.ui.frame


class MenuOverlay(Overlay):
    """A subclass gives a `menu`, which gets every command."""

    menu: Menu

    def command(self, command: str) -> None:
        super().command(command)
        self.menu.command(command)


class Page(MenuOverlay):
    """A picture beside a list. A subclass gives `heading`, `picture` and `items`."""

    menu: Rows
    picture = ""
    verb = "CHOOSE"

    def __init__(self, parent: Screen) -> None:
        super().__init__(parent)
        self.menu = Rows(self.ui, self.items)

    def items(self) -> Sequence[Item]:
        raise NotImplementedError

    def refresh(self) -> None:
        self.menu.refresh()

    def repeat(self, command: str) -> None:
        # A switch that is thrown ten times a second could make the screen flash.
        if command in ("up", "down") or self.menu.item.share is not None:
            self.command(command)

    def prompts(self) -> dict[str, str]:
        return self.menu.prompts(self.verb) | {"back": "BACK"}

    def draw(self) -> None:
        self.draw_header()
        self.draw_picture()
        plate(self.ui, CONTENT)
        self.draw_items(CONTENT.inset(2, 1))
        footer(self.ui, self.menu.item.note, self.prompts())

    def draw_header(self) -> None:
        header(self.ui, self.heading, self.hue)

    def draw_picture(self) -> None:
        page_picture(self.ui, self.picture, self.hue)

    def draw_items(self, box: Box) -> None:
        self.menu.draw(box.inset(0, 2), 15)


class TabbedPage(Page):
    """A subclass gives `tabs`, and the `items` of tab number `tab`. Left and right turn them."""

    tabs: Sequence[Tab]
    tab = 0

    def turn_to(self, tab: int) -> None:
        self.ui.sound("menu_tab")
        self.tab, self.menu.index = tab, 0
        self.refresh()

    def command(self, command: str) -> None:
        if command in ("left", "right"):
            self.turn_to((self.tab + STEPS[command]) % len(self.tabs))
        else:
            super().command(command)

    def draw_header(self) -> None:
        left = header(self.ui, self.heading, self.hue) + 6
        draw_tabs(self.ui, self.tabs, self.tab, left, self.turn_to)


class Confirm(MenuOverlay):
    """Asks before something is lost. The safe answer is chosen at first."""

    hue = GREY
    BOX = Box(50, 66, 220, 86)

    def __init__(self, parent: Screen, verb: str, cost: str, do: Callable[[], object]) -> None:
        super().__init__(parent)
        self.heading, self.cost, self.do = f"{verb}?", cost, do
        answers = [Item("GO BACK", self.back), Item(verb, self.agree, hue=PINK)]
        self.menu = Grid(self.ui, lambda: answers)

    def agree(self) -> None:
        self.do()
        if self.ui.screen is self:
            self.back()

    def repeat(self, command: str) -> None:
        """One move for each press."""

    def draw(self) -> None:
        ui = self.ui
        box = self.BOX.moved(y=-ui.slide(8))
        halo(ui, box, PINK)
        plate(ui, box, PINK)
        face = face_to_fit(ui, self.heading, box.width - 13, HEADING, BOLD)
        write(ui, self.heading, MIDDLE, box.top - 22, PINK.bright, "center", face, box.width - 12)
        paragraph(ui, self.cost, Box(box.x + 8, box.y + 30, box.width - 16, 30))
        button_row(self.menu, Box(box.x + 12, box.y + 9, 196, 17))
        footer(ui, "", {"confirm": "CHOOSE", "back": "BACK"})
