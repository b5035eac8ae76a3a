"""A painter with no window to show."""

import arcade

from systems.render.painter import Painter


def offscreen_painter() -> Painter:
    window = arcade.Window(320, 180, visible=False, antialiasing=False)
    return Painter(window.ctx)
