"""The Replays page: the latest runs, the bests, and those that the player has saved."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

from game.interface.replays.card import card_prompt, date_of, described
from game.interface.replays.controller import ReplayController
from game.interface.symbols import ending_icon
from game.interface.widgets import Box, Item, Screen, Tab, TabbedPage, caption
from game.interface.widgets.theme import ORANGE
from game.replay.files import read
from game.replay.format import Replay, ReplayError
from game.replay.library import BESTS, RECENT, SAVED, folder_path, listed, title_of
from game.replay.words import game_name, is_match, level_name
from game.words import clock, printable, sentence

FOLDERS = {
    Tab("LATEST", "icon_clock"): ((RECENT, BESTS), "Every run that you fly is recorded."),
    Tab("BESTS", "icon_scores"): ((BESTS,), "Your best on each seed is kept for good."),
    Tab("SAVED", "icon_saved"): ((SAVED,), "Replays that you name, and files that you put in {}"),
}
COLUMNS = {"SCORE": 149, "TIME": 190}


class ReplaysPage(TabbedPage):
    heading, picture, hue, verb = "REPLAYS", "ui_recorder", ORANGE, "WATCH"
    tabs = tuple(FOLDERS)

    def __init__(self, parent: Screen, replays: ReplayController) -> None:
        self.replays = replays
        self.count = 0
        super().__init__(parent)

    def items(self) -> Sequence[Item]:
        folders, about = FOLDERS[self.tabs[self.tab]]
        paths = listed(*folders)
        self.count = len(paths)
        if paths:
            return LazyItems(len(paths), lambda number: self._row(Path(paths[number])))
        return [Item("NO REPLAYS HERE YET", note=about.format(folder_path(SAVED)), dim=True)]

    def draw_items(self, box: Box) -> None:
        self.menu.draw_table(box, f"{self.count:,} RUN{'S' * (self.count != 1)}", COLUMNS)

    def _row(self, path: Path) -> Item:
        name = title_of(path)
        try:
            replay = read(path)
        except ReplayError as error:
            note = sentence(f"{path.name}: {error}")
            return Item(name or "?", note=note, value="UNREADABLE", dim=True)
        result, level = replay.result, level_name(replay)
        return Item(
            name or level or caption(printable(f"{game_name(replay)} {replay.seed[:24]}")),
            partial(self.replays.open, replay, name),
            described(
                replay, date_of(replay), "a Trial" if level else f"seed {replay.seed[:24].upper()}"
            ),
            other=(card_prompt(replay), partial(self.replays.show_card, replay, name)),
            cells=(
                _score_of(replay),
                clock(result.ticks),
            ),
            badge=ending_icon("running" if replay.cut else result.outcome, result.medal),
        )


def _score_of(replay: Replay) -> str:
    if is_match(replay):
        return f"{len(replay.seats)} SEATS"
    return "PRACTICE" if replay.practice else f"{replay.result.score:,}"[:11]


class LazyItems(Sequence[Item]):
    """Each is made when it is first seen. There may be thousands of files to read."""

    def __init__(self, count: int, make: Callable[[int], Item]) -> None:
        self.numbers, self.make = range(count), cache(make)

    def __len__(self) -> int:
        return len(self.numbers)

    def __getitem__(self, index: Any) -> Any:
        return self.make(self.numbers[index])
