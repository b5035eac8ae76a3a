"""The editor's keys and buttons. Like the menus', they cannot be rebound."""

from game.editor.tools import TOOLS, Tools
from game.input.bindings import Bindings, action_of, controls_of, label
from game.input.pad import Pad

MOVES = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
SIGNS = {"MINUS": "-", "EQUAL": "+"}
SHIFTS = controls_of("lshift rshift")

DRAWING: Bindings = {
    "left": controls_of("left a", "dpleft stickleft"),
    "right": controls_of("right d", "dpright stickright"),
    "up": controls_of("up w", "dpup stickup"),
    "down": controls_of("down s", "dpdown stickdown"),
    "draw": controls_of("space enter", "a", "left"),
    "erase": controls_of("e delete backspace", "x", "right"),
    "turn": controls_of("r", "rightshoulder"),
    "pieces": controls_of("tab", "y"),
    "next tool": controls_of("", "leftshoulder"),
    **{tool: controls_of(str(number)) for number, tool in enumerate(TOOLS, 1)},
    "undo": controls_of("z", "lefttrigger"),
    "redo": controls_of("y", "righttrigger"),
    "zoom out": controls_of("minus num_subtract", mouse="down"),
    "zoom in": controls_of("equal num_add", mouse="up"),
    "next zoom": controls_of("", "back"),
    "pan": controls_of("", mouse="middle"),
    "fly": controls_of("f", "start"),
    "code": controls_of("k"),
    "back": controls_of("escape", "b"),
}

SELECTED: Bindings = {
    "move": controls_of("x"),
    "copy": controls_of("c", "y"),
    "mirror": controls_of("m", "leftshoulder"),
    "flip": controls_of("u", "back"),
    **DRAWING,
}
"""While a part of the map is selected or held. The first command that has a control gets it."""


def bindings_for(tools: Tools) -> Bindings:
    return SELECTED if tools.marked else DRAWING


def key_for(command: str, bindings: Bindings, device: str, pad: Pad | None = None) -> str:
    """The name of a command's control on a device, or "" if it has none now."""
    own = tuple(one for one in bindings.get(command, ()) if action_of(one, bindings) == command)
    name = label(own, device, pad)
    return SIGNS.get(name, name) if device == "key" else name
