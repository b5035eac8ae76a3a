"""Points float up from where they were won."""

import esper

from components import Scored
from resources.palette import YELLOW
from systems.frame.frame import Frame
from systems.world import the

LIFE = 0.9
RISE = 14


class Popups(esper.Processor):
    def __init__(self) -> None:
        self.popups: list[tuple[float, str, tuple[float, float]]] = []

    def process(self, dt: float) -> None:
        frame = the(Frame)
        self.popups = [popup for popup in self.popups if frame.time - popup[0] < LIFE]
        for event in frame.happened(Scored):
            if event.at:
                self.popups.append((frame.time, f"{event.points:+}", event.at))
        for born, text, (x, y) in self.popups:
            left = 1 - (frame.time - born) / LIFE
            height = y + 8 + RISE * (1 - left**3)
            frame.world.text(text, x, height, YELLOW, "center", alpha=min(1, left * 4))
