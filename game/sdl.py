"""SDL, the library that reads gamepads and plays sound."""

from importlib import import_module
from typing import Any


def load_sdl() -> Any:
    """The `sdl2` module. Importing it takes 0.1 s and sets an environment variable."""
    # Unless its binaries are imported first, sdl2 prints a warning that it uses them.
    import_module("sdl2dll")
    sdl = import_module("sdl2")
    sdl.SDL_SetHint(sdl.SDL_HINT_NO_SIGNAL_HANDLERS, b"1")
    # SDL cannot see the focus of a window that is not its own.
    sdl.SDL_SetHint(sdl.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, b"1")
    sdl.SDL_SetHint(b"SDL_APP_NAME", b"Warpbrood")
    return sdl
