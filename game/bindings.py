"""Which control does what. A control is named for its device: "key:left", "pad:a"."""

from collections.abc import Mapping
from string import ascii_lowercase, digits

from game.suggest import nearest

KEYS = """left right up down space enter escape tab backspace delete insert home end pageup pagedown
lshift rshift lctrl rctrl comma period slash semicolon"""
BUTTONS = """a b x y back start leftshoulder rightshoulder lefttrigger righttrigger
dpleft dpright dpup dpdown stickleft stickright stickup stickdown"""
CONTROLS = {"key": (*ascii_lowercase, *digits, *KEYS.split()), "pad": tuple(BUTTONS.split())}

Bindings = Mapping[str, tuple[str, ...]]

FLIGHT: Bindings = {
    "left": (
        "key:left",
        "key:a",
        "pad:dpleft",
        "pad:stickleft",
        "pad:leftshoulder",
        "pad:lefttrigger",
    ),
    "right": (
        "key:right",
        "key:d",
        "pad:dpright",
        "pad:stickright",
        "pad:rightshoulder",
        "pad:righttrigger",
    ),
    "pause": ("key:escape", "key:p", "pad:start"),
}

MENU: Bindings = {
    "up": ("key:up", "key:w", "pad:dpup", "pad:stickup"),
    "down": ("key:down", "key:s", "pad:dpdown", "pad:stickdown"),
    "left": FLIGHT["left"],
    "right": FLIGHT["right"],
    "confirm": ("key:enter", "key:space", "pad:a", "pad:start"),
    "back": ("key:escape", "key:backspace", "pad:b", "pad:back"),
    "new": ("key:n", "pad:y"),
    "retry": ("key:r",),
}

LABELS = {"key:escape": "ESC"}


def action_of(control: str, bindings: Bindings) -> str | None:
    return next((action for action, controls in bindings.items() if control in controls), None)


def control_named(device: str, name: str) -> str:
    name = name.strip().lower()
    if name not in CONTROLS[device]:
        kind = "key" if device == "key" else "button"
        raise ValueError(f"there is no {kind} {name!r}: {nearest(name, CONTROLS[device])}")
    return f"{device}:{name}"


def label(controls: tuple[str, ...], device: str) -> str:
    """What a prompt calls the first of these controls on a device."""
    for control in controls:
        if control.startswith(device):
            return LABELS.get(control, control[4:].upper().removeprefix("DP"))
    return "-"
