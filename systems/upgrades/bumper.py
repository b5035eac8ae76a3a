"""A crash on rock is cancelled, and then the bumper takes time to recharge."""

from dataclasses import dataclass

import esper

from components import (
    Crashing,
    Deflected,
    Gained,
    Progress,
    Upgrade,
    ticks,
)
from resources.palette import CYAN
from systems.content import Registry
from systems.frame.frame import Frame
from systems.seats import current_ship, ship_position
from systems.world import emit, find, the

RECHARGE = ticks(30)


@dataclass(slots=True)
class Bumper:
    """Rock does no harm from this tick of the run on."""

    ready_at: int = 0


def fit(gained: Gained) -> None:
    esper.add_component(current_ship(), Bumper())


def bump(crashing: Crashing) -> None:
    bumper, now = esper.component_for_entity(crashing.ship, Bumper), the(Progress).ticks
    if crashing.other is None and now >= bumper.ready_at:
        bumper.ready_at = now + RECHARGE
        crashing.cancel()
        emit(Deflected(crashing.x, crashing.y))


class BumperRing(esper.Processor):
    def process(self, dt: float) -> None:
        bumper = find(current_ship(), Bumper)
        if bumper and the(Progress).ticks >= bumper.ready_at:
            frame = the(Frame)
            frame.world.ring(*frame.place(ship_position()), 12, CYAN, 0.4)


def setup(app: Registry) -> None:
    line = "Hit rock unharmed, once in 30 seconds."
    app.add_upgrade(
        Upgrade("bumper", line, "up_bumper", {Gained: fit, Crashing: bump}, looks=[BumperRing])
    )
