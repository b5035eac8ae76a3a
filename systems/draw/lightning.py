"""An arc is a jagged line that fades."""

from itertools import pairwise
from random import Random

import esper

from components import Arced
from resources.palette import YOURS
from systems.frame.effects import Shape
from systems.frame.frame import Frame
from systems.world import the

LIFE = 0.22
KINKS = 6


class Lightning(esper.Processor):
    def __init__(self) -> None:
        self.bolts: list[tuple[float, list[complex]]] = []
        self.rng = Random(0)

    def process(self, dt: float) -> None:
        frame = the(Frame)
        self.bolts = [bolt for bolt in self.bolts if frame.time - bolt[0] < LIFE]
        for arc in frame.happened(Arced):
            start, way = complex(arc.x, arc.y), complex(arc.to_x - arc.x, arc.to_y - arc.y)
            shares = [complex(n / KINKS, self.rng.uniform(-0.1, 0.1)) for n in range(1, KINKS)]
            self.bolts.append((frame.time, [start + way * share for share in (0, *shares, 1)]))
        for born, points in self.bolts:
            left = 1 - (frame.time - born) / LIFE
            for a, b in pairwise(points):
                way = b - a
                frame.effects.draw(
                    Shape.BEAM, a.real, a.imag, left, YOURS, way.real, way.imag, alpha=left * 2
                )
