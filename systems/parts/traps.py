"""A trapper's Attack marks lanes round a ship, and leaves it a way out.

There is one trap at a time, since a second could close the first one's way out.
"""

from collections.abc import Callable
from dataclasses import dataclass

import esper

from components import Attack, PartOf, Position, Warned
from resources.palette import PINK
from systems.combat.marking import mark_lane
from systems.content import Registry
from systems.frame.frame import Frame
from systems.geometry import Vector
from systems.physics.queries import name_of
from systems.seats import nearest_ship
from systems.world import find, the

Lane = tuple[Vector, Vector]

NEARLY_DUE = 0.1
RETRY_AFTER = 0.2
THREAD_STEP = 6.0
THREAD_SPEED = 5.0


@dataclass(slots=True)
class Trapper:
    """`plan` gets the bug's place and a ship. It gives no lanes if rock would leave no way out."""

    plan: Callable[[Position, int], list[Lane]]
    radius: float
    active_ticks: int


@dataclass(slots=True)
class Trap:
    """Marks each lane of a trap."""


def _lanes(trapper: Trapper, at: Position) -> list[Lane]:
    return [] if esper.get_component(Trap) else trapper.plan(at, nearest_ship(at))


class Trapping(esper.Processor):
    """Holds an attack back until its trap can be laid."""

    needs = Trapper

    def process(self, dt: float) -> None:
        for _, (trapper, attack, at) in esper.get_components(Trapper, Attack, Position):
            if attack.waited > attack.every - NEARLY_DUE:
                attack.waited = attack.every - (0 if _lanes(trapper, at) else RETRY_AFTER)


def lay_trap(warned: Warned) -> None:
    if trapper := find(warned.entity, Trapper):
        bug, cause = warned.entity, name_of(warned.entity)
        lanes = _lanes(trapper, Position(warned.x, warned.y))
        if not lanes and (attack := find(bug, Attack)):
            # Another trapper came first in this very tick.
            attack.warning_ticks, attack.waited = 0, attack.every - RETRY_AFTER
        for start, end in lanes:
            lane = mark_lane(bug, start, end, trapper.radius, trapper.active_ticks, cause)
            esper.add_component(lane, Trap())


class TrapThreads(esper.Processor):
    """Beads run from the bug to its trap, to show whose death would end it."""

    needs = Trap

    def process(self, dt: float) -> None:
        frame, lanes = the(Frame), esper.get_components(Trap, Position, PartOf)
        _, (_, _, part) = lanes[0]
        if owner := find(part.whole, Position):
            start = complex(*frame.place(owner))
            way = min((complex(at.x, at.y) - start for _, (_, at, _) in lanes), key=abs)
            beads = int(abs(way) / THREAD_STEP)
            for bead in range(beads):
                at = start + way * (bead + frame.motion_time * THREAD_SPEED % 1) / beads
                frame.world.rect(at.real - 1, at.imag - 1, 2, 2, PINK, 0.8)


def setup(app: Registry) -> None:
    app.add_system(Trapping, before="Attacking")
    app.add_system(TrapThreads, after="Tells", phase="frame")
    app.on(Warned, lay_trap)
