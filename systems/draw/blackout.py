"""In a power failure a shock wave spreads, the lights dip, and they return with the warp."""

from math import exp

import esper

from components import Destroyed, PhaseEnded, PowerFailed, Warp
from resources.palette import BLUE, CYAN, WHITE
from systems.frame.frame import Frame
from systems.seats import ship_position
from systems.world import the

DARKEST = 0.3
DIP_RATE = 7.0
"""How fast the light follows the warp, per second."""
SHOCK_TIME = 0.9
SHOCK_REACH = 260


class Blackout(esper.Processor):
    def __init__(self) -> None:
        self.shocks: list[tuple[float, float, float]] = []
        """Each shock wave's time, x and y."""

    def process(self, dt: float) -> None:
        frame = the(Frame)
        frame.warp += (the(Warp).speed - frame.warp) * (1 - exp(-DIP_RATE * dt))
        frame.ambient *= DARKEST + (1 - DARKEST) * min(1.0, frame.warp * 1.6)

        self.shocks = [shock for shock in self.shocks if frame.time - shock[0] < SHOCK_TIME]
        if frame.happened(PowerFailed):
            causes = [event for event in frame.events if isinstance(event, PhaseEnded | Destroyed)]
            centre = causes[-1] if causes else ship_position()
            self.shocks.append((frame.time, centre.x, centre.y))
        for born, x, y in self.shocks:
            left = 1 - (frame.time - born) / SHOCK_TIME
            radius = SHOCK_REACH * (1 - left * left)
            frame.lights.glow(x, y, 120, CYAN, left * left * 0.7)
            for share, color in ((1.0, WHITE), (0.97, CYAN), (0.8, BLUE)):
                frame.world.ring(x, y, radius * share, color, left)
