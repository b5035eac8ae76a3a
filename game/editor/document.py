"""A level that is open for editing."""

from collections.abc import Callable
from math import inf
from pathlib import Path

from msgspec.structs import replace

from components.level import AIR, ROCK, Design
from game.editor import grid
from game.editor.grid import Area, Rows
from game.editor.history import History
from game.editor.level_file import LevelFile
from game.editor.line import LineKeeper, as_flown
from game.editor.pieces import FAMILIES
from game.editor.tools import Tools
from game.levels.building import build
from game.levels.legend import CRATE, POD, SHIP, START
from game.levels.limits import SCREEN_COLUMNS, SCREEN_ROWS, Cell, LevelError
from game.simulation.run import Run
from game.simulation.trace import Trace

POLL_TIME = 0.25
"""Seconds between two looks at the file."""
CHECK_DELAY = 0.3
"""The line is checked when the level has been left alone for this long."""
CHECK_SLICE = 0.0015
"""The seconds of each frame that the check may take."""


def new_level() -> Design:
    """A room of one screen, which can be flown as it is."""
    return Design(_room(SCREEN_COLUMNS, {SHIP: [(7, 14)], POD: [(27, 7)]}))


def new_arena() -> Design:
    """The same, for a Party. Its width is odd, so that it has a middle cell."""
    starts = [(column, row) for column in (7, 31) for row in (7, 15)]
    things = {START: starts, CRATE: [(19, 6), (19, 16)], FAMILIES["generator"][0]: [(19, 11)]}
    return Design(_room(SCREEN_COLUMNS - 1, things), "New arena")


def _room(width: int, things: dict[str, list[Cell]]) -> Rows:
    room = [Area(2 + inset, 5 - inset, width - 4 - 2 * inset, 13 + 2 * inset) for inset in range(4)]
    rows = grid.painted((ROCK * width,) * SCREEN_ROWS, room, AIR)
    for letter, cells in things.items():
        rows = grid.painted(rows, [Area(*cell) for cell in cells], letter)
    return rows


class Document:
    def __init__(self, path: Path, new: Design | None, tell: Callable[[str], object]) -> None:
        """`new` is the level if there is no file yet. Raises LevelError for a bad file."""
        self.file = LevelFile(path, new or new_level())
        self.history = History(self.file.loaded)
        self.tools = Tools(self.history)
        self.line = LineKeeper(self.history)
        self.tell = tell
        self.problem: LevelError | None = None
        """Why it cannot be flown."""
        self.seen: Design | None = None
        """The design that `problem` is about."""
        self.since_change = self.since_sync = 0.0
        self._notice_change()

    @property
    def design(self) -> Design:
        return self.history.now

    def change(self, **fields: object) -> None:
        self.history.push(replace(self.design, **fields))

    def update(self, dt: float, shown: Run) -> None:
        """Once a frame. `shown` is the run on the screen."""
        self.since_change += dt
        self.since_sync += dt
        if self.design is not self.seen or (self.since_sync > POLL_TIME and not self.tools.busy):
            self._sync()
        if self.since_change > CHECK_DELAY and not self.tools.busy:
            self._check(shown, CHECK_SLICE)

    def settle(self, shown: Run) -> None:
        """Finish checking and saving, now."""
        self._sync()
        self._check(shown, inf)
        self._sync()

    def record(self, trace: Trace) -> bool:
        """As `LineKeeper.record`, and saved at once."""
        # After a crash the file is not read: the next try is of the same level.
        if better := self.line.record(trace):
            self._sync()
        return better

    def _sync(self) -> None:
        ours, self.since_sync = self.design, 0.0
        both_changed = ours != self.file.saved
        if self.file.sync(self.history):
            self.tools.drop_work()
            kept = "Yours is in My levels, and undo" if both_changed else "Undo"
            self.tell(f"The file has changed, and is reloaded. {kept} goes back.")
        self._notice_change()

    def _notice_change(self) -> None:
        if self.design is not self.seen:
            self.seen, self.since_change = self.design, 0.0
            try:
                build(replace(as_flown(self.design), line=()))
                self.problem = None
            except LevelError as error:
                self.problem = error

    def _check(self, shown: Run, seconds: float) -> None:
        design = self.design
        self.line.check(shown, seconds)
        # A line that someone wrote into the file stays there until the map is edited here.
        broken = design.line and not self.line.unchecked and not self.line.clears
        if broken and as_flown(design) != as_flown(self.file.loaded):
            self.history.now = replace(design, line=())
            self.tell("That edit breaks the line. Clear the level again, or undo it.")
