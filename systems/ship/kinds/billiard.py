"""Rock does it no harm: it bounces off, and pays for that as for five turns."""

import esper

from components import Bounced, Handling, ShipKind, Upgrade
from resources.looks import Burst
from resources.sound.tone import Tone
from systems.content import Registry
from systems.frame.frame import Frame
from systems.frame.particles import Particles
from systems.seats import current_ship
from systems.world import the

BURSTS = Burst("ring", "c", size=20, life=0.3), Burst("spark", "w", count=10, reach=26, life=0.35)
CLACK = (
    Tone("sine", 1320, 0.09, 0.3, fade=5, fm=(1.41, 2)),
    Tone("triangle", (180, 520), 0.2, 0.2, 0.02, fade=1.5),
)


class BilliardLook(esper.Processor):
    def __init__(self) -> None:
        self.particles = Particles()

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for bounced in frame.happened(Bounced):
            if bounced.ship == current_ship():
                for burst in BURSTS:
                    self.particles.burst(frame, complex(bounced.x, bounced.y), burst)
                frame.play("billiard_bounce", bounced.x)
                frame.jolt(1.5)


def setup(app: Registry) -> None:
    line = "Bounces off rock, for the price of five turns."
    rule = Upgrade("billiard ship", line, "ship_billiard", looks=[BilliardLook])
    app.add_ship(ShipKind("billiard", "ship_billiard", Handling(rock_cost=5.0), line, rule))
    app.add_sound("billiard_bounce", *CLACK)
