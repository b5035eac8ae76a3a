"""The window and the devices: the only part of `game` that imports arcade."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from game.desktop.lean_arcade import import_arcade


class NoDisplayError(Exception):
    """Says what to do about it."""


@contextmanager
def opening_gl(headless: bool = False) -> Iterator[None]:
    """Import arcade with our options, and explain any failure to get as far as a window."""
    linux = sys.platform == "linux"
    if linux and headless:
        os.environ["ARCADE_HEADLESS"] = "True"
    try:
        import pyglet

        # The mixer's own process opens the audio device.
        pyglet.options.audio = ("silent",)
        pyglet.options.debug_gl = False
        import_arcade()

        # arcade chooses "stretch", which overflows a HiDPI screen. On a Mac, "real" would halve
        # the window, and leave fullscreen at that size.
        pyglet.options["dpi_scaling"] = "platform"
        yield
    except Exception as error:
        if type(error).__name__ == "NoSuchDisplayException":
            advice = "start it from a desktop or set DISPLAY; `sim` and `shot` need no display"
        elif linux:
            advice = "install libgl1, libegl1, libgl1-mesa-dri, libxrender1 and libfontconfig1"
        else:
            advice = "update the graphics driver"
        cause = " ".join(str(error).split())[:120] or type(error).__name__
        raise NoDisplayError(f"cannot open an OpenGL 3.3 window ({cause}): {advice}") from error
