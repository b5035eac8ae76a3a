"""Kills and crashes shake the screen, and the big ones stop time for a moment."""

import esper

from components import Crashed, Destroyed, PowerFailed, Score
from systems.bugs.fodder import is_fodder
from systems.frame.feedback import MAX_SHAKE
from systems.frame.frame import Frame
from systems.world import the

KILL_SHAKE = 2.0
FODDER_SHAKE = 1.0
"""Fodder never stops time, or a chain of pops would stutter."""
HIT_STOP = 0.05
BIG_CHAIN = 3


class Jolts(esper.Processor):
    def process(self, dt: float) -> None:
        frame = the(Frame)
        for kill in frame.happened(Destroyed):
            if is_fodder(kill.kind):
                frame.jolt(FODDER_SHAKE)
            else:
                frame.jolt(KILL_SHAKE, HIT_STOP if the(Score).multiplier >= BIG_CHAIN else 0.0)
        if any(map(frame.happened, (Crashed, PowerFailed))):
            frame.jolt(MAX_SHAKE, HIT_STOP)
