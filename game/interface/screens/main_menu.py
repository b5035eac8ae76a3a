"""The title's menu, and the card beside it that says how the player stands in each mode."""

from functools import partial
from typing import TYPE_CHECKING

from game.interface.screens.daily_line import share
from game.interface.screens.how_to_play import HowToPlay
from game.interface.screens.menu import Item, Menu
from game.interface.screens.mods import ModsPage
from game.interface.screens.options import OptionsPage
from game.interface.screens.page import Overlay
from game.interface.screens.raid import RaidPage
from game.interface.screens.replays import ReplaysPage
from game.interface.screens.scores import ScoresPage
from game.interface.screens.screen import Screen
from game.interface.screens.text_entry import TextEntry
from game.interface.screens.widgets import FOOTER, figures, footer, line_height, panel, spoken
from game.modes import today
from game.names import MAX_SEED, clean_seed
from game.start import Start
from game.storage.scores import Board
from systems import Canvas

if TYPE_CHECKING:
    from game.interface.shell import Shell

FIRST_MODES = ("classic", "daily", "raid")
LEFT, TOP, WIDTH = 24, 145, 104
CARD_WIDTH = 116


class MainMenu(Menu):
    def __init__(self, shell: "Shell", title: Screen) -> None:
        self.title = title
        self.cards: dict[str, dict[str, object]] = {}
        """By the label of an item."""
        super().__init__(shell, self._items)

    def show(self, hud: Canvas) -> None:
        height = min(len(self.items) * (12 if hud.large else 10) + 3, TOP - FOOTER - 8)
        panel(hud, LEFT, TOP - height, WIDTH, height)
        self.draw(hud, LEFT + 2, TOP - 2, WIDTH - 4, height - 2)
        if rows := self.cards.get(self.item.label):
            left, height = 320 - LEFT - CARD_WIDTH, len(rows) * line_height(hud) + 6
            panel(hud, left, FOOTER + 8, CARD_WIDTH, height)
            figures(hud, rows, left + 5, FOOTER + height - 2 - hud.large, CARD_WIDTH - 10)
        footer(hud, self.item.note)

    def _items(self) -> list[Item]:
        shell = self.shell
        if shell.player.saving and not shell.player.scores.fact("offered training"):
            note = "You cannot stop, and fire only when you turn. One minute here shows you how."
            later = "How to play has the training whenever you want it."
            return [
                Item("TRAINING", partial(self._answer, True), note),
                Item("SKIP", partial(self._answer, False), later),
            ]
        modes = shell.session.run.loaded.modes
        names = dict.fromkeys(name for name in (*FIRST_MODES, *modes) if name in modes)
        return [
            *(self._mode(name, modes[name]) for name in names if name != "training"),
            Item("ENTER A SEED", self._ask_for_seed, "Fly a friend's cave, or one of your own."),
            Item("SCORES", partial(self._open, ScoresPage), "Your best, and your achievements."),
            Item("REPLAYS", partial(self._open, ReplaysPage), "Watch a run again, or race it."),
            Item(
                "MODS", partial(self._open, ModsPage), "Change the rules. Modded runs rank apart."
            ),
            Item("OPTIONS", partial(self._open, OptionsPage), "Sound, picture, controls, assists."),
            Item("HOW TO PLAY", partial(self._open, HowToPlay), "The rules, and the training."),
            Item("QUIT", shell.quit, "The hive will wait."),
        ]

    def _mode(self, mode: str, description: str) -> Item:
        shell, scores = self.shell, self.shell.player.scores
        seed = today() if mode == "daily" else shell.session.run.start.seed
        item = Item(spoken(mode), partial(self._launch, mode), description)
        league = ["assisted"] * (shell.options.game_speed < 100 or shell.options.practice)
        league += ["modded"] * bool(shell.session.mods)
        difficulty = shell.player.difficulty if mode == "raid" else "normal"
        board = Board(mode, difficulty, " ".join(league) or "standard")
        card = self.cards[item.label] = {"SEED": seed.upper()}
        if mode == "raid":
            item.choose = partial(self._open, RaidPage)
            card["DIFFICULTY"] = spoken(difficulty)
            if saved := shell.player.raids.saved():
                card["SAVED"] = spoken(saved[0].stage_name)
        elif on_seed := scores.best_on(board, seed):
            card["BEST HERE"] = f"{on_seed.score:,}"
        if top := scores.top(board):
            card["BEST"] = f"{top[0].score:,}"
        if mode == "daily":
            card["STREAK"] = scores.streak(seed)
            if first := scores.first_daily(seed):
                card["FIRST TRY"] = f"{first.score:,}"
                item.other = "SHARE", partial(share, shell, first)
        if board.league != "standard":
            card["RANKS AS"] = spoken(board.league)
        return item

    def _launch(self, mode: str) -> None:
        self.shell.ready(
            Start(today() if mode == "daily" else self.shell.session.run.start.seed, mode)
        )

    def _open(self, page: type[Overlay]) -> None:
        page(self.shell, self.title).open()

    def _answer(self, train: bool) -> None:
        self.shell.player.scores.remember("offered training", "yes")
        self.index = 0
        if train:
            self.shell.ready(Start("training", "training"))

    def _ask_for_seed(self) -> None:
        def grow(text: str) -> None:
            if text:
                self.shell.title(clean_seed(text))

        note = "Any text is a seed, for Classic and the Raid. Its case does not count."
        TextEntry(self.shell, self.title, "ENTER A SEED", grow, most=MAX_SEED, note=note).open()
