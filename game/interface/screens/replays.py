"""The Replays screen, and the card that says what one replay is."""

from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.interface.screens.menu import Item
from game.interface.screens.page import BOTTOM, LEFT, TOP, WIDTH, Overlay, Page
from game.interface.screens.screen import Screen
from game.interface.screens.tabs import TabbedPage
from game.interface.screens.text_entry import TextEntry
from game.interface.screens.widgets import clock, figures, fitted, footer, line_height, spoken
from game.replay.files import read
from game.replay.format import Replay, ReplayError
from game.replay.library import BESTS, RECENT, SAVED, listed, save_as, shelf, title_of
from game.replay.playback import playable
from game.replay.words import marks, outcome, printable, sentence
from resources.font import shortened
from resources.palette import PINK, STEEL, WHITE
from systems import Canvas

if TYPE_CHECKING:
    from game.interface.shell import Shell

SHEETS = {
    "LATEST": ((RECENT, BESTS), "Every run that you fly is recorded."),
    "BESTS": ((BESTS,), "Your best on each seed is kept for good."),
    "SAVED": ((SAVED,), "Replays that you name, and files that you put in {}"),
}
COLUMNS = ("SCORE", 168), ("TIME", 208)
ENDINGS = {"won": "CLEAR", "crashed": "CRASH", "running": "QUIT"}
MENU_WIDTH = 84


class ReplaysPage(TabbedPage):
    heading = "REPLAYS"
    verb = "WATCH"
    sheets = SHEETS

    def items(self) -> Sequence[Item]:
        folders, about = SHEETS[self.sheet]
        if paths := listed(*folders):
            return Rows(self, paths)
        return [Item("NO REPLAYS HERE YET", note=about.format(shelf(SAVED)))]

    def row(self, path: Path) -> Item:
        name = title_of(path)
        try:
            replay = read(path)
        except ReplayError as error:
            note = sentence(f"{path.name}: {error}")
            return Item(name or "?", note=note, value="UNREADABLE", color=STEEL)
        result = replay.result
        figures = f"{result.score:,}"[:11], clock(result.ticks)
        notes = [_date(replay), f"seed {replay.seed[:24]}", *marks(replay)]
        return Item(
            shortened(name or spoken(printable(f"{replay.mode}  {replay.seed[:24]}")), 112),
            partial(self.shell.replays.open, replay, name),
            printable(", ".join(filter(None, notes))).upper(),
            "CUT" if replay.cut else spoken(result.medal or ENDINGS[result.outcome])[:6],
            other=("RACE, SAVE", lambda: ReplayCard(self.shell, self, replay, name).open()),
            cells=tuple((figure, end) for figure, (_, end) in zip(figures, COLUMNS, strict=True)),
        )


class Rows(Sequence[Item]):
    """A heading and a row for each file. There may be thousands, so only those seen are read."""

    def __init__(self, page: ReplaysPage, paths: Sequence[str]) -> None:
        self.paths = paths
        self.row = cache(lambda number: page.row(Path(paths[number])))
        self.heading = Item(
            f"{len(paths):,} RUN{'S' * (len(paths) > 1)}", cells=COLUMNS, heading=True
        )

    def __len__(self) -> int:
        return len(self.paths) + 1

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return [self[number] for number in range(len(self))[index]]
        return self.row(index - 1) if index else self.heading


class ReplayCard(Page):
    """It opens for any replay that can be read, and says why one cannot be played."""

    heading = "REPLAY"

    def __init__(
        self, shell: "Shell", parent: Screen, replay: Replay, name: str, problem: str = ""
    ) -> None:
        self.replay, self.name = replay, name
        try:
            playable(replay, shell.session.mods)
        except ReplayError as error:
            problem = str(error)
        self.problem = problem and sentence(f"It cannot be played: {problem}")
        super().__init__(shell, parent)

    def items(self) -> list[Item]:
        replay, name, replays = self.replay, self.name, self.shell.replays
        keep = "A copy with a name of your own is kept for good."
        ask = TextEntry(self.shell, self, "SAVE AS", self._save, name, 40, keep).open
        save = Item("SAVE AS", ask, self.problem or keep)
        if self.problem:
            return [save]
        return [
            Item("WATCH", partial(replays.open, replay, name), "From the beginning."),
            Item("RACE IT", partial(replays.race, replay, name), "Fly this cave beside its ghost."),
            save,
        ]

    def draw(self, hud: Canvas) -> None:
        Overlay.draw(self, hud)
        replay, result = self.replay, self.replay.result
        rows = {
            "NAME": self.name,
            "MODE": spoken(replay.mode),
            "SEED": replay.seed[:60],
            "RESULT": outcome(replay),
            "SCORE": f"{result.score:,}",
            "MEDAL": result.medal,
            "TURNS": str(result.turns),
            "FLOWN": _date(replay),
        }
        shown = {name: printable(value).upper() for name, value in rows.items() if value}
        width = WIDTH - MENU_WIDTH - 26
        y = figures(hud, shown, LEFT + 8, TOP - 13, width) - 3
        for mark in marks(replay):
            if y > BOTTOM:
                hud.text(fitted(hud, printable(mark).upper(), WIDTH - 16), LEFT + 8, y, PINK)
            y -= line_height(hud)
        self.menu.draw(hud, LEFT + WIDTH - MENU_WIDTH - 4, TOP - 5, MENU_WIDTH, 60)
        footer(hud, self.message or self.menu.item.note, PINK if self.problem else WHITE)
        self.prompt(hud, {"confirm": self.menu.item.label, "back": "BACK"})

    def _save(self, title: str) -> None:
        try:
            self.message = f"Saved as {save_as(self.replay, title)}"
        except ReplayError as error:
            self.message = sentence(str(error))


def _date(replay: Replay) -> str:
    """In the player's time zone, which the system knows only for years near ours."""
    date = replay.date
    return f"{date.astimezone():%Y-%m-%d %H:%M}" if date and 2000 < date.year < 3000 else ""
