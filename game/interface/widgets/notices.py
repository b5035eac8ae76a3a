"""Notices, in the strip that every screen leaves free for them."""

from game.interface.widgets.plates import fill
from game.interface.widgets.screen import Ui
from game.interface.widgets.text import lines_of, width_of, write
from game.interface.widgets.theme import GOLD, MIDDLE, NOTE, VIOLET, WHITE, Box

MOST_NOTICES, MOST_LETTERS = 3, 280
LINES, LINE_HEIGHT = 2, 10
PAGE_TIME = 2.6
"""What does not fit in the strip takes turns in it."""
WIDEST, ICON_WIDTH = 280, 20


class Notices:
    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.newest = ""
        self.age = 0.0

    def show(self, dt: float) -> None:
        """Draw the latest, newest first, and count their time down."""
        reporter = self.ui.reporter
        texts = list(reporter.notices)[: -MOST_NOTICES - 1 : -1]
        if not texts:
            self.newest = ""
            return
        self.age = self.age + dt if texts[0] == self.newest else 0.0
        self.newest = texts[0]
        pages = [(text, page) for text in texts for page in self._pages(text)]
        self._draw(*pages[int(self.age / PAGE_TIME) % len(pages)])
        # One that has not had its turn yet keeps its time.
        seen = {text for text, _ in pages[: int(self.age / PAGE_TIME) + 1]}
        left = {
            text: time - dt * (text in seen or text not in texts)
            for text, time in reporter.notices.items()
        }
        reporter.notices = {text: time for text, time in left.items() if time > 0}

    def _pages(self, text: str) -> list[list[str]]:
        lines = lines_of(self.ui, text[:MOST_LETTERS], WIDEST - ICON_WIDTH - 6)
        return [lines[first : first + LINES] for first in range(0, len(lines), LINES)]

    def _draw(self, text: str, lines: list[str]) -> None:
        ui, icon = self.ui, self.ui.notice_icons.get(text)
        hue = GOLD if icon else VIOLET
        width = max(width_of(ui, line) for line in lines) + ICON_WIDTH + 6
        height = NOTE.height if icon else len(lines) * LINE_HEIGHT + 2
        box = Box(MIDDLE - width // 2, ui.screen.notice_y, width, height)
        fill(ui, box, hue.deep, 0.8)
        for x in (box.x, box.right - 1):
            fill(ui, Box(x, box.y, 1, height), hue.bright)
        ui.hud.sprite(icon or "icon_notice", box.x + ICON_WIDTH // 2, box.middle_y)
        y = box.middle_y + (len(lines) * LINE_HEIGHT - ui.hud.face.cap_height) // 2 - 5
        for number, line in enumerate(lines):
            write(ui, line, box.x + ICON_WIDTH + 1, y - number * LINE_HEIGHT, WHITE)
