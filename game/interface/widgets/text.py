"""Words that fit their room. With no face given, they follow the option for larger text."""

from collections.abc import Mapping
from functools import lru_cache

from components import Color
from game.interface.widgets.screen import Ui
from game.interface.widgets.theme import DIM, PLAIN, WHITE, Box
from resources.font import LARGE, Face
from systems.frame.canvas import Align

MOST_LETTERS = 400

# Menus measure the same words in every frame.
_width = lru_cache(maxsize=512)(Face.width)
_shortened = lru_cache(maxsize=512)(Face.shortened)
_wrapped = lru_cache(maxsize=128)(Face.wrapped)


def caption(name: str) -> str:
    """A name such as "time_attack", as the screen shows it."""
    return name.replace("_", " ").upper()


def width_of(ui: Ui, text: str, face: Face | None = None) -> int:
    return _width(face or ui.hud.face, text)


def lines_of(ui: Ui, text: str, width: int, face: Face | None = None) -> list[str]:
    return _wrapped(face or ui.hud.face, text[:MOST_LETTERS], width)


def face_to_fit(ui: Ui, text: str, room: int, wanted: Face, otherwise: Face | None = None) -> Face:
    """`wanted` if the text fits in that, and else `otherwise`, or the HUD's own face."""
    return wanted if width_of(ui, text, wanted) <= room else otherwise or ui.hud.face


def at_most(lines: list[str], most: int) -> list[str]:
    """Lines that are too many are joined to the last, which `write` then cuts short."""
    return [*lines[: most - 1], " ".join(lines[most - 1 :])][: len(lines)]


def write(
    ui: Ui,
    text: str,
    x: int,
    y: int,
    color: Color = WHITE,
    align: Align = "left",
    face: Face | None = None,
    room: int | None = None,
    outline: bool = True,
    alpha: float = 1.0,
) -> int:
    """One line that stands on `y`, cut short if it is wider than `room`. Returns its width."""
    hud = ui.hud
    face = face or hud.face
    if room is not None:
        text = _shortened(face, text, room)
    if ui.options.high_contrast:
        color = {DIM: PLAIN, PLAIN: WHITE}.get(color, color)
    return hud.text(text, x, y, color, align, alpha=alpha, face=face, outline=outline)


def baseline(box: Box, face: Face) -> int:
    """Where a line stands, to be halfway up a box."""
    return box.y + (box.height - face.cap_height) // 2


def paragraph(ui: Ui, text: str, box: Box, color: Color = WHITE, align: Align = "center") -> None:
    """Wrapped words, halfway up a box. They are in the large face whenever that fits."""
    for face in (LARGE, ui.hud.face):
        lines = lines_of(ui, text, box.width, face)
        most = max(1, (box.height + 1) // face.line_height)
        if len(lines) <= most:
            break
    lines = at_most(lines, most)
    x = {"left": box.x, "center": box.middle_x, "right": box.right}[align]
    y = baseline(box, face) + 1 + (len(lines) - 1) * face.line_height // 2
    for number, line in enumerate(lines):
        write(ui, line, x, y - number * face.line_height, color, align, face, box.width)


def figures(ui: Ui, rows: Mapping[str, object], box: Box, pitch: int = 12) -> None:
    """From the top of a box: names down its left, and values down its right."""
    for number, (name, value) in enumerate(rows.items(), 1):
        y = box.top - number * pitch + (pitch - LARGE.cap_height) // 2
        room = box.width - write(ui, name, box.x, y, DIM) - 4
        face = face_to_fit(ui, str(value), room, LARGE)
        write(ui, str(value), box.right, y, WHITE, "right", face, room)
