"""Bouncing off rock, or off another thing."""

import esper

from components import HEADINGS, Cave, Hitbox, Position, Ship, Velocity
from systems.geometry import Vector, length, scaled
from systems.physics.contact import sweep, touches
from systems.physics.queries import free_share
from systems.world import the

RUN_OUT = 48
"""The ship bounces onto a heading that is free for this many pixels, if there is one."""


def bounce(entity: int, other: int | None = None) -> None:
    """Send an entity away from the rock that it has just hit, or from another entity."""
    position = esper.component_for_entity(entity, Position)
    velocity = esper.component_for_entity(entity, Velocity)
    radius = esper.component_for_entity(entity, Hitbox).radius
    way = velocity.x, velocity.y
    if other is None:
        way = off_rock(position, way, radius)
    else:
        centre = esper.component_for_entity(other, Position)
        way = _reflected(way, scaled(position.x - centre.x, position.y - centre.y))
    if ship := esper.try_component(entity, Ship):
        ship.heading = freest_heading(position, way, radius)
        way = scaled(*HEADINGS[ship.heading], ship.speed)
    velocity.x, velocity.y = way


def off_rock(at: Position, way: Vector, radius: float) -> Vector:
    """The velocity with which a circle leaves the rock that it is against."""
    x, y = _reflected(way, outward(the(Cave), at, radius))
    return (-x, -y) if _meets_rock(at, (x, y), radius) else (x, y)


def freest_heading(at: Position, way: Vector, radius: float) -> int:
    """Of the headings with the most room, up to RUN_OUT, the nearest to a direction."""

    def merit(heading: int) -> tuple[float, float]:
        x, y = HEADINGS[heading]
        room = free_share((at.x, at.y), x * RUN_OUT, y * RUN_OUT, radius)
        return room, x * way[0] + y * way[1]

    return max(range(len(HEADINGS)), key=merit)


def _reflected(way: Vector, out: Vector) -> Vector:
    into = way[0] * out[0] + way[1] * out[1]
    return (way[0] - 2 * into * out[0], way[1] - 2 * into * out[1]) if into < 0 else way


def _meets_rock(at: Position, way: Vector, radius: float) -> bool:
    return sweep(the(Cave), at.x, at.y, *scaled(*way, 1.5), radius) is not None


def is_blocked(entity: int) -> bool:
    """Whether rock stops an entity from moving on as it is."""
    if not (parts := esper.try_components(entity, Position, Velocity, Hitbox)):
        return False
    at, velocity, hitbox = parts
    return _meets_rock(at, (velocity.x, velocity.y), hitbox.radius)


def outward(cave: Cave, position: Position, radius: float) -> Vector:
    """The unit vector away from the rock that lies around a circle; (0, 0) if there is none."""
    out_x = out_y = 0.0
    feeler = radius + 3
    for x, y in HEADINGS:
        if touches(cave, position.x + x * feeler, position.y + y * feeler, 0.5):
            out_x -= x
            out_y -= y
    return scaled(out_x, out_y) if length(out_x, out_y) > 0.01 else (0.0, 0.0)
