"""A ship grazes while it flies close to rock, a target or spit."""

from dataclasses import dataclass, field

import esper

from components import Cave, Hitbox, Position, Progress, Ticked, ticks
from resources.looks import Burst
from resources.sound.tone import Tone
from systems.content import Registry
from systems.frame.frame import Frame
from systems.frame.particles import Particles
from systems.geometry import Vector, length, scaled
from systems.physics.bounce import outward
from systems.physics.queries import is_rock, nearby
from systems.seats import current_ship, family_count, ship_position, stats
from systems.world import emit, find, the

GAP = 12.0
THREAT_GAP = 20.0
"""From the ship's hit circle to rock, and to a target or spit, which is harder to stay beside."""
EVERY = ticks(0.1)
LINGER = ticks(0.3)
"""A turn this soon after a graze counts as made in it."""
LARGEST_TARGET = 40.0
SPARKS = Burst("spark", "y", count=4, reach=12, life=0.3)


@dataclass(slots=True)
class Grazed:
    """Emitted ten times a second while a ship that has a graze upgrade grazes.

    The latest one is also a component of the ship.
    """

    ship: int = field(compare=False)
    tick: int
    rock: bool
    others: list[int] = field(compare=False)
    """The targets and the spit that it grazes, nearest first."""
    away: Vector
    """The unit vector from the rock, or else from the nearest of those, to the ship."""


def recent_graze() -> Grazed | None:
    """The current ship's, if it is grazing or just was."""
    graze = find(current_ship(), Grazed)
    return graze if graze and the(Progress).ticks - graze.tick <= LINGER else None


def detect_graze(ticked: Ticked) -> None:
    now = the(Progress).ticks
    if now % EVERY or not family_count("graze"):
        return
    at, reach = ship_position(), stats().ship_radius + GAP
    rock = is_rock(at.x, at.y, reach)
    wider = reach - GAP + THREAT_GAP
    others = [one for one in nearby(at.x, at.y, wider + LARGEST_TARGET) if _is_near(one, at, wider)]
    if rock:
        away = outward(the(Cave), at, reach)
    elif others:
        there = esper.component_for_entity(others[0], Position)
        away = at.x - there.x, at.y - there.y
    else:
        return
    graze = Grazed(ticked.ship, now, rock, others, scaled(*away))
    esper.add_component(ticked.ship, graze)
    emit(graze)


def _is_near(entity: int, at: Position, reach: float) -> bool:
    there = esper.component_for_entity(entity, Position)
    hitbox = esper.component_for_entity(entity, Hitbox)
    near = length(there.x - at.x, there.y - at.y) <= reach + hitbox.radius
    return near and hitbox.group in ("target", "glob")


class GrazeSparks(esper.Processor):
    needs = Grazed

    def __init__(self) -> None:
        self.particles = Particles()

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for graze in frame.happened(Grazed):
            place = complex(*frame.place(ship_position(graze.ship))) - complex(*graze.away) * 7
            self.particles.burst(frame, place, SPARKS)
            frame.play("graze", place.real)


def setup(app: Registry) -> None:
    app.on(Ticked, detect_graze)
    app.add_system(GrazeSparks, after="Gauges", phase="frame")
    app.add_sound("graze", Tone("noise", (9000, 5000), 0.09, 0.07, floor=3000, tremolo=(45, 0.7)))
