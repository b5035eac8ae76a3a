"""The tools at work on a level. Every device comes down to `move_to`, `begin`, `end`, `cancel`."""

from dataclasses import dataclass
from typing import Literal, get_args

from msgspec.structs import replace

from components.level import AIR, ROCK, Design
from game.editor import grid, pieces
from game.editor.grid import Area, Rows
from game.editor.history import History
from game.editor.pieces import DIRECTED, FAMILIES, Transform
from game.levels.legend import LEGEND, SHIP, START
from game.levels.limits import Cell

Tool = Literal["brush", "line", "box", "fill", "select", "pick"]
TOOLS: tuple[Tool, ...] = get_args(Tool)
SIZES = (1, 2, 3, 5, 7)
"""Of the brush and the line, for rock and air."""
ONE_AT_A_TIME = ("ship", "portals", "start", "crate")


@dataclass
class Stroke:
    """A use of a tool that has begun."""

    tool: Tool
    erasing: bool
    first: Cell
    rows: Rows
    """The map as it would be if the stroke ended here."""


@dataclass
class Held:
    """A part of the map that follows the cursor."""

    part: Design
    grip: Cell
    """The part's cell that is under the cursor."""
    under: Rows | None
    """For a move, the map without the part. A copy leaves the map as it is."""


class Tools:
    def __init__(self, history: History) -> None:
        self.history = history
        self.tool: Tool = "brush"
        self.letter = ROCK
        self.latest = {family: letters[0] for family, letters in FAMILIES.items()}
        """The letter of each family that was chosen last."""
        self.size = 1
        rows = history.now.rows
        self.cursor: Cell = len(rows[0]) // 2, len(rows) // 2
        self.stroke: Stroke | None = None
        self.selection: Area | None = None
        self.held: Held | None = None

    @property
    def shown(self) -> Design:
        """The level with the work in hand, which is not in the history yet."""
        now, held = self.history.now, self.held
        if held:
            rows = grid.pasted(held.under or now.rows, held.part.rows, self._corner(held))
            return replace(now, rows=rows, facing=held.part.facing if held.under else now.facing)
        return replace(now, rows=self.stroke.rows) if self.stroke else now

    @property
    def marked(self) -> Area | None:
        """What is held, or selected."""
        if held := self.held:
            return Area(*self._corner(held), *grid.whole(held.part.rows)[2:])
        return self.selection

    @property
    def busy(self) -> bool:
        return bool(self.stroke or self.held)

    @property
    def brush_size(self) -> int:
        return self.size if self.letter in (ROCK, AIR) and self.tool in ("brush", "line") else 1

    def use(self, tool: Tool) -> None:
        self.drop_work()
        self.tool = tool

    def choose(self, letter: str) -> None:
        self.use("brush" if self.tool in ("select", "pick") else self.tool)
        self.letter = self.latest[pieces.family_of(letter)] = letter

    def vary(self) -> None:
        """The next of whatever the chosen piece has several of: sizes, headings, pairs."""
        if self.stroke:
            return
        if self.letter in (ROCK, AIR):
            self.size = SIZES[(SIZES.index(self.size) + 1) % len(SIZES)]
        elif self.letter in (SHIP, START):
            self.drop_work()
            now = self.history.now
            self.history.push(replace(now, facing=(now.facing + 1) % 8))
        else:
            self.choose(pieces.next_variant(self.letter))

    def move_to(self, cell: Cell) -> None:
        last, self.cursor = self.cursor, grid.nearest_cell(self.history.now.rows, cell)
        if self.stroke and last != self.cursor:
            self._extend(self.stroke, last)

    def begin(self, erase: bool = False) -> None:
        """The button went down."""
        rows, (column, row) = self.history.now.rows, self.cursor
        if self.busy:
            return
        if self.selection and erase:
            cleared = grid.painted(rows, [self.selection], AIR)
            self.history.push(replace(self.history.now, rows=cleared))
        elif self.selection and self.selection.holds(self.cursor):
            self.lift()
        elif self.tool == "pick" and not erase:
            self.choose(rows[row][column])
        else:
            tool = "brush" if erase and self.tool in ("select", "pick") else self.tool
            self.stroke = Stroke(tool, erase, self.cursor, rows)
            self._extend(self.stroke, self.cursor)
            if tool == "fill":
                self.end()

    def end(self) -> None:
        """Make the work in hand one step. A copy stays in hand, to be put down again."""
        self.history.push(self.shown)
        self.stroke = None
        if self.held and self.held.under:
            self.selection, self.held = self.marked, None

    def cancel(self) -> bool:
        """Give up the work in hand, or else the selection. False if there is neither."""
        any_work = self.busy or bool(self.selection)
        if not self.held:
            self.selection = None
        self.stroke = self.held = None
        return any_work

    def drop_work(self) -> None:
        self.stroke = self.held = self.selection = None
        self.move_to(self.cursor)

    def undo(self) -> None:
        """The work in hand, if there is any, or else the latest step."""
        if not (self.stroke or (self.held and self.held.under)):
            self.history.undo()
        self.drop_work()

    def redo(self) -> None:
        self.history.redo()
        self.drop_work()

    def lift(self, copy: bool = False) -> None:
        """Take the selection in hand. A level has one ship, so a copy has none."""
        if not (area := self.selection) or self.stroke:
            return
        now = self.history.now
        rows = grid.cut_out(now.rows, area)
        grip = grid.nearest_cell(rows, (self.cursor[0] - area.column, self.cursor[1] - area.row))
        part = replace(now, rows=grid.swapped(rows, SHIP, AIR) if copy else rows)
        self.held = Held(part, grip, None if copy else grid.painted(now.rows, [area], AIR))

    def transform(self, how: Transform) -> None:
        """What is held, or the selection where it lies. One that changes shape is taken in hand."""
        area, cursor, in_place = self.selection, self.cursor, not self.held
        if area and in_place:
            self.cursor = area.column, area.row
            self.lift()
        if held := self.held:
            held.part = pieces.transformed(held.part, how)
            held.grip = grid.nearest_cell(held.part.rows, held.grip)
            if in_place and self.marked == area:
                self.end()
                self.cursor = cursor
        self.move_to(self.cursor if self.held else cursor)

    def _corner(self, held: Held) -> Cell:
        return self.cursor[0] - held.grip[0], self.cursor[1] - held.grip[1]

    def _extend(self, stroke: Stroke, last: Cell) -> None:
        rows, letter, cursor = (
            self.history.now.rows,
            AIR if stroke.erasing else self.letter,
            self.cursor,
        )
        kind = LEGEND[letter].kind
        if stroke.tool == "select":
            self.selection = grid.box(stroke.first, cursor)
            return
        if kind in ONE_AT_A_TIME:
            rows = grid.painted(rows, [Area(*cursor)], AIR)
            rows = grid.swapped(rows, SHIP, AIR) if letter in (SHIP, START) else rows
            letter = pieces.free_portal(rows, letter) if kind == "portals" else letter
            areas = [Area(*cursor)]
        elif stroke.tool == "brush":
            rows, areas = stroke.rows, grid.line(last, cursor, self.brush_size)
        elif stroke.tool == "line":
            if kind in DIRECTED and cursor != stroke.first:
                cursor, heading = pieces.straightened(stroke.first, cursor)
                letter = pieces.headed(letter, heading)
            areas = grid.line(stroke.first, cursor, self.brush_size)
        elif stroke.tool == "box":
            areas = [grid.box(stroke.first, cursor)]
        else:
            areas = grid.flood(rows, stroke.first)
        stroke.rows = grid.painted(rows, areas, letter)
