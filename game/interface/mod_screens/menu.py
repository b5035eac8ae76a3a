"""The menu of a mod's screen: a row of cards, over a column of rows. Either may be missing."""

from collections.abc import Callable, Sequence

from game.interface.shop.cards import draw_frame, draw_levels, draw_picture, draw_price, draw_words
from game.interface.widgets import STEPS, Box, Item, Rows, Ui, plate, scroll_arrows, side_by_side
from game.interface.widgets.text import lines_of, width_of, write
from game.interface.widgets.theme import BLUE, DIM, HUES, PLAIN, WHITE
from game.mods.widgets import Card
from resources.font import BOLD, LARGE, SMALL

ROW_HEIGHT = 15
ROWS_UNDER_CARDS = 2
CARD_WIDTH, CARD_GAP, ARROW_WIDTH = 70, 5, 7
FOOT_HEIGHT, PICTURE_HEIGHT = 13, 39


class CardsAndRows(Rows):
    """Its first items are its `cards`."""

    def __init__(self, ui: Ui, build: Callable[[], Sequence[Item]]) -> None:
        self.cards: list[Card] = []
        self.coin = "scrap"
        """The sprite beside a price."""
        self.last_card = 0
        """The one that was chosen last, which the rows lead back to."""
        self.first_card = 0
        self.scrolls = False
        super().__init__(ui, build)

    def neighbour(self, index: int, command: str) -> int | None:
        cards = len(self.cards)
        # Text is passed over, unless the player must scroll to read it.
        rows = [
            row
            for row, item in enumerate(self.items)
            if row >= cards and (self.scrolls or row == index or is_control(item))
        ]
        if index < cards and command in STEPS and not (rows and command in ("up", "down")):
            return (index + STEPS[command]) % cards
        if command not in ("up", "down"):
            return None
        column = [index if index < cards else min(self.last_card, cards - 1)][:cards] + rows
        return column[(column.index(index) + STEPS[command]) % len(column)]

    def draw_in(self, box: Box) -> None:
        rows = range(len(self.cards), len(self.items))
        if self.cards:
            height = min(len(rows), ROWS_UNDER_CARDS) * ROW_HEIGHT + 3 * bool(rows)
            above = height + 3 * bool(rows)
            self._draw_cards(Box(box.x, box.y + above, box.width, box.height - above - 3))
            box = box._replace(height=height)
        if rows:
            plate(self.ui, box)
            inside = box.inset(2, 1 if self.cards else 3).moved(y=-bool(self.cards))
            self.scrolls = len(rows) > inside.height // ROW_HEIGHT
            self.draw(inside, ROW_HEIGHT, rows)

    def _draw_cards(self, box: Box) -> None:
        among = range(len(self.cards))
        most = (box.width + CARD_GAP) // (CARD_WIDTH + CARD_GAP)
        if len(among) > most:
            box = box.inset(ARROW_WIDTH, 0)
        self.last_card = self.index if self.index in among else self.last_card
        # The cards and the rows scroll apart.
        first_row, self.first = self.first, self.first_card
        shown = self.in_view(among, most)
        self.first_card, self.first = self.first, first_row
        places = side_by_side(box, len(shown), CARD_GAP, CARD_WIDTH)
        for number, (index, place) in enumerate(zip(shown, places, strict=True)):
            self._draw_card(index, place.moved(y=-self.ui.slide(6, number * 0.04)))
            self.clickable(index, place)
        scroll_arrows(self, among, shown, box)

    def _draw_card(self, index: int, box: Box) -> None:
        ui, card, chosen = self.ui, self.cards[index], index == self.index
        hue = HUES.get(card.color, BLUE)
        box, title = draw_frame(ui, box, hue, chosen)
        room = box.width - 5
        face = BOLD if all(width_of(ui, one.label, BOLD) <= room for one in self.cards) else SMALL
        write(
            ui,
            card.label,
            title.middle_x,
            title.y + 1 + (face is SMALL),
            WHITE,
            "center",
            face,
            room,
        )
        picture = Box(box.x + 3, title.y - PICTURE_HEIGHT, box.width - 6, PICTURE_HEIGHT)
        draw_picture(ui, card.icon or "icon_upgrade", picture, hue, chosen)
        words = Box(box.x + 2, box.y + FOOT_HEIGHT, room, picture.y - box.y - FOOT_HEIGHT)
        large = all(_fits(ui, one.text, words) for one in self.cards)
        face, color = LARGE if large else SMALL, WHITE if chosen else PLAIN
        draw_words(ui, card.text, words, face, color, max(1, words.height // (9 if large else 7)))
        draw_levels(ui, box, card.level, card.levels, hue)
        tag = Box(box.right - 37, box.y + 2, 35, 10)
        if card.is_maxed:
            words_at_end = "MAX" if card.levels > 1 else "OWNED"
            write(
                ui, words_at_end, tag.right - 2, tag.y + 2, WHITE if chosen else DIM, "right", BOLD
            )
        elif card.price is not None:
            draw_price(ui, tag, card.price, card.enabled, self.coin)


def is_control(item: Item) -> bool:
    return bool(item.choose or item.adjust or item.dim)


def _fits(ui: Ui, text: str, box: Box) -> bool:
    """In the large face."""
    lines = lines_of(ui, text, box.width, LARGE)
    return len(lines) <= box.height // 9 and all(LARGE.width(w) <= box.width for w in text.split())
