"""Sparks and splinters. They are this system's own data, and never entities."""

from cmath import rect
from dataclasses import dataclass
from math import exp, tau
from random import Random

import esper

from components import Color, Crashed, Deflected, Destroyed, HittingRock
from resources.palette import BLUE, CYAN, GREEN, LIME, ORANGE, PINK, WHITE, YELLOW
from systems.frame.frame import Frame
from systems.world import the

DRAG = 3.2
MAX_SPARKS = 300
BLUR_TIME = 0.035

BURSTS: dict[
    type[HittingRock | Deflected | Destroyed | Crashed], tuple[int, float, tuple[Color, ...]]
] = {
    HittingRock: (4, 55, (YELLOW, ORANGE, PINK)),
    Deflected: (6, 80, (WHITE, CYAN)),
    Destroyed: (26, 150, (LIME, GREEN, YELLOW, LIME)),
    Crashed: (44, 190, (WHITE, CYAN, BLUE, ORANGE)),
}
"""For each event: how many sparks, their top speed and their colours."""


@dataclass(slots=True)
class Spark:
    place: complex
    velocity: complex
    life: float
    color: Color


class Debris(esper.Processor):
    def __init__(self) -> None:
        self.sparks: list[Spark] = []
        self.rng = Random(0)

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for kind, burst in BURSTS.items():
            for event in frame.happened(kind):
                if frame.shows(event.x, event.y, 32):
                    self._burst(complex(event.x, event.y), *burst)

        self.sparks = [spark for spark in self.sparks[-MAX_SPARKS:] if spark.life > 0]
        slowing = exp(-DRAG * dt)
        for spark in self.sparks:
            spark.place += spark.velocity * dt
            spark.velocity *= slowing
            spark.life -= dt
            head, tail = spark.place, spark.place - spark.velocity * BLUR_TIME
            frame.world.line(
                tail.real, tail.imag, head.real, head.imag, spark.color, spark.life * 5
            )

    def _burst(self, place: complex, count: int, speed: float, colors: tuple[Color, ...]) -> None:
        for _ in range(count):
            velocity = rect(speed * self.rng.uniform(0.3, 1), self.rng.uniform(0, tau))
            life = speed / 190 * self.rng.uniform(0.5, 1.1)
            self.sparks.append(Spark(place, velocity, life, self.rng.choice(colors)))
