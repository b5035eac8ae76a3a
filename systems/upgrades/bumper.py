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
from systems.builds.levels import LEVELS, by_level
from systems.content import Registry
from systems.frame.frame import Frame
from systems.parts import grazing
from systems.parts.grazing import Grazed
from systems.seats import current_ship, ship_position
from systems.world import emit, find, find_or_add, the

NAME = "bumper"
RECHARGE = 30
GRAZING_PAYS = (0, 2, 5)
"""The seconds that one second of grazing takes off the wait."""


@dataclass(slots=True)
class Bumper:
    """Rock does no harm from this tick of the run on."""

    ready_at: int = 0


def fit(gained: Gained) -> None:
    find_or_add(current_ship(), Bumper())


def bump(crashing: Crashing) -> None:
    bumper, now = esper.component_for_entity(crashing.ship, Bumper), the(Progress).ticks
    if crashing.other is None and now >= bumper.ready_at:
        bumper.ready_at = now + ticks(RECHARGE)
        crashing.cancel()
        emit(Deflected(crashing.x, crashing.y))


def recharge(graze: Grazed) -> None:
    bumper = esper.component_for_entity(graze.ship, Bumper)
    bumper.ready_at -= grazing.EVERY * by_level(NAME, GRAZING_PAYS)


class BumperRing(esper.Processor):
    def process(self, dt: float) -> None:
        bumper = find(current_ship(), Bumper)
        if bumper and the(Progress).ticks >= bumper.ready_at:
            frame = the(Frame)
            frame.world.ring(*frame.place(ship_position()), 12, CYAN, 0.4)


def setup(app: Registry) -> None:
    line = f"Hit rock unharmed, once in {RECHARGE} seconds."
    cards = [
        f"Spares 1 crash on rock in {RECHARGE} s.",
        *(f"1 s of grazing takes {pays} s off the wait." for pays in GRAZING_PAYS[1:]),
    ]
    app.add_upgrade(
        Upgrade(
            NAME,
            line,
            "up_bumper",
            {Gained: fit, Crashing: bump, Grazed: recharge},
            LEVELS,
            looks=[BumperRing],
            family="graze",
            price=45,
            cards=cards,
        )
    )
