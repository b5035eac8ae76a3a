"""The editor's screen: presses become commands for the tools, and the map is drawn between bars."""

from collections.abc import Callable
from functools import partial
from itertools import count

from game.editor import grid
from game.editor.document import Document
from game.editor.tools import TOOLS
from game.input.bindings import action_of
from game.input.pad import Pad
from game.interface.editor import words
from game.interface.editor.bars import Bars
from game.interface.editor.controls import MOVES, SHIFTS, bindings_for
from game.interface.editor.cursor import Cursor
from game.interface.editor.flight import ArenaFlight, TestFlight, arena_start
from game.interface.editor.marks import draw_grid, draw_trace, frame_cells
from game.interface.editor.menu import LevelMenu
from game.interface.editor.palette import PalettePage
from game.interface.editor.pictures import Pictures
from game.interface.editor.preview import Preview, preview_start
from game.interface.editor.viewport import MAP, Viewport
from game.interface.widgets import Screen, Ui, cycled
from game.interface.widgets.theme import GOLD, ORANGE, WHITE
from game.levels.arenas import is_arena
from game.levels.codes import code_of
from game.levels.limits import Cell, LevelError
from game.modes.trial import trial_start
from game.progress.session import Session
from game.simulation.trace import Trace
from game.words import counted, sentence
from systems import Frame


class Editor(Screen):
    def __init__(
        self, ui: Ui, session: Session, document: Document, leave: Callable[[], object]
    ) -> None:
        super().__init__(ui)
        self.session, self.document, self.leave = session, document, leave
        self.tools = document.tools
        self.view = Viewport(document.design.rows)
        self.cursor = Cursor(ui, self.tools, self.view)
        self.drawing: tuple[str, Cell] | None = None
        """The control that began the work in hand and is still down, and where it began."""
        self._open_preview()
        self.pictures = Pictures(self.preview)
        self.bars = Bars(ui, document, self.pictures, self.command)
        tools = self.tools
        self.commands: dict[str, Callable[[], object]] = {
            **{tool: partial(tools.use, tool) for tool in TOOLS},
            "next tool": lambda: tools.use(cycled(tools.tool, TOOLS)),
            "turn": lambda: tools.transform("turn") if tools.marked else tools.vary(),
            "mirror": partial(tools.transform, "mirror"),
            "flip": partial(tools.transform, "flip"),
            "move": tools.lift,
            "copy": partial(tools.lift, copy=True),
            "erase": partial(tools.begin, erase=True),
            "undo": tools.undo,
            "redo": tools.redo,
            "zoom in": partial(self.cursor.zoom, 1),
            "zoom out": partial(self.cursor.zoom, -1),
            "next zoom": partial(self.cursor.zoom, 1, wrap=True),
            "pieces": lambda: self._open(PalettePage(self, tools, self.pictures)),
            "back": self._back,
            "code": self._copy_code,
            "fly": self._fly,
        }

    def press(self, control: str) -> None:
        cursor = self.cursor
        cursor.follow_mouse()
        cursor.shift |= control in SHIFTS
        command = action_of(control, bindings_for(self.tools))
        if command in MOVES:
            cursor.push(control, command)
        elif command == "pan":
            cursor.dragging = -1.0, -1.0
        elif command in ("draw", "erase"):
            self._draw_or_erase(control, erase=command == "erase")
        elif command:
            self.command("redo" if command == "undo" and cursor.shift else command)

    def release(self, control: str, pad: Pad | None = None) -> None:
        """A key or a button that is only tapped leaves a line or a box to a second tap."""
        cursor, tools, by_mouse = self.cursor, self.tools, control.startswith("mouse")
        cursor.directions.pop(control, None)
        cursor.shift &= control not in SHIFTS
        if control in ("mouse:left", "mouse:middle"):
            cursor.follow_mouse()
            cursor.dragging = None
        if self.drawing and self.drawing[0] == control:
            cursor.follow_mouse()
            brushing = tools.stroke and tools.stroke.tool == "brush"
            if by_mouse or brushing or tools.cursor != self.drawing[1]:
                tools.end()
            self.drawing = None

    def command(self, command: str) -> None:
        self.ui.sound("menu_back" if command in ("undo", "back") else "menu_change")
        self.drawing = None if command in ("undo", "redo", "back") else self.drawing
        self.commands[command]()

    def interrupt(self) -> None:
        if self.tools.stroke:
            self.tools.end()
        self.drawing = None
        self.cursor.let_go()

    def backdrop(self, dt: float) -> Frame:
        self.cursor.update(dt, bool(self.drawing))
        return self.draw_map(self.view, dt)

    def draw_map(self, view: Viewport, dt: float) -> Frame:
        """It also updates the document, which goes on saving and checking behind the menu."""
        document, tools = self.document, self.tools
        document.update(dt, self.preview.run)
        if self.view.take_size(document.design.rows):
            document.line.trace = Trace()
            tools.drop_work()
        frame = self.preview.draw(tools.shown, view, tools.busy, dt)
        draw_grid(frame.world, view)
        draw_trace(frame.world, document.line.trace, view)
        return frame

    def draw(self) -> None:
        ui, tools, problem = self.ui, self.tools, self.document.problem
        mark = partial(frame_cells, ui.frame.world, view=self.view)
        if problem and problem.cell:
            for gap in (2, 5):
                mark(grid.Area(*problem.cell), color=ORANGE.bright, gap=gap)
        if tools.marked:
            mark(tools.marked, color=GOLD.bright)
        if ui.device != "mouse" or MAP.holds(*ui.pointer.place):
            size = tools.brush_size
            column, row = (part - size // 2 for part in tools.cursor)
            mark(grid.Area(column, row, size, size), color=WHITE)
        self.bars.draw(self.cursor.scroll_bars())

    def _draw_or_erase(self, control: str, erase: bool) -> None:
        """A button that draws or erases went down."""
        tools, by_mouse = self.tools, control.startswith("mouse")
        if by_mouse and (not MAP.holds(*self.ui.pointer.place) or self.cursor.grab_bar()):
            return
        outside = by_mouse and tools.selection and not tools.selection.holds(tools.cursor)
        if erase and (outside or (tools.busy and not (tools.stroke and tools.stroke.erasing))):
            self.command("back")
        elif tools.busy:
            self.ui.sound("menu_move")
            self.drawing = None
            tools.end()
        else:
            self.ui.sound("menu_move")
            tools.begin(erase)
            self.drawing = (control, tools.cursor) if tools.busy else None

    def _back(self) -> None:
        if not self.tools.cancel():
            self._open(LevelMenu(self, self.document, self.draw_map, self.leave))

    def _open(self, screen: Screen) -> None:
        self.interrupt()
        self.ui.go(screen)

    def _open_preview(self) -> None:
        run = self.session.open_run(preview_start(), mods=[])
        self.preview = Preview(run)
        # However the editor is left, and even if the game quits.
        self.session.closing.callback(self.document.settle, run)

    def _can_be_flown(self) -> bool:
        """Whether the level can be flown. If not, the cursor goes to what is wrong."""
        self.interrupt()
        self.tools.drop_work()
        self.document.settle(self.preview.run)
        if problem := self.document.problem:
            self.ui.sound("menu_deny")
            self.ui.notice(words.explained(problem))
            self.tools.move_to(problem.cell or self.tools.cursor)
            self.view.follow(self.tools.cursor)
        return not problem

    def _fly(self) -> None:
        if not self._can_be_flown():
            return
        if is_arena(design := self.document.design):
            starts = (arena_start(design, f"editor {number}") for number in count())
            self.ui.go(
                ArenaFlight(
                    self.ui, lambda: self.session.open_run(next(starts), []), self._end_flight
                )
            )
        else:
            launch = partial(self.session.open_run, trial_start(design), [])
            self.ui.go(TestFlight(self.ui, launch, self._record, self._end_flight))

    def _record(self, trace: Trace) -> None:
        try:
            if self.document.record(trace):
                self.ui.sound("new_best")
            elif trace.outcome == "won":
                turns = counted(len(trace.line), "turn")
                self.ui.notice(f"Cleared in {turns}. The old line is better.")
        except ValueError as error:
            self.ui.notice(sentence(f"That clear cannot be a line: {error}"))

    def _end_flight(self) -> None:
        self._open_preview()
        self.ui.go(self)

    def _copy_code(self) -> None:
        ui = self.ui
        if not self._can_be_flown():
            return
        if not words.has_code(self.document):
            ui.sound("menu_deny")
            ui.notice("Fly the level and clear it, and it has a code.")
            return
        try:
            ui.copy(code := code_of(self.document.design))
            ui.notice(f"Its code is on the clipboard: {len(code):,} letters.", icon="icon_share")
        except LevelError as error:
            ui.notice(sentence(f"It has no code: {error}"))
