"""Waves of bugs come to wherever the ship is."""

from dataclasses import dataclass

import esper

from components import Catalogue, Stage
from systems.bugs.spawn import spawn_bug
from systems.content import Registry
from systems.physics.queries import free_spot
from systems.world import the


@dataclass(slots=True)
class Waves:
    """One exists in each sector. Jobs turn it up and down."""

    natives: tuple[str, ...]
    pressure: float = 1.0
    """Multiplies how many come. At 0, none does."""


class SendingWaves(esper.Processor):
    needs = Waves

    def process(self, dt: float) -> None:
        names = [name for name in the(Waves).natives if name in the(Catalogue).bugs]
        due = names and the(Waves).pressure and the(Stage).ticks % 120 == 0
        if due and (spot := free_spot(8, 64, 88)):
            spawn_bug(names[the(Stage).ticks // 120 % len(names)], *spot, worth=0)


def setup(app: Registry) -> None:
    app.add_system(SendingWaves, after="Alarm")
