"""The entrance, wounds and death of a boss that keeps its Sprite, and has no look of its own."""

from cmath import rect

import esper

from components import BossFight, BossHit, Hitbox, Opening, Position, Sprite, WeakSpot, ticks
from resources.looks import Burst
from resources.palette import HURTS
from systems.content import Registry
from systems.frame.frame import Frame
from systems.frame.particles import Particles
from systems.parts.opening_marks import draw_bubble
from systems.parts.weak_spots import whole_of
from systems.world import find, the

WOUND = (Burst("drop", "l", size=2, count=14, reach=44, life=0.6), Burst("ring", "l", size=26))
"""For a hit on any boss's weak spot."""
RINGS, RING_REACH = 3, 70.0
THROES_EVERY = ticks(0.4)
"""Slow enough that its death is fewer than three flashes a second."""
THROE = (
    Burst("cloud", "o", size=9, count=3, reach=8, life=0.7),
    Burst("drop", "e", size=2, count=10, reach=40, life=0.7),
)


class PlainBosses(esper.Processor):
    needs = BossFight

    def __init__(self) -> None:
        self.particles = Particles()
        self.throes: dict[int, int] = {}
        """The number of each dying boss's latest one."""

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for boss, (fight, _, at, body) in esper.get_components(BossFight, Sprite, Position, Hitbox):
            centre = complex(*frame.place(at))
            if fight.state == "entering" and fight.ticks:
                _close_in(frame, centre, body.radius, fight.entrance_share)
            if fight.state != "dying":
                _draw_shut_spots(frame, boss, fight)
            elif (number := fight.ticks // THROES_EVERY) != self.throes.get(boss):
                self.throes[boss] = number
                self._burst(frame, centre + rect(body.radius, number * 2.4), THROE)
            for hit in frame.happened(BossHit):
                if hit.boss == boss:
                    self._burst(frame, complex(hit.x, hit.y), WOUND)

    def _burst(self, frame: Frame, at: complex, bursts: tuple[Burst, ...]) -> None:
        for burst in bursts:
            self.particles.burst(frame, at, burst)


def _close_in(frame: Frame, centre: complex, radius: float, share: float) -> None:
    """Rings shrink onto it, one after another. It is awake when the last has."""
    for number in range(1, RINGS + 1):
        if (left := 1 - share * RINGS / number) > 0:
            frame.world.ring(centre.real, centre.imag, radius + RING_REACH * left, HURTS, 1 - left)


def _draw_shut_spots(frame: Frame, boss: int, fight: BossFight) -> None:
    for spot, (_, at, body) in esper.get_components(WeakSpot, Position, Hitbox):
        is_open = fight.state == "fighting" and (find(spot, Opening) or Opening()).open
        if whole_of(spot) == boss and not is_open:
            draw_bubble(frame, complex(*frame.place(at)), body.radius + 2)


def setup(app: Registry) -> None:
    app.add_system(PlainBosses, after="Render", phase="frame")
