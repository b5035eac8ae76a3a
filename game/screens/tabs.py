"""The arrows and dots of a screen that has several sheets, for left and right to leaf through."""

from functools import partial

from game.screens.menu import EAST, WEST
from game.screens.page import HEADER, LEFT, WIDTH
from game.screens.screen import Screen
from game.screens.widgets import fitted
from resources.palette import STEEL, WHITE, YELLOW
from systems import Canvas

TAB_WIDTH = 136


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
