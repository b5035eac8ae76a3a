"""Pods stand on stalks that sway."""

from math import sin

import esper

from components import EggPod, Position
from resources.palette import GREEN, INK, MOSS
from systems.frame.frame import Frame
from systems.world import the

JOINTS = 6


class Stalks(esper.Processor):
    def process(self, dt: float) -> None:
        frame = the(Frame)
        for entity, (pod, position) in esper.get_components(EggPod, Position):
            if not pod.root or not frame.shows(position.x, position.y, 24):
                continue
            root = complex(*pod.root)
            stalk = complex(*frame.place(position)) - root
            if not stalk:
                continue
            bow = stalk * 0.5j * sin(frame.motion_time * 1.7 + entity)
            shares = [joint / 8 for joint in range(JOINTS)]
            joints = [root + stalk * share + bow * share * (0.8 - share) for share in shares]
            for color, girth in ((INK, 2.0), (MOSS, 1.0)):
                for number, joint in enumerate(joints):
                    frame.world.disc(joint.real, joint.imag, girth + (number == 0), color)
            frame.world.line(root.real, root.imag, joints[-1].real, joints[-1].imag, GREEN)
