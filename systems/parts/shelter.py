"""A sheltered ship takes no harm from bugs, spit or blasts. Rock and heat still hurt it."""

from dataclasses import dataclass

import esper

from components import Crashing, Position, ticks
from resources.palette import ICE, YOURS
from systems.content import Registry
from systems.frame.frame import Frame
from systems.seats import current_ship
from systems.world import find_or_add, the

RADIUS = 10
FADE_TICKS = ticks(0.25)


@dataclass(slots=True)
class Sheltered:
    ticks: int


def shelter(ticks: int) -> None:
    """Shelter the current ship for at least this long."""
    sheltered = find_or_add(current_ship(), Sheltered(0))
    sheltered.ticks = max(sheltered.ticks, ticks)


class Sheltering(esper.Processor):
    needs = Sheltered

    def process(self, dt: float) -> None:
        for ship, sheltered in esper.get_component(Sheltered):
            sheltered.ticks -= 1
            if sheltered.ticks <= 0:
                esper.remove_component(ship, Sheltered)


def spare_sheltered(crashing: Crashing) -> None:
    if crashing.other is not None and esper.has_component(crashing.ship, Sheltered):
        crashing.cancel()


class ShelterBubbles(esper.Processor):
    needs = Sheltered

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for _, (sheltered, at) in esper.get_components(Sheltered, Position):
            (x, y), alpha = frame.place(at), min(1.0, sheltered.ticks / FADE_TICKS)
            frame.world.disc(x, y, RADIUS, YOURS, alpha * 0.25)
            frame.world.ring(x, y, RADIUS, ICE, alpha)


def setup(app: Registry) -> None:
    app.add_system(Sheltering, after="Wreck")
    app.add_system(ShelterBubbles, after="Gauges", phase="frame")
    app.on(Crashing, spare_sheltered)
