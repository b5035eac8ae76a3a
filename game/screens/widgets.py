"""The parts that screens are drawn from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from components import CANVAS_HEIGHT, CANVAS_WIDTH, Color
from resources.font import LINE_HEIGHT, shortened, text_width, wrapped
from resources.palette import CYAN, INK, PINK, SILVER, SLATE, STEEL, WHITE, YELLOW
from systems import Canvas

MIDDLE = CANVAS_WIDTH // 2
ROW = 11
MOST_ROWS = 5


@dataclass
class Item:
    label: str
    choose: Callable[[], object]
    note: str = ""


class Menu:
    """A column of choices, for up, down and confirm."""

    def __init__(self, items: Sequence[Item]) -> None:
        self.items = items
        self.index = 0

    def command(self, command: str) -> None:
        if command == "confirm":
            self.items[self.index].choose()
        self.index = (self.index + {"up": -1, "down": 1}.get(command, 0)) % len(self.items)

    def draw(self, hud: Canvas, top: int) -> None:
        first = max(0, min(self.index - MOST_ROWS // 2, len(self.items) - MOST_ROWS))
        for row, item in enumerate(self.items[first : first + MOST_ROWS]):
            y, chosen = top - row * ROW, first + row == self.index
            width = hud.text(
                shortened(item.label, 110), MIDDLE, y, YELLOW if chosen else SILVER, "center"
            )
            if chosen:
                hud.sprite("arrow", MIDDLE - width // 2 - 8, y + 2, tint=YELLOW)


def panel(hud: Canvas, x: int, y: int, width: int, height: int, alpha: float = 1.0) -> None:
    """A dark box with a thin frame, by its bottom-left corner."""
    hud.rect(x, y, width, height, INK, 0.88 * alpha)
    for edge_y in (y - 1, y + height):
        hud.rect(x, edge_y, width, 1, STEEL, alpha)
    for edge_x in (x - 1, x + width):
        hud.rect(edge_x, y, 1, height, SLATE, alpha)


def banner(hud: Canvas, text: str, y: int, color: Color = WHITE, alpha: float = 1.0) -> None:
    """One centred line on a dark strip."""
    width = text_width(text) + 10
    hud.rect(MIDDLE - width // 2, y - 3, width, 11, INK, 0.7 * alpha)
    hud.text(text, MIDDLE, y, color, "center", alpha=alpha)


def prompts(hud: Canvas, pairs: Sequence[tuple[str, str]], y: int) -> None:
    """A centred row of controls, each with what it does."""
    x = MIDDLE - sum(text_width(key) + text_width(does) + 14 for key, does in pairs) // 2 + 5
    for key, does in pairs:
        x += hud.text(key, x, y, CYAN) + 4
        x += hud.text(does, x, y, SILVER) + 10


def notices(hud: Canvas, texts: Sequence[str]) -> None:
    """The latest messages, under the top of the HUD."""
    lines = [line for text in texts[-2:] for line in wrapped(text[:240], 252)[:3]]
    for row, line in enumerate(lines):
        y = CANVAS_HEIGHT - 26 - row * LINE_HEIGHT
        hud.rect(3, y - 2, 258, LINE_HEIGHT, INK, 0.85)
        hud.rect(3, y - 2, 1, LINE_HEIGHT, PINK)
        hud.text(line, 7, y, WHITE)
