"""For `warpbrood doctor`: tries the devices. Each probe needs a fresh process."""

import os
import sys
from ctypes.util import find_library
from pathlib import Path
from typing import Any

from game.desktop import NoDisplayError, opening_gl
from game.doctor import Finding, Findings
from game.storage.home import home

LINUX = sys.platform == "linux"
SDL_KINDS = {"button": "b", "axis": "a", "hat0": "h0."}
SDL_SIGNS = {"POSITIVE": "+{}", "NEGATIVE": "-{}", "INVERTED": "{}~"}


def window() -> Findings:
    return _graphics("window", headless=False)


def offscreen() -> Findings:
    """What `shot` and GIFs draw with."""
    return _graphics("offscreen", headless=True)


def audio() -> Findings:
    _import_pyglet()
    from systems.audio.device import driver_name

    driver = driver_name()
    yield Finding("driver", driver)
    if os.environ.get("PYGLET_AUDIO"):
        yield Finding("chosen by", f"PYGLET_AUDIO={os.environ['PYGLET_AUDIO']}")
    elif LINUX and driver != "openal" and not find_library("openal"):
        effect = "silent" if driver == "silent" else "heard late"
        yield Finding("audio", f"without OpenAL the game is {effect}: install libopenal1", True)
    elif driver == "silent":
        advice = "connect one, or start the system's sound server"
        yield Finding("audio", f"no audio device opens, so the game is silent: {advice}", True)


def gamepads() -> Findings:
    _import_pyglet()
    from pyglet.input import get_controllers, get_joysticks
    from pyglet.input.controller import get_mapping

    from game.desktop.mappings import MAPPINGS, add_mappings

    for problem in add_mappings():
        yield Finding("mappings", problem, True)
    try:
        pads, sticks = get_controllers(), get_joysticks()
    except FileNotFoundError:
        pads, sticks = [], []
    for pad in pads:
        guid = pad.device.get_guid()
        known = "" if get_mapping(guid) else ", with a mapping that is guessed"
        yield Finding("gamepad", f"{pad.device.name}{known}")
        yield Finding("mapping", sdl_line(guid, pad._mapping))
    for device in (stick.device for stick in sticks):
        if device.name not in [pad.device.name for pad in pads]:
            advice = f"add a mapping for {device.get_guid()} to {home() / MAPPINGS}"
            if LINUX:
                # pyglet looks up no mapping for a device that lacks the kernel's BTN_GAMEPAD.
                advice = f"switch it ({device.get_guid()}) to its XInput mode, if it has one"
            yield Finding("gamepad", f"{device.name} is not known as a gamepad: {advice}", True)
    if not pads:
        yield Finding("gamepads", "none")
    for path in Path("/dev/input/by-id").glob("*event-joystick"):
        if not os.access(path, os.R_OK | os.W_OK):
            yield Finding("gamepad", f"{path} cannot be opened: join the group input", True)


def sdl_line(guid: str, mapping: dict[str, Any]) -> str:
    """A pad's mapping as a line to paste into gamecontrollerdb.txt, and correct there."""
    parts = [guid, mapping["name"].replace(",", " ")]
    for name, relation in sorted(mapping.items()):
        if not isinstance(relation, str):
            source = f"{SDL_KINDS[relation.control_type]}{relation.index}"
            parts.append(f"{name}:{SDL_SIGNS.get(relation.sign.name, '{}').format(source)}")
    return ",".join(parts) + ","


def _graphics(label: str, headless: bool) -> Findings:
    try:
        with opening_gl(headless):
            from game.desktop.offscreen import offscreen_painter

            offscreen_painter()
    except NoDisplayError as error:
        yield Finding(label, str(error), True)
    else:
        from pyglet.gl import gl_info

        yield Finding(label, f"OpenGL {gl_info.get_version_string()}")
        yield Finding("renderer", gl_info.get_renderer())


def _import_pyglet() -> None:
    """With no window. Its sound and input still import libGL."""
    import pyglet

    pyglet.options.shadow_window = False
    try:
        import pyglet.window
    except ImportError as error:
        raise NoDisplayError("not tried, until the graphics libraries are installed") from error
