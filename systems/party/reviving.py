"""In a swarm, a ship that flies past a wreck revives it, once the wreck has cooled."""

from dataclasses import dataclass, field
from math import ceil

import esper

from components import (
    HEADINGS,
    TICK_RATE,
    Glow,
    Hitbox,
    Hull,
    Position,
    RunStarted,
    Seats,
    Ship,
    Sprite,
    Velocity,
    Wrecked,
    ticks,
)
from components.party import Meddler, Revived, ShipOut
from resources.palette import PODS, SILVER
from resources.sound.tone import Tone
from systems.content import Registry
from systems.frame.frame import Frame
from systems.geometry import length
from systems.parts.flashes import Pulsed
from systems.party.rounds import is_flying
from systems.physics.bounce import freest_heading
from systems.physics.queries import is_rock
from systems.seats import nearest_ship, ship_position, ships, stats
from systems.world import emit, find, the

REACH = 22.0
COOLING_TICKS = ticks(1)
"""For each seat, times how often the ship has been out in this round."""
SAFE_TICKS = ticks(2)


@dataclass(slots=True)
class Revivable:
    parts: list[object] = field(compare=False)
    """The components that the ship loses when it is wrecked."""
    times_out: int = 0


def keep_parts(event: RunStarted) -> None:
    for ship in ships():
        kinds = Hitbox, Velocity, Sprite, Glow
        parts = [esper.component_for_entity(ship, kind) for kind in kinds]
        esper.add_component(ship, Revivable(parts))


def start_cooling(out: ShipOut) -> None:
    revivable = esper.component_for_entity(out.ship, Revivable)
    revivable.times_out += 1
    cooling = COOLING_TICKS * len(ships()) * revivable.times_out
    esper.component_for_entity(out.ship, Meddler).cooling_ticks = cooling


class Reviving(esper.Processor):
    needs = Meddler

    def process(self, dt: float) -> None:
        for ship, (meddler, at) in sorted(esper.get_components(Meddler, Position)):
            meddler.cooling_ticks = max(0, (meddler.cooling_ticks or 0) - 1)
            helper = nearest_ship(at)
            there = ship_position(helper)
            near = length(there.x - at.x, there.y - at.y) <= REACH
            free = not is_rock(at.x, at.y, stats(ship).ship_radius)
            if near and free and is_flying() and not meddler.cooling_ticks:
                craft = esper.component_for_entity(ship, Ship)
                craft.heading = freest_heading(at, HEADINGS[craft.heading], stats(ship).ship_radius)
                restore(ship, helper, hull=1)


def restore(ship: int, by: int, hull: int) -> None:
    """Make a wreck a ship again, where it is and at its first speed."""
    for kind in (Meddler, Wrecked):
        esper.remove_component(ship, kind)
    for part in (*esper.component_for_entity(ship, Revivable).parts, Hull(hull, SAFE_TICKS)):
        esper.add_component(ship, part)
    esper.component_for_entity(ship, Ship).speed = stats(ship).ship_speed
    the(Seats).flying[:] = [each for each in ships() if not find(each, Wrecked)]
    at = ship_position(ship)
    emit(Revived(ship, by))
    emit(Pulsed(at.x, at.y, REACH * 1.5, PODS))


class RevivingLook(esper.Processor):
    """The seconds until a wreck has cooled, and then the ring to fly through."""

    needs = Meddler

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for _, (meddler, at) in esper.get_components(Meddler, Position) if is_flying() else ():
            x, y = map(round, frame.place(at))
            if meddler.cooling_ticks:
                seconds = ceil(meddler.cooling_ticks / TICK_RATE)
                frame.world.text(f"WAIT {seconds}", x, y - 17, SILVER, "center")
            else:
                frame.world.ring(x, y, REACH, PODS, 0.8)
                frame.world.text("REVIVE", x, y + REACH + 3, PODS, "center")


def set_up_restoring(app: Registry) -> None:
    """All that `restore` needs, in either game."""
    app.on(RunStarted, keep_parts)
    app.add_sound("revive", Tone("square", (392, 523, 659, 784), 0.4, 0.16, steps=True, echo=0.3))


def setup(app: Registry) -> None:
    app.on(ShipOut, start_cooling)
    app.add_system(Reviving, after="Outs")
    app.add_system(RevivingLook, after="Gauges", phase="frame")
