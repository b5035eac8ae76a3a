"""The most that a level may hold, and the error that any mistake in one raises."""

from components import ticks

MAX_BYTES = 65_536
"""Of a file, and of the text in which a share code is pasted."""
MIN_SIDE, MAX_SIDE = 3, 128
SCREEN_COLUMNS, SCREEN_ROWS = 40, 23
"""A level no larger than this is shown whole."""
MAX_NAME, MAX_HINT = 60, 120
MAX_PODS, MAX_BUGS, MAX_PIECES = 200, 60, 400
"""A piece is one mirror, rail, gate, current, block, portal, generator or door."""
MAX_BLOCK = 24
"""The cells that a block of brittle rock or a door may span, each way."""
STARTS = 4
"""How many starts an arena has."""
MAX_CRATES = 20
MAX_TURNS, MAX_LINE_TICKS = 500, ticks(300)

Cell = tuple[int, int]
"""A column and a row of the map, from 0 at its top left."""


class LevelError(ValueError):
    """One line for the player. `cell` is where in the map the mistake is, if it is there."""

    def __init__(self, cause: str, cell: Cell | None = None) -> None:
        where = f"row {cell[1] + 1}, column {cell[0] + 1} of the map: " if cell else ""
        super().__init__(where + cause)
        self.cause, self.cell = cause, cell
