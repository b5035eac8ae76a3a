"""The mouse: a place on the canvas, and buttons and a wheel that are controls."""

from typing import TYPE_CHECKING

from pyglet.window import mouse

from components import CANVAS_HEIGHT, CANVAS_WIDTH
from components.units import whole_scale

if TYPE_CHECKING:
    from game.desktop.window import Window

CONTROLS = {mouse.LEFT: "mouse:left", mouse.RIGHT: "mouse:right", mouse.MIDDLE: "mouse:middle"}


class Mouse:
    def __init__(self, window: "Window") -> None:
        self.window = window

    def on_mouse_motion(self, x: float, y: float, *_: object) -> None:
        window, (width, height) = self.window, self.window.get_size()
        scale = whole_scale(width, height)
        window.touch()
        window.set_mouse_visible(True)
        x, y = (x - width / 2) / scale, (y - height / 2) / scale
        window.shell.pointer.move(window.shell.screen, x + CANVAS_WIDTH / 2, y + CANVAS_HEIGHT / 2)

    on_mouse_drag = on_mouse_motion

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in CONTROLS:
            self.on_mouse_motion(x, y)
            self.window.press(CONTROLS[button])

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in CONTROLS:
            self.window.release(CONTROLS[button])

    def on_mouse_scroll(self, x: float, y: float, across: float, up: float) -> None:
        if up:
            control = "mouse:up" if up > 0 else "mouse:down"
            self.window.press(control)
            self.window.release(control)
