"""Whatever glows lights the rock around it."""

from math import sin

import esper

from components import Glow, Position
from systems.frame.frame import Frame
from systems.world import the

PULSE_RATE = 4.0
"""Radians a second: far too slow to be a flash."""


class Lighting(esper.Processor):
    def process(self, dt: float) -> None:
        frame = the(Frame)
        phase, shine = frame.motion_time * PULSE_RATE, frame.lights.glow
        for entity, (glow, position) in esper.get_components(Glow, Position):
            if frame.shows(position.x, position.y, glow.radius):
                dip = glow.pulse * (1 + sin(phase + entity)) / 2
                x, y = frame.place(position)
                shine(x, y, glow.radius, glow.color, 1 - dip)
