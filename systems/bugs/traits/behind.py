"""Only a shot from behind hurts it. It turns to the ship slowly enough to be flown round."""

from dataclasses import dataclass

import esper

from components import HEADINGS, Armour, Cave, Opening, Position, Trait, ticks
from resources.sound.tone import Tone
from systems.content import Registry
from systems.geometry import heading_of, step_towards
from systems.parts.elites import HORN
from systems.physics.contact import sweep
from systems.seats import to_ship
from systems.world import find, find_or_add, the

TURN_TIME = 1.8
"""For each 45 degrees."""
ROOM_BEHIND = 36.0
"""It keeps its back towards so much open air, since it could not be beaten with it to a wall."""
CALL = Tone("sine", 196, 0.7, 0.3, 0.2, fade=3, fm=(2.76, 5))


@dataclass(slots=True)
class Facing:
    """The way that its shell and its sprite face, whichever way it flies."""

    heading: int
    ticks: int = 0


def give(bug: int) -> None:
    at = esper.component_for_entity(bug, Position)
    facing = Facing(_best_heading(at))
    esper.add_component(bug, facing)
    find_or_add(bug, Opening()).headings = _from_behind(facing.heading)
    if armour := find(bug, Armour):
        armour.turn_time = max(armour.turn_time, TURN_TIME)


def _from_behind(heading: int) -> tuple[int, ...]:
    return tuple((heading + turn) % len(HEADINGS) for turn in (-1, 0, 1))


def _best_heading(at: Position) -> int:
    """The nearest to the ship's bearing that leaves room behind."""
    bearing = heading_of(*to_ship(at))
    for turn in (0, 1, -1, 2, -2, 3, -3, 4):
        heading = (bearing + turn) % len(HEADINGS)
        x, y = HEADINGS[heading]
        if sweep(the(Cave), at.x, at.y, -x * ROOM_BEHIND, -y * ROOM_BEHIND, 1.0) is None:
            return heading
    return bearing


class TurningBacks(esper.Processor):
    needs = Facing

    def process(self, dt: float) -> None:
        for bug, (facing, opening, at) in esper.get_components(Facing, Opening, Position):
            facing.ticks += 1
            if armour := find(bug, Armour):
                facing.heading = armour.heading
            elif facing.ticks % ticks(TURN_TIME) == 0:
                facing.heading = step_towards(facing.heading, _best_heading(at))
            opening.headings = _from_behind(facing.heading)


def setup(app: Registry) -> None:
    line, counter = "Only a shot from behind hurts it.", "Fly past it, and loop round."
    app.add_trait(Trait("behind", line, counter, give, "from behind only"))
    app.add_system(TurningBacks, before="Upkeep")
    app.add_sound("elite_behind", HORN, CALL)
