"""The mouse: a place on the canvas, and buttons and a wheel that are controls."""

from collections.abc import Callable
from math import ceil

from pyglet.window import BaseWindow, mouse

from components import CANVAS_HEIGHT, CANVAS_WIDTH
from components.units import whole_scale
from game.interface.shell import Shell

CONTROLS = {mouse.LEFT: "mouse:left", mouse.RIGHT: "mouse:right", mouse.MIDDLE: "mouse:middle"}
FOCUS_TIME = 0.2
"""Seconds after the window gets the focus, in which a click is taken to be the one that gave it."""
SCROLL_PAUSE = 0.25
"""Seconds of rest after which a new scroll begins."""


class Mouse:
    def __init__(
        self,
        shell: Shell,
        window: BaseWindow,
        press: Callable[[str], None],
        clock: Callable[[], float],
    ) -> None:
        self.shell, self.window, self.press, self.clock = shell, window, press, clock
        self.focused = True
        self.clicks_from = 0.0
        """A click before this time chooses nothing."""
        self.down: set[str] = set()
        self.scrolled = 0.0
        """Notches of the wheel in this scroll so far."""
        self.scrolled_at = 0.0

    def on_activate(self) -> None:
        self.focused, self.clicks_from = True, self.clock() + FOCUS_TIME

    def on_deactivate(self) -> None:
        self.focused = False
        for control in list(self.down):
            self._let_go(control)

    def on_mouse_motion(self, x: float, y: float, *_: object) -> None:
        width, height = self.window.get_framebuffer_size()
        scale = whole_scale(width, height)
        x, y = (x - width / 2) / scale, (y - height / 2) / scale
        self.shell.point(x + CANVAS_WIDTH / 2, y + CANVAS_HEIGHT / 2)

    on_mouse_drag = on_mouse_motion

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        # The click that gives the focus comes before it on some desktops, and after it on others.
        if not self.focused:
            self.window.activate()
        elif button in CONTROLS and self.clock() >= self.clicks_from:
            self.on_mouse_motion(x, y)
            self.down.add(CONTROLS[button])
            self.press(CONTROLS[button])

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if CONTROLS.get(button) in self.down:
            self._let_go(CONTROLS[button])

    def on_mouse_scroll(self, x: float, y: float, across: float, up: float) -> None:
        """A touchpad sends fractions of a notch. Each notch is one press, as soon as it begins."""
        if up * self.scrolled < 0 or self.clock() - self.scrolled_at > SCROLL_PAUSE:
            self.scrolled = 0.0
        before, self.scrolled_at = _notches(self.scrolled), self.clock()
        self.scrolled += up
        if _notches(self.scrolled) > before:
            control = "mouse:up" if up > 0 else "mouse:down"
            self.press(control)
            self.shell.release(control)

    def _let_go(self, control: str) -> None:
        self.down.remove(control)
        self.shell.release(control)


def _notches(scrolled: float) -> int:
    return ceil(round(abs(scrolled), 3))
