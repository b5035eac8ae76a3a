"""Scores: each board's best ten, the best on each seed, and lifetime totals."""

from collections.abc import Callable
from functools import partial

from components import TICK_RATE
from game.interface.navigation import Navigator
from game.interface.symbols import ending_icon, mode_icon
from game.interface.widgets import Box, Item, Screen, Tab, TabbedPage, caption, figures
from game.interface.widgets.theme import GOLD
from game.modes import CLASSIC, DAILY, RAID, mode_named, today
from game.progress.session import Session
from game.progress.unlocks import rung_name, rung_of, ship_order
from game.simulation.stages.planning import raid_catalogue
from game.start import ShipStart, Start
from game.storage.scores import Board, Entry
from game.words import clock

FIRST_MODES = [mode.name for mode in (CLASSIC, DAILY, RAID)]
SEEDS, LIFETIME = Tab("BEST ON EACH SEED", "icon_seed"), Tab("LIFETIME", "icon_clock")
COLUMNS = {"SCORE": 108, "TIME": 154, "TURNS": 191}
ENDINGS = {"won": "Cleared", "crashed": "Crashed", "quit": "Left"}
TOTALS = {
    "RUNS": "runs",
    "WINS": "wins",
    "GOLD MEDALS": "golds",
    "POINTS": "score",
    "KILLS": "kills",
    "PODS": "pods",
    "TURNS": "turns",
}


def board_name(board: Board) -> str:
    mode = mode_named(board.mode)
    words = [board.mode]
    if mode.staged and board.edition == mode.latest.number:
        words += [board.ship, rung_name(rung_of(board.difficulty, board.alert))]
    else:
        words += [board.difficulty] * (mode.staged or board.difficulty != "normal")
    words += [board.league] * (board.league != "standard")
    words += [f"edition {board.edition}"] * (board.edition != mode.latest.number)
    return caption(", ".join(words))


class ScoresPage(TabbedPage):
    heading, picture, hue, verb = "SCORES", "ui_trophy", GOLD, "WATCH"

    def __init__(
        self,
        parent: Screen,
        go: Navigator,
        session: Session,
        watch: Callable[[str], object],
    ) -> None:
        """`watch` takes an entry's replay."""
        scores, loaded = session.player.scores, session.run.loaded
        self.go, self.scores, self.modes, self.watch = go, scores, loaded.modes, watch
        self.ships = raid_catalogue(loaded.working_mod_members).ships
        first = [Board(name, edition=mode_named(name).latest.number) for name in FIRST_MODES]
        self.boards = sorted({*first, *scores.boards()}, key=_board_order)
        boards = [Tab(board_name(board), mode_icon(board.mode)) for board in self.boards]
        self.tabs = [*boards, SEEDS, LIFETIME]
        self.totals: dict[str, str] = {}
        super().__init__(parent)

    def items(self) -> list[Item]:
        if self.tabs[self.tab] is LIFETIME:
            self.totals = self._totals()
            return [Item("LIFETIME", note="Over all your runs.")]
        if self.tabs[self.tab] is SEEDS:
            items = [self._row(each.seed[:20].upper(), each) for each in self.scores.seed_bests()]
        else:
            entries = enumerate(self.scores.top(self.boards[self.tab]), 1)
            items = [
                self._row(f"{place}.  {each.initials or '---'}", each) for place, each in entries
            ]
            for best in items[:1]:
                best.hue = GOLD
        return items or [Item("NO SCORES YET", note="Fly, and your best runs show here.", dim=True)]

    def draw_items(self, box: Box) -> None:
        if self.tabs[self.tab] is LIFETIME:
            figures(self.ui, self.totals, box.inset(8, 1))
        else:
            self.menu.draw_table(box, "SEED" if self.tabs[self.tab] is SEEDS else "NAME", COLUMNS)

    def _row(self, label: str, entry: Entry) -> Item:
        how = f"{entry.medal.title()} medal" if entry.medal else ENDINGS.get(entry.outcome, "Flown")
        note = (
            f"{how} on {entry.at[:10]}. {board_name(entry.board)}, seed {entry.seed[:24].upper()}."
        )
        item = Item(label, note=note, badge=ending_icon(entry.outcome, entry.medal))
        item.cells = f"{entry.score:,}", clock(entry.ticks), str(entry.turns)
        if entry.replay:
            item.choose = partial(self.watch, entry.replay)
        known = any(each.number == entry.edition for each in mode_named(entry.mode).editions)
        if entry.mode in self.modes and known and entry.ship in self.ships:
            start = Start(
                entry.seed,
                entry.mode,
                entry.difficulty,
                edition=entry.edition,
                alert=entry.alert,
                ships=(ShipStart(entry.ship),),
            )
            item.other = "FLY THIS SEED", partial(self.go.ready, start)
        return item

    def _totals(self) -> dict[str, str]:
        totals = self.scores.totals()
        hours, minutes = divmod(totals["ticks"] // TICK_RATE // 60, 60)
        return {
            **{label: f"{totals[name]:,}" for label, name in TOTALS.items()},
            "TIME IN FLIGHT": f"{hours} h {minutes} min",
            "DAILY STREAK": str(self.scores.streak(today())),
        }


def _board_order(board: Board) -> tuple[object, ...]:
    mode = FIRST_MODES.index(board.mode) if board.mode in FIRST_MODES else len(FIRST_MODES)
    raid = ship_order(board.ship), board.ship, rung_of(board.difficulty, board.alert)
    return board.league != "standard", board.league, mode, board.mode, -board.edition, raid
