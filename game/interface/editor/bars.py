"""The bars round the map. Each button shows its key on the device in use, and can be clicked."""

from collections.abc import Callable
from functools import partial

from game.editor.document import Document
from game.editor.pieces import FAMILIES, family_of
from game.editor.tools import TOOLS
from game.interface.editor import words
from game.interface.editor.controls import bindings_for, key_for
from game.interface.editor.pictures import Pictures
from game.interface.editor.viewport import MAP
from game.interface.widgets import (
    Box,
    Hue,
    Ui,
    baseline,
    face_to_fit,
    fill,
    halo,
    plate,
    write,
)
from game.interface.widgets.text import lines_of
from game.interface.widgets.theme import BLACK, BLUE, DIM, GOLD, GREEN, GREY, PLAIN, SCREEN, WHITE
from game.levels.arenas import is_arena
from game.levels.legend import LEGEND
from resources.font import BOLD, SMALL, Face

ARENA_ONLY = {"ship": "start", "pod": "crate"}
"""In an arena these take the slots of a Trial's pieces."""
TOP = Box(0, 165, 320, 15)
STATUS = Box(MAP.x, MAP.top, MAP.width, TOP.y - MAP.top)
LEFT = Box(0, MAP.y, MAP.x, TOP.y - MAP.y)
RIGHT = Box(MAP.right, MAP.y, SCREEN.right - MAP.right, TOP.y - MAP.y)
BOTTOM = Box(0, 0, 320, MAP.y)
TOOL_PITCH, SLOT_PITCH = 18, 19
ICON_ROOM = 14
MOST_LINES = 4


class Bars:
    def __init__(
        self, ui: Ui, document: Document, pictures: Pictures, command: Callable[[str], object]
    ) -> None:
        self.ui, self.document, self.pictures, self.command = ui, document, pictures, command
        self.tools = document.tools
        self.tip = ""
        """About the button that the mouse is on."""

    def draw(self, scroll_bars: list[tuple[Box, Box]]) -> None:
        ui, self.tip = self.ui, ""
        for track, thumb in scroll_bars:
            fill(ui, track, alpha=0.55)
            fill(ui, thumb.inset(1), BLUE.bright if track.holds(*ui.pointer.place) else BLUE.mid)
        for bar in (TOP, STATUS, LEFT, RIGHT, BOTTOM):
            fill(ui, bar, BLACK if bar is STATUS or ui.options.high_contrast else GREY.deep)
        for edge in (LEFT.right - 1, RIGHT.x):
            fill(ui, Box(edge, MAP.y - 1, 1, TOP.y - MAP.y + 1), GREY.mid)
        for edge in (MAP.y - 1, TOP.y - 1):
            fill(ui, Box(MAP.x, edge, MAP.width, 1), GREY.mid)
        self._top()
        self._tools()
        self._slots()
        self._bottom()
        self._status()

    def _key(self, command: str, device: str = "") -> str:
        return key_for(command, bindings_for(self.tools), device or self.ui.device, self.ui.pad)

    def _spot(self, box: Box, name: str, click: Callable[[], object], tip: str) -> bool:
        """True if the mouse is on it."""
        ui = self.ui
        ui.pointer.spot(box.inset(-1), click, label=name)
        if under := ui.device == "mouse" and box.inset(-1).holds(*ui.pointer.place):
            self.tip = tip
        return under

    def _command_spot(self, box: Box, command: str) -> bool:
        key = self._key(command, "key")
        tip = f"{words.TIPS.get(command, command.capitalize())} ({key})"
        return self._spot(box, command.upper(), partial(self.command, command), tip)

    def _button(self, command: str, icon: str, text: str, x: int, hue: Hue, on: bool = True) -> int:
        """In the top bar, ending at `x`; returns where the next one to its left ends.

        With an `x` of 0 it stands at the bar's left, and this returns the first free x after it.
        """
        ui = self.ui
        key = "" if ui.device == "mouse" else self._key(command)
        widths = [SMALL.width(part) + 3 if part else 0 for part in (text, key)]
        width = ICON_ROOM + sum(widths) + 1
        box = Box(x - width if x else 2, TOP.y + 1, width, TOP.height - 2)
        under = self._command_spot(box, command)
        plate(ui, box, BLUE if under else hue if on else GREY, "raised" if on else "panel")
        ui.hud.sprite(icon, box.x + 7, box.middle_y, alpha=1 if on else 0.35)
        y = baseline(box, SMALL)
        write(ui, text, box.x + ICON_ROOM, y, WHITE if on else DIM, face=SMALL)
        write(ui, key, box.right - 3, y, GOLD.bright if on else DIM, "right", SMALL)
        return box.x - 2 if x else box.right + 4

    def _top(self) -> None:
        ui, document, history = self.ui, self.document, self.document.history
        x = self._button("fly", "icon_replays", "FLY", TOP.right - 2, GREEN, not document.problem)
        if ui.device != "pad":
            x = self._button("code", "icon_share", "CODE", x, GREEN, words.has_code(document))
        for zoom in ("next zoom",) if ui.device == "pad" else ("zoom in", "zoom out"):
            x = self._button(
                zoom, "edit_zoom_out" if "out" in zoom else "edit_zoom_in", "", x, GREY
            )
        x = self._button("redo", "edit_redo", "", x, GREY, bool(history.future))
        x = self._button("undo", "edit_undo", "", x, GREY, bool(history.past))
        left = self._button("back", "edit_menu", "MENU", 0, GREY)
        name, room = document.design.name.upper(), x - left - 1
        face = face_to_fit(ui, name, room, BOLD, SMALL)
        write(ui, name, left, baseline(TOP, face), BLUE.bright, face=face, room=room)

    def _tools(self) -> None:
        ui, top = self.ui, LEFT.top - 11
        heading = self._key("next tool")
        write(ui, heading or "TOOL", 11, top + 3, GOLD.bright if heading else DIM, "center", SMALL)
        for number, tool in enumerate(TOOLS, 1):
            box = Box(2, top - number * TOOL_PITCH + 1, 19, TOOL_PITCH - 2)
            self._slot_plate(box, tool == self.tools.tool, self._command_spot(box, tool))
            keyed = ui.device == "key"
            ui.hud.sprite(f"edit_{tool}", box.middle_x - 2 * keyed, box.middle_y)
            if keyed:
                write(ui, str(number), box.right - 2, box.y + 2, GOLD.bright, "right", SMALL)

    def _slots(self) -> None:
        """One for each family. Choosing the chosen one gives its next variant."""
        ui, tools, top = self.ui, self.tools, RIGHT.top - 14
        more = Box(RIGHT.x + 3, top + 2, RIGHT.width - 5, 10)
        plate(ui, more, BLUE if self._command_spot(more, "pieces") else GREY, "raised")
        key, y = self._key("pieces"), baseline(more, SMALL)
        write(ui, "ALL", more.x + 3 if key else more.x + 13, y, WHITE, face=SMALL)
        write(ui, key, more.right - 3, y, GOLD.bright, "right", SMALL)
        arena = is_arena(self.document.design) or family_of(tools.letter) in ARENA_ONLY.values()
        families = [family for family in FAMILIES if family not in ARENA_ONLY.values()]
        for number, family in enumerate(
            ARENA_ONLY.get(one, one) if arena else one for one in families
        ):
            row, column = divmod(number, 2)
            box = Box(RIGHT.x + 2 + column * SLOT_PITCH, top - (row + 1) * SLOT_PITCH, 18, 18)
            letter, chosen = tools.latest[family], family == family_of(tools.letter)
            again = chosen and tools.tool not in ("select", "pick")
            click = partial(self.command, "turn") if again else partial(tools.choose, letter)
            under = self._spot(box, family, click, LEGEND[letter].name.capitalize())
            self._slot_plate(box, chosen, under)
            facing = self.document.design.facing
            self.pictures.draw(ui, letter, box.middle_x, box.middle_y, box.width, facing)

    def _slot_plate(self, box: Box, chosen: bool, under: bool) -> None:
        if chosen:
            halo(self.ui, box)
        plate(self.ui, box, BLUE if chosen or under else GREY, "chosen" if chosen else "panel")

    def _bottom(self) -> None:
        """What is in hand, and then what each control would do with it."""
        ui, mouse = self.ui, self.ui.device == "mouse"
        name, does = words.in_hand(self.tools), words.commands_on_offer(self.tools, ui.device)
        keys = {command: self._key(command) for command in does}
        if mouse and self.tools.selection and not self.tools.busy:
            keys["erase"] = ""

        def widths(face: Face) -> list[int]:
            caps = [max(9, SMALL.width(key) + 6) + 2 if key else 6 for key in keys.values()]
            return [cap + face.width(text) for cap, text in zip(caps, does.values(), strict=True)]

        face = ui.hud.face
        if face.width(name) + sum(widths(face)) + 5 * len(does) + 8 > BOTTOM.width:
            face = SMALL
        y, x = baseline(BOTTOM, face), BOTTOM.right + 2 - sum(widths(face)) - 5 * len(does)
        big = BOLD if BOLD.width(name) + 8 < x else face
        write(ui, name, 3, baseline(BOTTOM, big), BLUE.bright, face=big)
        for (command, key), width in zip(keys.items(), widths(face), strict=True):
            box = Box(x, 2, width, 11)
            if key:
                cap = box._replace(width=width - face.width(does[command]) - 2)
                plate(ui, cap, GREY, "lit")
                write(
                    ui, key, cap.middle_x, baseline(cap, SMALL), BLACK, "center", SMALL, None, False
                )
            else:
                plate(ui, box, BLUE, "chosen" if self._command_spot(box, command) else "panel")
            write(ui, does[command], box.right - 3 * (not key), y, PLAIN, "right", face)
            x += width + 5

    def _status(self) -> None:
        """Words that are too long for the bar hang below it, over the map."""
        ui, (column, row) = self.ui, self.tools.cursor
        text, color = (self.tip, WHITE) if self.tip else words.status(self.document, ui.device)
        face, y = ui.hud.face, baseline(STATUS, ui.hud.face)
        place = write(ui, f"{column + 1},{row + 1}", STATUS.right - 2, y, DIM, "right")
        lines = lines_of(ui, text, STATUS.width - 10 - max(place, face.width("128,128")))
        for number, line in enumerate(lines[:MOST_LINES]):
            if number:
                y -= face.line_height
                fill(ui, Box(STATUS.x, y - 2, STATUS.width, face.line_height), alpha=0.8)
            write(ui, line, STATUS.x + 3, y, color)
