"""The title's menu: a row of modes, the Raid first, over a row of icons for everything else."""

from functools import partial
from itertools import accumulate

from game.interface.daily_line import share
from game.interface.mod_screens.listing import menu_items
from game.interface.navigation import Navigator
from game.interface.widgets import (
    Box,
    Grid,
    Item,
    Screen,
    TextEntry,
    baseline,
    caption,
    halo,
    paragraph,
    plate,
    prompts,
    scroll_arrows,
    width_of,
    write,
)
from game.interface.widgets.theme import BLACK, BLUE, DIM, GOLD, PLAIN, WHITE
from game.modes import MODES, RAID, TRAINING, TRIALS, Mode, mode_named
from game.names import MAX_SEED, clean_seed
from game.progress.attempt import board_of, league_now
from game.progress.session import Session
from game.progress.unlocks import raid_start
from game.start import Start
from resources.font import BOLD, HEADING

PAGES = {
    "scores": "Your best runs, on every board.",
    "achievements": "Each one is a piece of advice.",
    "codex": "What you have met, and its counter.",
    "replays": "Watch a run again, or race it.",
    "mods": "Change the rules.",
    "options": "Sound, picture, controls, assists.",
    "how to play": "The rules, and the training.",
}
PARTY_NOTE = "Two to four players, two buttons each."
LEFT, RIGHT = 8, 314
MODES_Y, NOTE_Y, FACTS_Y = 25, 15, 4
WIDEST_MODE, ARROW_WIDTH = 100, 9
ICON_SIZE = 14


class MainMenu(Grid):
    def __init__(self, title: Screen, go: Navigator, session: Session) -> None:
        self.title, self.go, self.session, self.scores = title, go, session, session.player.scores
        self.facts: dict[str, dict[str, str]] = {}
        """How the player stands in each mode, by its label."""
        super().__init__(title.ui, self._items)

    def draw(self) -> None:
        ui, item = self.ui, self.item
        modes, *icons = self.rows
        x = self._mode(modes[0], LEFT, big=True)
        x = self._other_modes(modes[1:], x)
        for index in icons[0] if icons else ():
            self._icon(index, RIGHT - (len(self.items) - index) * ICON_SIZE)
        does = {"other": item.other[0]} if item.other else {"new": "NEW SEED"} if icons else {}
        right = RIGHT
        if x < RIGHT - 70:
            prompts(ui, does, RIGHT, MODES_Y + 4, "right")
        else:
            right = prompts(ui, does, RIGHT, NOTE_Y - 1, "right") - 4
        paragraph(ui, item.note, Box(LEFT, NOTE_Y - 2, right - LEFT, 10), BLUE.bright, "left")
        end = RIGHT - len(icons[0]) * ICON_SIZE - 4 if icons else RIGHT
        if item.group:
            write(ui, item.label, end, FACTS_Y, WHITE, "right", BOLD, end - LEFT)
        self._facts(self.facts.get(item.label, {}), end)

    def _other_modes(self, indices: list[int], x: int) -> int:
        """Mods may add more than there is room for. Returns where the row ends."""
        widths = sorted((self._width(index, big=False) + 1 for index in indices), reverse=True)
        most = sum(total <= RIGHT - x - 2 * ARROW_WIDTH for total in accumulate(widths))
        shown = self.in_view(indices, most)
        left = x = x + ARROW_WIDTH * (len(shown) < len(indices))
        for index in shown:
            x = self._mode(index, x, big=False)
        scroll_arrows(self, indices, shown, Box(left, MODES_Y + 3, x - left, 14))
        return x if len(shown) == len(indices) else RIGHT

    def _width(self, index: int, big: bool) -> int:
        label = self.items[index].label
        if big:
            return width_of(self.ui, label, HEADING) + 20
        return min(WIDEST_MODE, width_of(self.ui, label, BOLD) + 14)

    def _mode(self, index: int, x: int, big: bool) -> int:
        """Returns where the next one starts."""
        ui, label, chosen = self.ui, self.items[index].label, index == self.index
        face, width = HEADING if big else BOLD, self._width(index, big)
        box = Box(x, MODES_Y + (0 if big else 3), width, 20 if big else 14)
        if chosen:
            halo(ui, box.inset(2, 0))
            plate(ui, box, BLUE, "lit", slant=True)
        color, y = BLACK if chosen else PLAIN, baseline(box, face)
        write(ui, label, box.middle_x, y, color, "center", face, width - 14, outline=not chosen)
        self.clickable(index, box)
        return box.right + 1

    def _icon(self, index: int, x: int) -> None:
        ui, box, chosen = self.ui, Box(x, 1, ICON_SIZE - 1, ICON_SIZE - 1), index == self.index
        if chosen:
            halo(ui, box)
            plate(ui, box, BLUE, "chosen")
        icon = self.items[index].icon
        # A mod's may be of any size.
        scale = min(1, box.width / max(ui.frame.art[icon][0].image.size))
        ui.hud.sprite(icon, box.middle_x, box.middle_y, scale=scale, alpha=1 if chosen else 0.8)
        self.clickable(index, box._replace(width=ICON_SIZE))

    def _facts(self, facts: dict[str, str], end: int) -> None:
        """As many as there is room for."""
        ui, x = self.ui, LEFT
        for name, value in facts.items():
            if x > LEFT and x + width_of(ui, f"{name} {value}") > end:
                return
            x += write(ui, name, x, FACTS_Y, DIM) + 4
            color = GOLD.bright if "BEST" in name else WHITE
            x += write(ui, value, x, FACTS_Y, color, room=end - x) + 8

    def _items(self) -> list[Item]:
        if self.session.player.saving and not self.scores.fact("offered training"):
            note = "You fire only when you turn. One minute here shows you how."
            later = "How to play has the training whenever you want it."
            return [
                Item("TRAINING", partial(self._answer, True), note),
                Item("SKIP", partial(self._answer, False), later),
            ]
        described = self.session.run.loaded.modes
        names = dict.fromkeys((RAID.name, *MODES))
        own = [mode for mode in map(mode_named, names) if not (mode.tutorial or mode.party)]
        of_mods = [mode_named(name) for name in described if name not in MODES]
        pages = [
            Item(caption(name), partial(self.go.open_page, name), note, _icon_of(name), group=1)
            for name, note in PAGES.items()
        ]
        seed_note = "Fly a friend's cave, or one of your own."
        return [
            *(self._mode_item(mode, described[mode.name]) for mode in own),
            Item("PARTY", partial(self.go.open_page, "party"), PARTY_NOTE),
            *(self._mode_item(mode, described[mode.name]) for mode in of_mods),
            *menu_items(self.title, self.go, self.session),
            Item("ENTER A SEED", self._ask_for_seed, seed_note, "icon_seed", group=1),
            *pages,
            Item("QUIT", self.go.quit, "The hive will wait.", "icon_quit", group=1),
        ]

    def _mode_item(self, mode: Mode, description: str) -> Item:
        player, scores, seed = self.session.player, self.scores, self._seed(mode)
        item = Item(caption(mode.name), partial(self._launch, mode), description)
        if mode is TRIALS:
            item.choose = partial(self.go.open_page, mode.name)
            return item
        start = raid_start(seed, *player.last_choice()) if mode.staged else Start(seed, mode.name)
        board = board_of(start, league_now(player, self.session.mods))
        facts = self.facts[item.label] = {} if mode.seed_today else {"SEED": seed[:60].upper()}
        if board.league != "standard":
            facts["RANKS AS"] = caption(board.league)
        if mode.staged and (saved := player.raids.saved()):
            facts["SAVED"] = caption(saved[0].stage_name)
        if mode.seed_today:
            facts["STREAK"] = str(scores.streak(seed))
            if first := scores.first_daily(seed):
                facts["FIRST TRY"] = f"{first.score:,}"
                item.other = "SHARE", partial(share, self.ui, scores, first)
        if not mode.staged and (on_seed := scores.best_on(board, seed)):
            facts["BEST HERE"] = f"{on_seed.score:,}"
        if top := scores.top(board):
            facts["BEST"] = f"{top[0].score:,}"
        return item

    def _seed(self, mode: Mode) -> str:
        return mode.seed_today() if mode.seed_today else self.session.run.start.seed

    def _launch(self, mode: Mode) -> None:
        if mode.staged:
            self.go.open_page("raid")
        else:
            self.go.launch(Start(self._seed(mode), mode.name))

    def _answer(self, train: bool) -> None:
        self.scores.remember("offered training", "yes")
        self.index = 0
        if train:
            self.go.ready(Start(TRAINING.name, TRAINING.name))

    def _ask_for_seed(self) -> None:
        def grow(text: str) -> None:
            if text:
                self.go.title(clean_seed(text))

        note = "Any text is a seed, for Classic and the Raid. Its case does not count."
        TextEntry(self.title, "ENTER A SEED", grow, most=MAX_SEED, note=note, exact=True).open()


def _icon_of(page: str) -> str:
    return f"icon_{page.replace(' ', '_')}"
