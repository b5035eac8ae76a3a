"""Scores: each board's best ten, the best on each seed, achievements and lifetime totals."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from components import TICK_RATE
from game.interface.screens.menu import Item
from game.interface.screens.screen import Screen
from game.interface.screens.tabs import TabbedPage
from game.interface.screens.widgets import clock, spoken
from game.modes import today
from game.progress.achievements import ACHIEVEMENTS
from game.start import DIFFICULTIES, Start
from game.storage.scores import Board, Entry
from resources.palette import SILVER, WHITE

if TYPE_CHECKING:
    from game.interface.shell import Shell

FIRST_BOARDS = (Board("classic"), Board("daily"), Board("raid"))
OUTCOMES = {"won": "CLEAR", "crashed": "", "quit": "QUIT"}


def board_name(board: Board) -> str:
    graded = board.mode == "raid" or board.difficulty != "normal"
    words = [board.mode, board.difficulty] if graded else [board.mode]
    return spoken(", ".join(words + [board.league] * (board.league != "standard")))


class ScoresPage(TabbedPage):
    heading = "SCORES"
    verb = "WATCH"

    def __init__(self, shell: "Shell", parent: Screen) -> None:
        self.scores = shell.player.scores
        boards = sorted({*FIRST_BOARDS, *self.scores.boards()}, key=_board_order)
        self.sheets: dict[str, Callable[[], list[Item]]] = {
            **{board_name(board): partial(self._best_ten, board) for board in boards},
            "BEST ON EACH SEED": self._seeds,
            "ACHIEVEMENTS": self._achievements,
            "LIFETIME": self._totals,
        }
        super().__init__(shell, parent)

    def items(self) -> list[Item]:
        return self.sheets[self.sheet]()

    def _best_ten(self, board: Board) -> list[Item]:
        entries = self.scores.top(board)
        items = [
            self._row(f"{n}.", entry, entry.initials or "---") for n, entry in enumerate(entries, 1)
        ]
        columns = ("NAME", 60), ("SCORE", 118), ("TIME", 166), ("TURNS", 208)
        empty = Item("NO SCORES YET", note="Left and right show the other tables.")
        return [Item("", cells=columns, heading=True), *items] if items else [empty]

    def _seeds(self) -> list[Item]:
        return [self._row(entry.seed.upper()[:10], entry) for entry in self.scores.seed_bests()]

    def _row(self, label: str, entry: Entry, initials: str = "") -> Item:
        cells = (initials, 60), (f"{entry.score:,}", 118), (clock(entry.ticks), 166)
        note = f"{board_name(entry.board)}. Seed {entry.seed[:24].upper()}, on {entry.at[:10]}."
        item = Item(label, note=note, cells=(*cells, (str(entry.turns), 208)))
        item.value = spoken(entry.medal or OUTCOMES.get(entry.outcome, ""))
        if entry.replay:
            item.choose = partial(self.shell.replays.watch, entry.replay)
        if entry.mode in self.shell.session.run.loaded.modes:
            start = Start(entry.seed, entry.mode, entry.difficulty)
            item.other = "FLY THIS SEED", partial(self.shell.ready, start)
        return item

    def _achievements(self) -> list[Item]:
        earned = self.scores.achievements()
        count = f"{len(earned.keys() & ACHIEVEMENTS)} OF {len(ACHIEVEMENTS)}"
        items = [
            Item(
                spoken(name),
                note=achievement.line,
                value=earned.get(name, "")[:10],
                icon="star_earned" if name in earned else "star_locked",
                color=WHITE if name in earned else SILVER,
            )
            for name, achievement in ACHIEVEMENTS.items()
        ]
        return [Item(count, heading=True), *items]

    def _totals(self) -> list[Item]:
        totals = self.scores.totals()
        hours, minutes = divmod(totals["ticks"] // TICK_RATE // 60, 60)
        names = {"RUNS": "runs", "WINS": "wins", "GOLD MEDALS": "golds", "POINTS": "score"}
        names |= {"KILLS": "kills", "PODS": "pods", "TURNS": "turns"}
        rows = {label: f"{totals[name]:,}" for label, name in names.items()}
        rows["TIME IN FLIGHT"] = f"{hours} H {minutes} MIN"
        rows["DAILY STREAK"] = str(self.scores.streak(today()))
        return [Item(label, note="Over all your runs.", value=each) for label, each in rows.items()]


def _board_order(board: Board) -> tuple[object, ...]:
    modes = [first.mode for first in FIRST_BOARDS]
    mode = modes.index(board.mode) if board.mode in modes else len(modes)
    difficulty = [each == board.difficulty for each in reversed(DIFFICULTIES)]
    return board.league != "standard", board.league, mode, board.mode, difficulty
