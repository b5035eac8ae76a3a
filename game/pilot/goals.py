"""Where a pilot makes for."""

import esper

from components import DT, Crate, EggPod, Generator, Progress, Ship, ticks
from systems import the
from systems.geometry import Vector
from systems.raid.objectives import bay_span, objectives, places_of

PATIENCE = ticks(34)
LONGEST_LEG = 17.0
"""In a bay it hunts pods and crates, for this long or until it flies this many pixels between
decisions, and then the generator."""
RUN_UPS = {"generator": 36.0, "boss": 40.0}
"""With three legs more, the distance from which to make a pass at what takes many shots."""


class Goals:
    def __init__(self) -> None:
        self.generator: list[Vector] = []
        self.since = 0
        self.run_up = 0.0
        self.spared: list[int] = []
        """The generators, while it is not yet time for them."""

    def now(self, interval: int) -> list[Vector]:
        (kind, places), self.spared = objectives(), []
        self.run_up = RUN_UPS.get(kind, 0.0)
        if kind != "generator":
            return places
        tick, (left, right) = the(Progress).ticks, bay_span()
        if places != self.generator:
            self.generator, self.since = places, tick
        too_fast = the(Ship).speed * interval * DT > LONGEST_LEG
        if tick - self.since > PATIENCE or too_fast or places[0][0] > right:
            return places
        prizes = [at for at in places_of(EggPod) + places_of(Crate) if left < at[0] < right]
        if prizes:
            self.run_up = 0.0
            self.spared = [entity for entity, _ in esper.get_component(Generator)]
        return prizes or places
