"""In a mod's game, a ship that is out may come back at one of the arena's starts."""

from dataclasses import dataclass
from math import ceil

import esper

from components import TICK_RATE, Position, Seats, Ship, Wrecked, ticks
from components.party import Meddler, Revived
from resources.palette import SILVER
from systems.content import Registry
from systems.frame.frame import Frame
from systems.geometry import Vector, length
from systems.party.reviving import restore, set_up_restoring
from systems.party.rounds import Starts, is_flying
from systems.physics.queries import is_rock
from systems.physics.tracking import teleport
from systems.seats import ship_position, stats
from systems.world import find, the


@dataclass(slots=True)
class Returning:
    ticks_left: int


def respawn(ship: int, after: float = 0.0) -> None:
    """In a Party, bring a ship that is out back, whole, after so many seconds."""
    if find(ship, Meddler):
        esper.add_component(ship, Returning(ticks(after)))


class Respawning(esper.Processor):
    """It takes the start that is furthest from the others, and waits while all are rock."""

    needs = Returning

    def process(self, dt: float) -> None:
        for ship, (returning, _) in sorted(esper.get_components(Returning, Meddler)):
            returning.ticks_left = max(0, returning.ticks_left - 1)
            if returning.ticks_left or not is_flying():
                continue
            radius = stats(ship).ship_radius
            if free := [start for start in the(Starts).starts if not is_rock(*start[0], radius)]:
                place, heading = max(free, key=lambda start: _room_at(start[0]))
                teleport(ship, *place)
                esper.component_for_entity(ship, Ship).heading = heading
                restore(ship, ship, stats(ship).hull)


def _room_at(place: Vector) -> float:
    others = [ship_position(ship) for ship in the(Seats).flying if not find(ship, Wrecked)]
    return min((length(at.x - place[0], at.y - place[1]) for at in others), default=0.0)


def stop_waiting(revived: Revived) -> None:
    esper.try_remove_component(revived.ship, Returning)


class RespawningLook(esper.Processor):
    needs = Returning

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for _, (returning, at) in esper.get_components(Returning, Position) if is_flying() else ():
            x, y = map(round, frame.place(at))
            seconds = max(1, ceil(returning.ticks_left / TICK_RATE))
            frame.world.text(f"BACK IN {seconds}", x, y - 17, SILVER, "center")


def setup(app: Registry) -> None:
    set_up_restoring(app)
    app.on(Revived, stop_waiting)
    app.add_system(Respawning, before="Tracking")
    app.add_system(RespawningLook, after="Gauges", phase="frame")
