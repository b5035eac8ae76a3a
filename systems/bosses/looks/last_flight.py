"""The hive shakes and bursts round the ship, on its way out."""

import esper

from components import CANVAS_HEIGHT, CANVAS_WIDTH, Stage
from resources.looks import Burst
from resources.sound.effects import boom
from systems.bosses.fights.queen.last_flight import LastFlight
from systems.frame.frame import Frame
from systems.frame.particles import Particles
from systems.physics.queries import is_rock
from systems.world import the

RUMBLE = boom(0.8, 0.22)
BLASTS_A_SECOND = 5
TRIES = 12
"""How often it tries to find a place in the rock for a blast."""
BLAST = (
    Burst("cloud", "O", size=9, count=3, reach=12, life=0.7),
    Burst("cloud", "o", size=5, life=0.45),
    Burst("drop", "n", size=1.8, count=8, reach=44, life=0.8),
)


class BreakingHive(esper.Processor):
    """The blasts are orange and in the rock, so that nobody takes one for a threat."""

    needs = LastFlight

    def __init__(self) -> None:
        self.particles = Particles()
        self.beat = 0

    def process(self, dt: float) -> None:
        frame, airlock = the(Frame), the(LastFlight).airlock
        beat, self.beat = self.beat, int(frame.time * BLASTS_A_SECOND)
        if beat == self.beat:
            return
        for _ in range(TRIES):
            x = frame.left + self.particles.rng.random() * CANVAS_WIDTH
            y = frame.bottom + self.particles.rng.random() * CANVAS_HEIGHT
            if x < airlock and all(is_rock(x, y + up) for up in (-8, 8)):
                for burst in BLAST:
                    self.particles.burst(frame, complex(x, y), burst)
                break
        if self.beat % BLASTS_A_SECOND == 0 and the(Stage).cleared_ticks is None:
            frame.jolt(2.5)
            frame.play("rumble")
