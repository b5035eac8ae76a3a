"""Screens with several sheets, for left and right to leaf through."""

from collections.abc import Collection
from functools import partial

from game.interface.screens.menu import EAST, STEPS, WEST
from game.interface.screens.page import HEADER, LEFT, WIDTH, Page
from game.interface.screens.screen import Screen
from game.interface.screens.widgets import fitted
from resources.palette import STEEL, WHITE, YELLOW
from systems import Canvas

TAB_WIDTH = 136


class TabbedPage(Page):
    """A subclass gives `sheets`, and the `items` of its current `sheet`."""

    sheets: Collection[str]
    index = 0

    @property
    def sheet(self) -> str:
        return list(self.sheets)[self.index]

    def command(self, command: str) -> None:
        if command in ("left", "right"):
            self.shell.sound("menu_move")
            self.index = (self.index + STEPS[command]) % len(self.sheets)
            self.menu.index = 0
            self.refresh()
        super().command(command)

    def draw(self, hud: Canvas) -> None:
        super().draw(hud)
        draw_tabs(self, hud, self.sheet, self.index, len(self.sheets))


def draw_tabs(screen: Screen, hud: Canvas, name: str, index: int, count: int) -> None:
    right = LEFT + WIDTH - 2
    middle = right - TAB_WIDTH // 2
    hud.text(fitted(hud, name, TAB_WIDTH - 10), middle, HEADER + 9, YELLOW, "center")
    pitch = min(5, TAB_WIDTH // count)
    for number in range(count):
        x, here = middle + (number - count / 2) * pitch + 1, number == index
        hud.rect(x, HEADER + 3, 3, 1 + here, WHITE if here else STEEL)
    for way, x, command in ((WEST, right - TAB_WIDTH, "left"), (EAST, right, "right")):
        hud.sprite("caret", x, HEADER + 11, way, tint=YELLOW)
        screen.shell.pointer.spot(x - 24, HEADER, 48, 20, partial(screen.command, command))
