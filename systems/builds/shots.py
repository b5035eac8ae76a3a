"""Firing and changing shots. A bullet that is None, or is gone, is left alone."""

from dataclasses import dataclass

import esper

from components import Bullet, Color, Hitbox, Lifetime, Owner, Position, Velocity
from systems.geometry import Vector, scaled
from systems.seats import current_ship
from systems.ship.spawning import fire
from systems.world import find


@dataclass(frozen=True, slots=True)
class Tracer:
    """How a bullet looks and sounds, if not as a plain one does."""

    color: Color
    sound: str = "shot"
    tail: float = 1.0
    """Multiplies its length."""
    width: float = 1.0
    """Multiplies its width. Below 1 it is a lesser shot, which does not grow with the build."""


def paint(bullet: int | None, tracer: Tracer) -> None:
    if bullet and esper.entity_exists(bullet):
        esper.add_component(bullet, tracer)


def add_damage(bullet: int | None, damage: int) -> None:
    if shot := find(bullet, Bullet):
        shot.damage += damage


def widen(bullet: int | None, pixels: float) -> None:
    """It hits targets that are so much further to each side."""
    if hitbox := find(bullet, Hitbox):
        hitbox.reach += pixels


def scale_range(bullet: int | None, times: float) -> None:
    if life := find(bullet, Lifetime):
        life.ticks = max(1, int(life.ticks * times))


def fire_painted(way: Vector, tracer: Tracer, start: Vector | None = None) -> int | None:
    """A shot along a unit vector, from the ship or from `start`."""
    bullet = fire(*way, start=start)
    paint(bullet, tracer)
    return bullet


def fire_at(target: int, start: Vector, tracer: Tracer) -> int | None:
    """A shot at where a target is now."""
    at = esper.component_for_entity(target, Position)
    return fire_painted(scaled(at.x - start[0], at.y - start[1]), tracer, start)


def way_of(bullet: int) -> Vector:
    velocity = esper.component_for_entity(bullet, Velocity)
    return scaled(velocity.x, velocity.y)


def is_own(entity: int) -> bool:
    """Whether a shot, or anything else that has an Owner, is the current ship's."""
    owner = find(entity, Owner)
    return owner is not None and owner.ship == current_ship()
