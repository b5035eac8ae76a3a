"""Rings and beams that show for a moment what an upgrade has done. They change nothing."""

from dataclasses import dataclass

import esper

from components import Color
from systems.content import Registry
from systems.frame.effects import Shape
from systems.frame.frame import Frame
from systems.world import the

RING_TIME = 0.4
BEAM_TIME = 0.3
MOST_RINGS = 5
"""At once. More would hide the fight."""


@dataclass(slots=True)
class Pulsed:
    """A ring spreads from here to this radius."""

    x: float
    y: float
    radius: float
    color: Color
    sound: str = ""


@dataclass(slots=True)
class Beamed:
    """A line lights up, and thins away. `width` is from its middle to its edge."""

    x: float
    y: float
    to_x: float
    to_y: float
    color: Color
    width: float = 1.5
    sound: str = ""


class Flashes(esper.Processor):
    def __init__(self) -> None:
        self.rings: list[tuple[float, Pulsed]] = []
        self.beams: list[tuple[float, Beamed]] = []

    def process(self, dt: float) -> None:
        frame = the(Frame)
        now, rings, beams = frame.time, frame.happened(Pulsed), frame.happened(Beamed)
        events: list[Pulsed | Beamed] = [*rings, *beams]
        for event in events:
            if event.sound:
                frame.play(event.sound, event.x)
        self.rings = [old for old in self.rings if now - old[0] < RING_TIME]
        self.rings += [(now, ring) for ring in rings][: MOST_RINGS - len(self.rings)]
        self.beams = [old for old in self.beams if now - old[0] < BEAM_TIME]
        self.beams += [(now, beam) for beam in beams]

        for born, ring in self.rings:
            age = (now - born) / RING_TIME
            frame.effects.draw(Shape.RING, ring.x, ring.y, ring.radius, ring.color, age=age)
        for born, beam in self.beams:
            left = 1 - (now - born) / BEAM_TIME
            way, width = (beam.to_x - beam.x, beam.to_y - beam.y), beam.width * left
            frame.effects.draw(Shape.BEAM, beam.x, beam.y, width, beam.color, *way, alpha=left * 2)


def setup(app: Registry) -> None:
    app.add_system(Flashes, after="Tracers", phase="frame")
