"""A picture of a run that has no window."""

import sys
from functools import cache
from typing import TYPE_CHECKING

from PIL import Image

from components import DT
from game.desktop.offscreen import offscreen_painter
from game.simulation.run import Run
from game.simulation.shaders import show_shaders
from game.simulation.tick_driver import LONGEST_FRAME

if TYPE_CHECKING:
    from systems.render.painter import Painter

SETTLING_FRAMES = 10
"""The camera and the HUD ease towards their places, and a script draws no frames on the way."""


def picture_of(run: Run, scale: int) -> Image.Image:
    painter, frame = _painter(), run.frame
    for _ in range(SETTLING_FRAMES):
        run.draw(LONGEST_FRAME)
        frame.finish()
    frame.painter = painter
    try:
        run.pass_events_to_frame()
        run.draw(DT)
        show_shaders(run, frame, painter.mod_passes.compile)
        frame.finish()
    finally:
        frame.painter = None
    return painter.snapshot(scale)


@cache
def _painter() -> "Painter":
    return offscreen_painter(headless="arcade" not in sys.modules)
