"""Points float up from where they were won. Those that would meet are added up."""

from dataclasses import dataclass

import esper

from components import Scored
from resources.font import BOLD, Face
from resources.palette import PAYS
from systems.frame.frame import Frame
from systems.world import the

LIFE = 0.9
ABOVE = 9
RISE = 9
GAP = 3
BIG = 1000
"""From this many points up, a pop-up is bold."""


@dataclass(slots=True)
class Popup:
    points: int
    x: float
    y: float
    born: float
    face: Face

    @property
    def text(self) -> str:
        return f"{self.points:+}"

    def meets(self, other: "Popup") -> bool:
        """At any time, since one may rise into the other."""
        if abs(self.y - other.y) >= RISE + BOLD.cap_height + GAP:
            return False
        widths = self.face.width(self.text) + other.face.width(other.text)
        return abs(self.x - other.x) < widths / 2 + GAP


class Popups(esper.Processor):
    def __init__(self) -> None:
        self.popups: list[Popup] = []

    def process(self, dt: float) -> None:
        frame = the(Frame)
        frame.world.large = frame.comfort.large_text
        self.popups = [popup for popup in self.popups if frame.time - popup.born < LIFE]
        for event in frame.happened(Scored):
            if event.at and frame.shows(*event.at, ABOVE + RISE):
                self._add(Popup(event.points, *event.at, frame.time, frame.world.face))
        frame.world.large = False

        for popup in self.popups:
            left = 1 - (frame.time - popup.born) / LIFE
            y = popup.y + ABOVE + RISE * (1 if frame.comfort.reduced_motion else 1 - left**3)
            alpha = min(1.0, left * 4)
            frame.world.text(popup.text, popup.x, y, PAYS, "center", alpha=alpha, face=popup.face)

    def _add(self, new: Popup) -> None:
        """A sum is wider than its parts, and may meet yet another."""
        while True:
            if new.points >= BIG:
                new.face = BOLD
            met = next((popup for popup in self.popups if popup.meets(new)), None)
            if met is None:
                break
            self.popups.remove(met)
            new.points += met.points
        self.popups.append(new)
