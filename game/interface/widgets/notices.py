"""Notices, in the strip that every screen leaves free for them."""

from game.interface.widgets.plates import fill
from game.interface.widgets.screen import Ui
from game.interface.widgets.text import lines_of, width_of, write
from game.interface.widgets.theme import GOLD, MIDDLE, NOTE, VIOLET, Box
from resources.pictures import has_sprite

MOST_WAITING, MOST_LETTERS = 4, 280
LINES, LINE_HEIGHT = 2, 10
PAGE_TIME = 2.6
"""A long notice shows two lines at a time, for this many seconds."""
WIDEST, ICON_WIDTH = 280, 20
FAINTEST_WORDS = 0.5


class Notices:
    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.ages: dict[str, float] = {}
        """How long each notice has been in view, once it has been."""

    def show(self, dt: float) -> None:
        """Draw the newest. The time of a few that have not been seen yet stands still meanwhile."""
        notices = self.ui.reporter.notices
        self.ages = {text: age for text, age in self.ages.items() if text in notices}
        if not notices:
            return
        *older, newest = notices
        pages = self._pages(newest)
        if newest not in self.ages and len(pages) > 1:
            notices[newest] = max(notices[newest], len(pages) * PAGE_TIME)
        age = self.ages[newest] = self.ages.get(newest, 0.0) + dt
        self._draw(newest, pages[int(age / PAGE_TIME) % len(pages)])
        waiting = [text for text in older[-MOST_WAITING:] if text not in self.ages]
        for text in [text for text in notices if text not in waiting]:
            notices[text] -= dt
            if notices[text] <= 0:
                del notices[text]

    def _pages(self, text: str) -> list[list[str]]:
        lines = lines_of(self.ui, text[:MOST_LETTERS], WIDEST - ICON_WIDTH - 6)
        return [lines[first : first + LINES] for first in range(0, len(lines), LINES)]

    def _draw(self, text: str, lines: list[str]) -> None:
        ui, icon = self.ui, self.ui.notice_icons.get(text)
        hue = GOLD if icon else VIOLET
        width = max(width_of(ui, line) for line in lines) + ICON_WIDTH + 6
        height = NOTE.height if icon else len(lines) * LINE_HEIGHT + 2
        box = Box(MIDDLE - width // 2, ui.screen.notice_y, width, height)
        alpha = ui.screen.notice_alpha(box)
        fill(ui, box, hue.deep, 0.8 * alpha)
        for x in (box.x, box.right - 1):
            fill(ui, Box(x, box.y, 1, height), hue.bright, alpha)
        # A mod's icon goes with the run that had it.
        shown = icon if icon and (icon in ui.frame.art or has_sprite(icon)) else "icon_notice"
        ui.hud.sprite(shown, box.x + ICON_WIDTH // 2, box.middle_y, alpha=alpha)
        y = box.middle_y + (len(lines) * LINE_HEIGHT - ui.hud.face.cap_height) // 2 - 5
        for number, line in enumerate(lines):
            write(
                ui,
                line,
                box.x + ICON_WIDTH + 1,
                y - number * LINE_HEIGHT,
                alpha=max(alpha, FAINTEST_WORDS),
            )
