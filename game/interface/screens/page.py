"""A page: a heading, a list, a note on what is chosen, and the way back."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from components import CANVAS_HEIGHT, CANVAS_WIDTH
from game.interface.screens.menu import Item, Menu
from game.interface.screens.screen import Screen
from game.interface.screens.widgets import FOOTER, fitted, footer, panel
from resources.palette import INK, PINK, SLATE, WHITE
from systems import Canvas, Frame

if TYPE_CHECKING:
    from game.interface.shell import Shell

HEADER = CANVAS_HEIGHT - 20
LEFT, WIDTH = 24, CANVAS_WIDTH - 48
TOP, BOTTOM = HEADER - 5, FOOTER + 6


class Overlay(Screen):
    """A screen that was opened from another, and lies over that one's backdrop."""

    heading = ""

    def __init__(self, shell: "Shell", parent: Screen) -> None:
        super().__init__(shell)
        self.parent = parent
        self.idle, self.music = parent.idle, parent.music

    def open(self) -> None:
        self.parent.held = None
        self.shell.screen = self

    def back(self) -> None:
        self.shell.sound("menu_back")
        self.shell.screen = self.parent
        self.parent.refresh()

    def command(self, command: str) -> None:
        if command == "back":
            self.back()

    def backdrop(self, dt: float) -> Frame:
        frame = self.parent.backdrop(dt)
        frame.hud.take()
        return frame

    def draw(self, hud: Canvas) -> None:
        hud.rect(0, FOOTER, CANVAS_WIDTH, HEADER - FOOTER, INK, 0.45)
        hud.rect(0, HEADER, CANVAS_WIDTH, CANVAS_HEIGHT - HEADER, INK)
        hud.rect(0, HEADER - 1, CANVAS_WIDTH, 1, SLATE)
        heading = fitted(hud, self.heading, WIDTH // 2)
        hud.text(heading, LEFT, HEADER + 5 - 2 * hud.large, WHITE, scale=2)
        panel(hud, LEFT, BOTTOM, WIDTH, TOP - BOTTOM)


class Page(Overlay):
    """A subclass gives `heading` and `items`."""

    verb = "CHOOSE"

    def __init__(self, shell: "Shell", parent: Screen) -> None:
        super().__init__(shell, parent)
        self.message = ""
        """Stands in for the note until the next press."""
        self.menu = Menu(shell, self.items)

    def items(self) -> Sequence[Item]:
        raise NotImplementedError

    def refresh(self) -> None:
        self.menu.refresh()

    def repeat(self, command: str) -> None:
        # A switch that is thrown ten times a second could make the screen flash.
        if command in ("up", "down") or self.menu.item.share is not None:
            self.command(command)

    def command(self, command: str) -> None:
        self.message = ""
        super().command(command)
        self.menu.command(command)

    def draw(self, hud: Canvas) -> None:
        super().draw(hud)
        self.menu.draw(hud, LEFT + 2, TOP - 3, WIDTH - 4, TOP - BOTTOM - 4)
        footer(hud, self.message or self.menu.item.note, PINK if self.message else WHITE)
        self.prompt(hud, self.menu.prompts(self.verb) | {"back": "BACK"})


class Confirm(Page):
    """Asks before something is lost. The safe answer comes first."""

    def __init__(
        self, shell: "Shell", parent: Screen, verb: str, cost: str, do: Callable[[], object]
    ) -> None:
        self.heading, self.answer, self.cost, self.do = f"{verb}?", verb, cost, do
        super().__init__(shell, parent)

    def items(self) -> list[Item]:
        return [Item("NO, GO BACK", self.back, self.cost), Item(self.answer, self.agree, self.cost)]

    def agree(self) -> None:
        self.do()
        if self.shell.screen is self:
            self.back()
