"""A cave that fits the screen is shown whole."""

import esper

from components import TILE, Cave
from systems.draw.camera import look_at
from systems.frame.frame import Frame
from systems.world import the


class StillCamera(esper.Processor):
    def __init__(self, lift: int = 0) -> None:
        """The cave stands so many pixels above the middle of the screen."""
        self.lift = lift

    def process(self, dt: float) -> None:
        cave = the(Cave)
        look_at(the(Frame), complex(cave.width, cave.height) * TILE / 2 - self.lift * 1j)
