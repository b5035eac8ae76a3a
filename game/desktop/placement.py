"""The window's size, and the monitor that it is on.

Sizes are in the desktop's units, as monitors' are: points on a Mac, and pixels elsewhere.
"""

from typing import Any

from pyglet.display.base import Screen

from components import CANVAS_HEIGHT, CANVAS_WIDTH
from components.units import whole_scale
from game.desktop.backends.base import Backend
from systems.render.gl import is_software

USUAL_SCALE = 4
USUAL_RATE = 60.0
"""For a monitor that gives none, as a virtual one or a MacBook's may."""


def window_size(monitor: Screen, scale: int, software: bool) -> tuple[int, int]:
    """Never larger than the monitor. With no scale, a GPU gets three quarters of a large one."""
    fits = whole_scale(monitor.width, monitor.height)
    scale = min(fits, scale or max(USUAL_SCALE, 0 if software else fits * 3 // 4))
    return CANVAS_WIDTH * scale, CANVAS_HEIGHT * scale


class Placement:
    def __init__(self, window: Any, backend: Backend) -> None:
        self.window, self.backend = window, backend
        self.software = is_software(window.ctx)
        self.windowed_size = self._size()
        self.monitor: Screen = window.screen
        self.refresh_rate = USUAL_RATE
        self.find_monitor()
        window.set_minimum_size(CANVAS_WIDTH, CANVAS_HEIGHT)

    def find_monitor(self) -> None:
        self._use_monitor(self.backend.monitor(self.monitor))

    def resize(self, scale: int) -> None:
        if (size := window_size(self.monitor, scale, self.software)) != self._size():
            self.window.set_size(*size)

    def set_fullscreen(self, fullscreen: bool) -> None:
        window = self.window
        if fullscreen == window.fullscreen:
            return
        if fullscreen:
            self.windowed_size = self._size()
            self._use_monitor(self.backend.monitor())
            window.set_fullscreen(True, self.monitor)
            self.backend.cover(self.monitor)
        else:
            # Left to itself, pyglet would take a Retina window's pixels for its points.
            width, height = self.windowed_size
            window.set_fullscreen(False, width=width, height=height)
            window.set_minimum_size(CANVAS_WIDTH, CANVAS_HEIGHT)
        window.activate()

    def _use_monitor(self, monitor: Screen) -> None:
        rate = getattr(monitor.get_mode(), "rate", None)
        self.monitor = monitor
        self.refresh_rate = rate if rate and 24 <= rate <= 1000 else USUAL_RATE

    def _size(self) -> tuple[int, int]:
        """`get_size` gives pixels."""
        return self.window._width, self.window._height
