"""The level's name, hint, sky, facing and size, beside the map that shows each change."""

from collections.abc import Callable
from functools import partial

from components.level import Design
from game.editor import grid
from game.editor.document import Document
from game.interface.editor import words
from game.interface.editor.viewport import Viewport
from game.interface.widgets import (
    Box,
    Item,
    MenuOverlay,
    Rows,
    Screen,
    TextEntry,
    caption,
    cycled,
    footer,
    header,
    plate,
)
from game.interface.widgets.theme import TEAL
from game.levels.file import tidy
from game.levels.legend import FACINGS, SKIES
from game.levels.limits import MAX_HINT, MAX_NAME, MAX_SIDE, MIN_SIDE, SCREEN_COLUMNS, SCREEN_ROWS
from systems import Frame

PANEL = Box(166, 42, 151, 113)
BESIDE = Box(2, 40, 162, 117)
"""Where the map is shown."""
ANCHORS = {
    "TOP LEFT": (0, 0),
    "TOP RIGHT": (2, 0),
    "MIDDLE": (1, 1),
    "LOW LEFT": (0, 2),
    "LOW RIGHT": (2, 2),
}
"""What stays put as the map is resized, in halves of the change: across, and down."""


class LevelMenu(MenuOverlay):
    hue = TEAL
    fades_in = False

    def __init__(
        self,
        parent: Screen,
        document: Document,
        draw_map: Callable[[Viewport, float], Frame],
        leave: Callable[[], object],
    ) -> None:
        super().__init__(parent)
        self.document, self.draw_map, self.leave = document, draw_map, leave
        self.anchor = 0
        self.before_resizing: Design | None = None
        """The level before any resizing. Each size is cut from it, and all are one undo step."""
        self.menu: Rows = Rows(self.ui, self.items)

    def items(self) -> list[Item]:
        design = self.document.design
        sizes = [
            Item(
                side.upper(),
                partial(self.ask_size, side),
                f"In cells, up to {MAX_SIDE}. One screen is {screen}. Choose it to enter a number.",
                "edit_size",
                str(size),
                partial(self.resize, side),
            )
            for side, size, screen in (
                ("width", len(design.rows[0]), SCREEN_COLUMNS),
                ("height", len(design.rows), SCREEN_ROWS),
            )
        ]
        name, hint = partial(self.ask, "name", MAX_NAME), partial(self.ask, "hint", MAX_HINT)
        sky, facing = caption(design.sky).split()[-1], FACINGS[design.facing].upper()
        anchor, code = list(ANCHORS)[self.anchor], partial(self.parent.command, "code")
        return [
            Item("NAME", name, design.name, "icon_pen"),
            Item("HINT", hint, design.hint or "A few words to help the player.", "edit_hint"),
            Item("SKY", None, "The sky, and the rock's look.", "edit_sky", sky, self.next_sky),
            Item(
                "FACING",
                None,
                "The way that the ship sets off.",
                "icon_aim",
                facing,
                self.next_facing,
            ),
            *sizes,
            Item(
                "KEEP", None, "What stays put as you resize.", "edit_box", anchor, self.next_anchor
            ),
            Item(
                "COPY CODE",
                code,
                words.status(self.document)[0],
                "icon_share",
                dim=not words.has_code(self.document),
            ),
            Item("LEAVE", self.leave, "Your work is saved as you go.", "icon_quit"),
        ]

    def refresh(self) -> None:
        self.menu.refresh()

    def repeat(self, command: str) -> None:
        # Skies that change ten times a second would flash.
        if command in ("up", "down") or self.menu.item.choose:
            self.command(command)

    def ask(self, field: str, most: int) -> None:
        def done(text: str) -> None:
            self.document.change(**{field: tidy(text) or getattr(Design(()), field)})

        TextEntry(self, field.upper(), done, getattr(self.document.design, field), most).open()

    def ask_size(self, side: str) -> None:
        def done(text: str) -> None:
            if text.isdecimal() and MIN_SIDE <= int(text) <= MAX_SIDE:
                self.resize(side, int(text) - int(before))
            else:
                self.ui.notice(f"The {side} is a number from {MIN_SIDE} to {MAX_SIDE}.")

        before = self.menu.item.value
        TextEntry(self, side.upper(), done, before, len(str(MAX_SIDE))).open()

    def next_sky(self, step: int) -> None:
        self.document.change(sky=cycled(self.document.design.sky, SKIES, step))

    def next_facing(self, step: int) -> None:
        self.document.change(facing=(self.document.design.facing - step) % len(FACINGS))

    def next_anchor(self, step: int) -> None:
        self.anchor = (self.anchor + step) % len(ANCHORS)
        self.before_resizing = None

    def resize(self, side: str, cells: int) -> None:
        history, size = self.document.history, grid.whole(self.document.design.rows)
        size = size._replace(**{side: min(max(getattr(size, side) + cells, MIN_SIDE), MAX_SIDE)})
        if history.past and history.past[-1] is self.before_resizing:
            history.now = history.past.pop()
        self.before_resizing = history.now
        rows = grid.resized(self.before_resizing.rows, size, list(ANCHORS.values())[self.anchor])
        self.document.change(rows=rows)

    def backdrop(self, dt: float) -> Frame:
        frame = self.draw_map(Viewport(self.document.design.rows, BESIDE), dt)
        self.refresh()
        return frame

    def draw(self) -> None:
        ui = self.ui
        header(ui, "YOUR LEVEL", self.hue)
        plate(ui, PANEL)
        self.menu.draw(PANEL.inset(2, 2), 12)
        footer(ui, self.menu.item.note, self.menu.prompts() | {"back": "EDIT"})
