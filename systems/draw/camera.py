"""The camera leads the ship, and shakes when jolted."""

from math import cos, exp, sin

import esper

from components import CANVAS_HEIGHT, CANVAS_WIDTH, Position, Progress, Ship, Velocity
from systems.frame.frame import Frame
from systems.world import the

LEAD_TIME = 0.2
MAX_LEAD = 40.0
EASING = 4.0
"""How fast the lead swings round after a turn, per second."""
SHAKE_DECAY = 9.0


class Camera(esper.Processor):
    def __init__(self) -> None:
        self.lead = 0j
        self.centre: complex | None = None

    def process(self, dt: float) -> None:
        frame = the(Frame)
        if self.centre is None or the(Progress).outcome != "won":
            self._follow(frame, dt)
        centre = self.centre or 0j
        frame.left = centre.real - CANVAS_WIDTH / 2 + frame.shake * sin(frame.time * 71)
        frame.bottom = centre.imag - CANVAS_HEIGHT / 2 + frame.shake * cos(frame.time * 89)
        frame.shake = frame.shake * exp(-SHAKE_DECAY * dt) if frame.shake > 0.2 else 0.0

    def _follow(self, frame: Frame, dt: float) -> None:
        for entity, (_, position) in esper.get_components(Ship, Position):
            if velocity := esper.try_component(entity, Velocity):
                wanted = complex(velocity.x, velocity.y) * LEAD_TIME
                wanted *= min(1.0, MAX_LEAD / (abs(wanted) or 1.0))
                self.lead += (wanted - self.lead) * (1 - exp(-EASING * dt))
            self.centre = complex(*frame.place(position)) + self.lead
