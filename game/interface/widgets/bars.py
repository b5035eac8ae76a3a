"""The header, the footer and its prompts, and strips of words over the picture."""

from collections.abc import Mapping
from functools import partial

from components import Color
from game.interface.widgets.plates import fill, plate
from game.interface.widgets.screen import Ui
from game.interface.widgets.text import baseline, face_to_fit, lines_of, paragraph, width_of, write
from game.interface.widgets.theme import (
    BLACK,
    BLUE,
    FOOTER,
    GREY,
    HEADER,
    MIDDLE,
    NOTE,
    PLAIN,
    WHITE,
    Box,
)
from resources.font import BOLD, HEADING, Face
from resources.hues import Hue
from systems.frame.canvas import Align

PROMPT_HEIGHT, PROMPT_GAP = 11, 9
ARROWS = {"LEFT": "←", "RIGHT": "→", "UP": "↑", "DOWN": "↓"}


def blank_header(ui: Ui, hue: Hue) -> None:
    fill(ui, HEADER)
    fill(ui, Box(0, HEADER.y - 1, HEADER.width, 1), hue.mid)


def blank_footer(ui: Ui) -> None:
    fill(ui, FOOTER)
    fill(ui, Box(0, FOOTER.top, FOOTER.width, 1), GREY.mid)


def header(ui: Ui, heading: str, hue: Hue, room: int = 300) -> int:
    """Returns where the heading ends."""
    blank_header(ui, hue)
    face = face_to_fit(ui, heading, room, HEADING, BOLD)
    x, y = 7 + ui.slide(12), baseline(HEADER, face)
    return 7 + write(ui, heading, x, y, hue.bright, face=face, room=room)


def header_note(
    ui: Ui, text: str, room: int | None = None, color: Color = WHITE, face: Face = BOLD
) -> None:
    """Words at the header's right end."""
    write(ui, text, HEADER.right - 7, HEADER.y + 8, color, "right", face, room)


def footer(ui: Ui, note: str, does: Mapping[str, str], color: Color = WHITE) -> None:
    """A line or two about what is chosen, over the prompts."""
    blank_footer(ui)
    if not ui.reporter.notices:
        paragraph(ui, note, NOTE, color)
    prompts(ui, does)


def prompts(
    ui: Ui, does: Mapping[str, str], x: int = MIDDLE, y: int = 3, align: Align = "center"
) -> int:
    """Each command's control and what it does, in a row. Each can be clicked. Returns its left."""
    mouse = ui.device == "mouse"
    keys = {command: "" if mouse else ui.label(command) for command in does}
    widths = {
        command: width_of(ui, does[command]) + (8 if mouse else key_width(ui, key) + 4)
        for command, key in keys.items()
        if key or mouse
    }
    # A control with no words of its own stands beside the next, and shares its words.
    gaps = {command: PROMPT_GAP if does[command] else -2 for command in widths}
    width = sum(widths.values()) + sum(gaps.values()) - PROMPT_GAP
    left = x = x - {"left": 0, "center": width // 2, "right": width}[align]
    for command, width in widths.items():
        box = Box(x, y, width, PROMPT_HEIGHT)
        if mouse:
            plate(ui, box, BLUE, "chosen" if box.holds(*ui.pointer.place) else "panel")
        else:
            key_cap(ui, keys[command], x, y)
        line = baseline(box, ui.hud.face)
        write(ui, does[command], box.right - 4 * mouse, line, PLAIN, "right")
        ui.pointer.spot(box.inset(-2), partial(ui.screen.command, command), label=does[command])
        x += width + gaps[command]
    return left


def key_width(ui: Ui, name: str) -> int:
    return max(PROMPT_HEIGHT, width_of(ui, ARROWS.get(name, name)) + 6)


def key_cap(ui: Ui, name: str, x: int, y: int, hue: Hue = GREY) -> int:
    """A key or a button, by its bottom-left corner. Returns its width."""
    box = Box(x, y, key_width(ui, name), PROMPT_HEIGHT)
    plate(ui, box, hue, "lit")
    line = baseline(box, ui.hud.face)
    write(ui, ARROWS.get(name, name), box.middle_x, line, BLACK, "center", outline=False)
    return box.width


def banner(ui: Ui, text: str, y: int, color: Color = WHITE) -> None:
    """Centred words over the picture, which shows through. A second line goes below the first."""
    height = ui.hud.face.line_height + 2
    for line in lines_of(ui, text, 300):
        width = width_of(ui, line) + 10
        fill(ui, Box(MIDDLE - width // 2, y - 3, width, height), alpha=0.7)
        write(ui, line, MIDDLE, y, color, "center")
        y -= height
