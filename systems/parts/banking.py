"""The first time that a shot meets rock is a bank, whether or not it flies on."""

from dataclasses import dataclass

import esper

from components import Bullet, Cave, Hit, Position, Upgrades, Velocity
from systems.combat.impacts import while_landing
from systems.content import Registry
from systems.esper_internals import every_entity
from systems.geometry import Vector, scaled
from systems.physics.bounce import outward
from systems.world import emit, the

CLEARANCE = 2.0


@dataclass(slots=True)
class OffRock:
    """A shot that has banked, or that came of a bank. It does not bank again."""


@dataclass(slots=True)
class Banked:
    """`place` is just clear of the rock, and `out` is the unit vector away from that."""

    bullet: int
    place: Vector
    out: Vector
    way: Vector
    """The unit vector along which the shot came."""
    ship: int


def bank(hit: Hit) -> None:
    # The shot may be spent by now, and `find` would miss it.
    parts = every_entity().get(hit.entity, {})
    if hit.other is not None or hit.ship is None or Bullet not in parts or OffRock in parts:
        return
    if Velocity in parts and the(Upgrades).names:
        at, velocity = parts[Position], parts[Velocity]
        came = at.x - at.last_x, at.y - at.last_y
        x, y = scaled(*came) if any(came) else scaled(velocity.x, velocity.y)
        out = outward(the(Cave), at, 0.5)
        out = out if any(out) else (-x, -y)
        place = hit.x + out[0] * CLEARANCE, hit.y + out[1] * CLEARANCE
        esper.add_component(hit.entity, OffRock())
        while_landing(hit.entity, emit, Banked(hit.entity, place, out, (x, y), hit.ship))


def come_off_rock(*bullets: int | None) -> None:
    for bullet in filter(None, bullets):
        esper.add_component(bullet, OffRock())


def setup(app: Registry) -> None:
    app.on(Hit, bank)
