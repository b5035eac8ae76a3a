"""A bug that begins a warning plays the sound `tell_NAME`, if there is one."""

import esper

from components import Creature, Warned
from systems.content import Registry
from systems.frame.frame import Frame
from systems.world import find, the


class TellSounds(esper.Processor):
    needs = Creature

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for warned in frame.happened(Warned):
            creature = find(warned.entity, Creature)
            if creature and frame.bank.effect(f"tell_{creature.kind}"):
                frame.play(f"tell_{creature.kind}", warned.x)


def setup(app: Registry) -> None:
    app.add_system(TellSounds, after="Tells", phase="frame")
