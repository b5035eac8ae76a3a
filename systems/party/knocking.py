"""In a dogfight a hit does no harm: it speeds its victim up, and knocks it aside."""

from dataclasses import dataclass, field

import esper

from components import (
    Crashing,
    Handling,
    Health,
    Hit,
    Hitbox,
    Progress,
    RunStarted,
    Ship,
    Velocity,
    Wounded,
    Wounding,
    ticks,
)
from components.party import Knocked, Revived, ShipOut, ShipTarget
from resources.looks import Burst
from resources.sound.tone import Tone
from systems.content import Registry
from systems.frame.frame import Frame
from systems.frame.particles import Particles
from systems.geometry import Vector, scaled
from systems.party.rounds import is_flying
from systems.physics.despawning import despawn
from systems.physics.queries import ship_of_target
from systems.seats import ship_position, ships, stats
from systems.ship.steering import add_cost
from systems.ship.wreck import hurt_ship
from systems.world import emit, find, the

TARGET_RADIUS = 4.0
TARGET_HEALTH = 99
"""It is made whole after each wound."""
KNOCK_SPEED, KNOCK_GROWTH = 24.0, 0.8
"""A knock is this fast, and so much faster for each pixel a second that the ship has gained."""
KNOCK_TICKS = ticks(0.45)
"""It fades away over this time, in which it moves a slow ship about a cell."""
KNOCK_TURNS = 6.0
"""A hit adds the speed of so many turns."""
HEAVIER, HEAVIEST = 0.4, 3
"""Each further point of damage adds this share to both, up to so much damage."""
GUARD_TICKS = ticks(0.5)
"""A volley is one hit, however many shots it has."""
BLAME_TICKS = ticks(2)
SPARKS = Burst("spark", "w", count=9, reach=18, life=0.3)


@dataclass(slots=True)
class Knock:
    """The last knock that a ship took. Its push, (x, y), is in pixels a second."""

    x: float
    y: float
    tick: int
    by: int = field(compare=False)

    @property
    def age(self) -> int:
        return the(Progress).ticks - self.tick


def add_targets(event: RunStarted) -> None:
    """Shots, aim lines, upgrades and pilots then treat another ship as they treat a bug."""
    for ship in ships():
        _add_target(ship)


def restore_target(revived: Revived) -> None:
    _add_target(revived.ship)


def _add_target(ship: int) -> None:
    body = Hitbox(TARGET_RADIUS, hits=()), Health(TARGET_HEALTH)
    esper.create_entity(ShipTarget(ship), ship_position(ship), *body)


def remove_target(out: ShipOut) -> None:
    for entity, target in esper.get_component(ShipTarget):
        if target.ship == out.ship:
            despawn(entity)


def knock(ship: int, by: int, way: Vector, damage: int = 1) -> None:
    last = find(ship, Knock)
    if not is_flying() or (last and last.age < GUARD_TICKS):
        return
    weight = 1 + HEAVIER * (min(damage, HEAVIEST) - 1)
    gained = max(0.0, esper.component_for_entity(ship, Ship).speed - stats(ship).ship_speed)
    push = scaled(*way, (KNOCK_SPEED + KNOCK_GROWTH * gained) * weight)
    esper.add_component(ship, Knock(*push, the(Progress).ticks, by))
    add_cost(ship, KNOCK_TURNS * weight)
    at = ship_position(ship)
    emit(Knocked(ship, by, at.x, at.y))


def knocked_by(ship: int) -> int | None:
    """The ship to blame if this one crashes now."""
    last = find(ship, Knock)
    return last.by if last and last.age <= BLAME_TICKS else None


def spare_own_ship(wounding: Wounding) -> None:
    if wounding.ship and ship_of_target(wounding.target) == wounding.ship:
        wounding.cancel()


def take_hit(wound: Wounded) -> None:
    """Along a shot's flight; or, if it was no shot, away from the ship that did it."""
    if ship := ship_of_target(wound.target):
        esper.component_for_entity(wound.target, Health).points = TARGET_HEALTH
        by, flight = wound.ship or ship, find(wound.bullet, Velocity)
        knock(ship, by, (flight.x, flight.y) if flight else _away(ship, by), wound.damage)


def bump(crashing: Crashing) -> None:
    """Ships that touch knock each other apart."""
    if other := ship_of_target(crashing.other):
        crashing.cancel()
        knock(crashing.ship, other, _away(crashing.ship, other))


def break_bouncing_ship(hit: Hit) -> None:
    """A ship that bounces off rock could never lose, so just after a knock, rock hurts it."""
    handling, last = find(hit.entity, Handling), find(hit.entity, Knock)
    bounces = hit.other is None and handling and handling.rock_cost is not None
    if bounces and last and last.age <= BLAME_TICKS:
        hurt_ship(ship=hit.entity)


def _away(ship: int, other: int) -> Vector:
    at, there = ship_position(ship), ship_position(other)
    return at.x - there.x, at.y - there.y


class Reeling(esper.Processor):
    needs = Knock

    def process(self, dt: float) -> None:
        for _, (last, velocity) in esper.get_components(Knock, Velocity):
            share = max(0.0, 1 - last.age / KNOCK_TICKS)
            velocity.x += last.x * share
            velocity.y += last.y * share


class KnockLook(esper.Processor):
    def __init__(self) -> None:
        self.particles = Particles()

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for event in frame.happened(Knocked):
            frame.play("knock", event.x)
            self.particles.burst(frame, complex(event.x, event.y), SPARKS)


def setup(app: Registry) -> None:
    app.on(RunStarted, add_targets)
    app.on(ShipOut, remove_target)
    app.on(Revived, restore_target)
    app.on(Wounding, spare_own_ship)
    app.on(Wounded, take_hit)
    app.on(Crashing, bump)
    app.on(Hit, break_bouncing_ship)
    app.add_system(Reeling, after="Steering")
    app.add_system(KnockLook, after="Tracers", phase="frame")
    app.add_sound(
        "knock",
        Tone("square", (140, 520), 0.16, 0.22, cutoff=2200),
        Tone("noise", (3000, 500), 0.1, 0.2),
    )
