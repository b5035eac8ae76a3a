"""What the editor says about the level, and about what each control would do now."""

import re

from components import Color
from components.level import AIR, ROCK
from game.editor.document import Document
from game.editor.pieces import DIRECTED, next_variant
from game.editor.tools import ONE_AT_A_TIME, Tools
from game.interface.widgets.theme import DIM, GREEN, ORANGE, PINK
from game.levels.arenas import is_arena
from game.levels.legend import FACINGS, LEGEND, SHIP, START
from game.levels.limits import LevelError
from game.words import counted, sentence

TIPS = {
    "brush": "Brush: drag to draw",
    "line": "Line: mirrors, rails, gates and currents follow it",
    "box": "Box: drag from corner to corner",
    "fill": "Fill: all the joined cells that are alike",
    "select": "Select: to move, copy, mirror or turn a part",
    "pick": "Pick: draw with what is in a cell",
    "pieces": "Every piece and bug, by name",
    "back": "Name, hint, sky and size, and the way out",
    "code": "Copy the share code",
    "fly": "Fly the level",
    "zoom in": "Zoom in, as the wheel does. Press the wheel to drag the map",
    "zoom out": "Zoom out, as the wheel does",
}
VERBS = {"brush": "DRAW", "select": "SELECT", "pick": "PICK"}


def explained(problem: LevelError) -> str:
    """With names in place of the file's letters, and with no advice on typing them."""
    cause = re.sub(r"'(.)'", lambda match: LEGEND[match[1]].name, problem.cause.partition(":")[0])
    where = f" (row {problem.cell[1] + 1}, column {problem.cell[0] + 1})" if problem.cell else ""
    return sentence(cause + where)


def has_code(document: Document) -> bool:
    return not document.problem if is_arena(document.design) else document.line.clears


def status(document: Document, device: str = "") -> tuple[str, Color]:
    line = document.design.line
    if document.file.trouble:
        return document.file.trouble + ".", PINK.bright
    if document.problem:
        return explained(document.problem), ORANGE.bright
    if is_arena(document.design):
        return "An arena, for a Party. Fly it against three pilots.", GREEN.bright
    if document.line.unchecked:
        return "Checking the line.", DIM
    if document.line.clears:
        code = "Its code is in the menu." if device == "pad" else "It has a share code."
        return f"✓ Cleared in {counted(len(line), 'turn')}. {code}", GREEN.bright
    if line:
        return "The line in its file does not clear it.", ORANGE.bright
    return "Fly it and clear it, to get a share code.", DIM


def in_hand(tools: Tools) -> str:
    """The name of the piece that is chosen, or the size of what is marked."""
    if area := tools.marked:
        return f"{area.width}x{area.height}"
    if tools.letter in (SHIP, START):
        return f"{LEGEND[tools.letter].name}, {FACINGS[tools.history.now.facing]}".upper()
    return LEGEND[tools.letter].name.upper()


def commands_on_offer(tools: Tools, device: str) -> dict[str, str]:
    """What each would do, for the bottom bar."""
    shaping = {"mirror": "MIRROR", "flip": "FLIP", "turn": "TURN"}
    if tools.stroke and tools.stroke.tool != "brush" and device != "mouse":
        return {"erase" if tools.stroke.erasing else "draw": "FINISH", "back": "CANCEL"}
    if tools.held:
        return {"draw": "PUT DOWN", **shaping, "back": "CANCEL" if tools.held.under else "DONE"}
    if tools.selection:
        moving = {"draw": "MOVE" if tools.selection.holds(tools.cursor) else "SELECT"}
        moving = moving if device == "pad" else {"move": "MOVE"}
        return {**moving, "copy": "COPY", **shaping, "erase": "ERASE", "back": "DONE"}
    letter, verb = tools.letter, VERBS.get(tools.tool, tools.tool.upper())
    placing = LEGEND[letter].kind in ONE_AT_A_TIME and tools.tool not in ("select", "pick")
    does = {"draw": "PLACE" if placing else verb, "erase": "ERASE"}
    if letter in (ROCK, AIR):
        return does | ({"turn": f"SIZE {tools.size}"} if tools.tool in ("brush", "line") else {})
    if letter in (SHIP, START) or LEGEND[letter].kind in DIRECTED:
        return does | {"turn": "TURN"}
    return does | ({"turn": "NEXT"} if next_variant(letter) != letter else {})
