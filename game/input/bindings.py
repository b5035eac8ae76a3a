"""The controls and their default uses. A control is named for its device: "key:left", "pad:a"."""

from collections.abc import Mapping
from string import ascii_lowercase, digits

from game.input.pad import SYMBOLS, Pad
from game.suggest import nearest

KEYS = """left right up down space enter escape tab backspace delete insert home end pageup pagedown
lshift rshift lctrl rctrl comma period slash semicolon apostrophe bracketleft bracketright
backslash minus equal grave less colon exclamation f1 f2 f4 f5 f6 f7 f8 f9 f10 f12
num_0 num_1 num_2 num_3 num_4 num_5 num_6 num_7 num_8 num_9"""
BUTTONS = """a b x y back start leftshoulder rightshoulder lefttrigger righttrigger leftstick
rightstick dpleft dpright dpup dpdown stickleft stickright stickup stickdown"""
CONTROLS = {"key": (*ascii_lowercase, *digits, *KEYS.split()), "pad": tuple(BUTTONS.split())}
UNLOCKED = {"num_left": "num_4", "num_right": "num_6", "num_up": "num_8", "num_down": "num_2"}
"""Other names for keys of the number pad: those that they have with Num Lock off."""

Bindings = Mapping[str, tuple[str, ...]]


def controls_of(keys: str, buttons: str = "", mouse: str = "") -> tuple[str, ...]:
    devices = {"key": keys, "pad": buttons, "mouse": mouse}
    return tuple(f"{device}:{name}" for device, names in devices.items() for name in names.split())


# Q and E lie where A and D do on AZERTY and Dvorak, as Z, comma and O lie where W and S do.
DEFAULTS: Bindings = {
    "left": controls_of("left a q", "dpleft stickleft leftshoulder lefttrigger"),
    "right": controls_of("right d e", "dpright stickright rightshoulder righttrigger"),
    "pause": controls_of("p"),
    "retry": controls_of("r"),
    "new": controls_of("n", "y"),
    "rewind": controls_of("x", "x"),
    "screenshot": controls_of("f12"),
    "gif": controls_of("f9"),
}
"""The actions that a player can rebind."""

FIXED: Bindings = {
    "left": controls_of("", mouse="left"),
    "right": controls_of("", mouse="right"),
    "pause": controls_of("escape", "start", "middle up down"),
}

MENU: Bindings = {
    "up": controls_of("up w z comma", "dpup stickup", "up"),
    "down": controls_of("down s o", "dpdown stickdown", "down"),
    "left": DEFAULTS["left"],
    "right": DEFAULTS["right"],
    "confirm": controls_of("enter space", "a start"),
    "back": controls_of("escape backspace", "b back", "right"),
    "other": controls_of("tab delete", "x"),
    "erase": controls_of("backspace", "x"),
}
"""These and FIXED never change, so that no rebinding locks a player out."""

LABELS = {
    "key:escape": "ESC",
    "key:delete": "DEL",
    "pad:leftstick": "L3",
    "pad:rightstick": "R3",
    "mouse:left": "CLICK",
    "mouse:right": "RIGHT CLICK",
    "mouse:middle": "WHEEL",
    "mouse:up": "WHEEL",
}


def action_of(control: str, bindings: Bindings) -> str | None:
    return next((action for action, controls in bindings.items() if control in controls), None)


def control_named(device: str, name: str) -> str:
    name = name.strip().lower()
    name = UNLOCKED.get(name, name) if device == "key" else name
    if name not in CONTROLS[device]:
        kind = "key" if device == "key" else "button"
        raise ValueError(f"there is no {kind} {name!r}: {nearest(name, CONTROLS[device])}")
    return f"{device}:{name}"


def on_device(controls: tuple[str, ...], device: str) -> tuple[str, ...]:
    return tuple(control for control in controls if control.startswith(device))


def name_of(control: str, pad: Pad | None = None) -> str:
    """What a prompt calls a control. A button has the symbol that is printed on this pad."""
    device, _, name = control.partition(":")
    symbols = SYMBOLS[(pad or Pad()).family]
    if device == "pad" and name in symbols:
        return symbols[name]
    words = name.upper().replace("_", " ").replace("STICK", "STICK ")
    return LABELS.get(control, words.removeprefix("DP"))


def label(controls: tuple[str, ...], device: str, pad: Pad | None = None) -> str:
    """The name of the first of these controls on a device, or "" if there is none."""
    return next((name_of(control, pad) for control in on_device(controls, device)), "")
