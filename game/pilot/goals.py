"""Where a pilot makes for."""

import esper

from components import Crate, EggPod, Generator, Progress, Ship, ticks
from systems import the
from systems.geometry import Vector
from systems.objectives import bay_span, objectives, places_of

PATIENCE = ticks(27)
TOO_FAST = 92.0
"""In a bay it hunts pods and crates, for this long or to this speed, and then the generator."""


class Goals:
    def __init__(self) -> None:
        self.generator: list[Vector] = []
        self.since = 0
        self.spared: list[int] = []
        """The generators, while it is not yet time for them."""

    def now(self) -> list[Vector]:
        (kind, places), self.spared = objectives(), []
        if kind != "generator":
            return places
        tick, (left, right) = the(Progress).ticks, bay_span()
        if places != self.generator:
            self.generator, self.since = places, tick
        if tick - self.since > PATIENCE or the(Ship).speed > TOO_FAST or places[0][0] > right:
            return places
        prizes = [at for at in places_of(EggPod) + places_of(Crate) if left < at[0] < right]
        if prizes:
            self.spared = [entity for entity, _ in esper.get_component(Generator)]
        return prizes or places
