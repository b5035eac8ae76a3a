"""For `warpbrood doctor`: tries the devices. Each probe needs a fresh process."""

import os
import sys
from contextlib import closing
from ctypes.util import find_library
from pathlib import Path
from tempfile import TemporaryDirectory

from game.desktop import NoDisplayError
from game.desktop.offscreen import offscreen_painter
from game.doctor import Finding, Findings
from game.storage.home import home

LINUX = sys.platform == "linux"
SOUND_LIBRARIES = "pulse", "asound", "pipewire-0.3"


def window() -> Findings:
    return _graphics("window", headless=False)


def offscreen() -> Findings:
    """What `shot` and GIFs draw with."""
    return _graphics("offscreen", headless=True)


def audio() -> Findings:
    from game.audio.device import Device, NoDeviceError
    from game.audio.speaker import silenced_by

    if variable := silenced_by() or (os.environ.get("SDL_AUDIODRIVER") and "SDL_AUDIODRIVER"):
        yield Finding("chosen by", f"{variable}={os.environ[variable]}")
    if silenced_by():
        yield Finding("driver", "none: sound is switched off")
        return
    try:
        with TemporaryDirectory() as folder:
            # SDL's disk driver would write over the player's recording.
            os.environ["SDL_DISKAUDIOFILE"] = str(Path(folder, "unheard.raw"))
            with closing(Device()) as device:
                yield Finding("driver", device.driver)
    except NoDeviceError as error:
        advice = "connect one, or start the system's sound server"
        if LINUX and not any(map(find_library, SOUND_LIBRARIES)):
            advice = "install libpulse0 or libasound2"
        yield Finding("audio", f"no device opens ({error}), so the game is silent: {advice}", True)


def gamepads() -> Findings:
    from game.desktop.mappings import MAPPINGS, start_gamepads
    from game.desktop.pads import family_of
    from game.sdl import load_sdl

    sdl = load_sdl()
    for problem in start_gamepads(sdl):
        yield Finding("mappings", problem, True)
    for index in range(sdl.SDL_NumJoysticks()):
        name = (sdl.SDL_JoystickNameForIndex(index) or b"A device").decode(errors="replace")
        if mapping := sdl.SDL_GameControllerMappingForDeviceIndex(index):
            yield Finding("gamepad", f"{name}, with {family_of(sdl, index)} prompts")
            yield Finding("mapping", mapping.decode(errors="replace"))
        else:
            guid = bytes(sdl.SDL_JoystickGetDeviceGUID(index).data).hex()
            advice = f"add a mapping for {guid} to {home() / MAPPINGS}"
            yield Finding("gamepad", f"{name} is not known as a gamepad: {advice}", True)
    if sdl.SDL_NumJoysticks() <= 0:
        yield Finding("gamepads", "none")
    for path in Path("/dev/input/by-id").glob("*event-joystick"):
        if not os.access(path, os.R_OK | os.W_OK):
            yield Finding("gamepad", f"{path} cannot be opened: join the group input", True)


def _graphics(label: str, headless: bool) -> Findings:
    try:
        offscreen_painter(headless)
    except NoDisplayError as error:
        yield Finding(label, str(error), True)
    else:
        from pyglet.gl import gl_info

        yield Finding(label, f"OpenGL {gl_info.get_version_string()}")
        yield Finding("renderer", gl_info.get_renderer())
