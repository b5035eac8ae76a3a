"""A painter with no window to show."""

from typing import TYPE_CHECKING

from components import CANVAS_HEIGHT, CANVAS_WIDTH
from game.desktop import opening_gl

if TYPE_CHECKING:
    from systems.render.painter import Painter


def offscreen_painter(headless: bool = True) -> "Painter":
    """With `headless`, Linux needs no display. Raises NoDisplayError."""
    with opening_gl(headless):
        import arcade

        from systems.render.painter import Painter

        window = arcade.Window(CANVAS_WIDTH, CANVAS_HEIGHT, visible=False, antialiasing=False)
        return Painter(window.ctx)
