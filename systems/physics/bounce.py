"""Bouncing off rock, or off another thing."""

import esper

from components import HEADINGS, Cave, Hitbox, Position, Ship, Velocity
from systems.geometry import Vector, length, scaled
from systems.physics.contact import sweep, touches
from systems.world import the

RUN_OUT = 48
"""The ship bounces onto a heading that is free for this many pixels, if there is one."""


def bounce(entity: int, other: int | None = None) -> None:
    """Send an entity away from the rock that it has just hit, or from another entity."""
    cave = the(Cave)
    position = esper.component_for_entity(entity, Position)
    velocity = esper.component_for_entity(entity, Velocity)
    radius = esper.component_for_entity(entity, Hitbox).radius

    if other is None:
        out_x, out_y = outward(cave, position, radius)
    else:
        centre = esper.component_for_entity(other, Position)
        out_x, out_y = scaled(position.x - centre.x, position.y - centre.y)
    into = velocity.x * out_x + velocity.y * out_y
    if into < 0:
        velocity.x -= 2 * into * out_x
        velocity.y -= 2 * into * out_y
    if other is None and is_blocked(entity):
        velocity.x, velocity.y = -velocity.x, -velocity.y

    if ship := esper.try_component(entity, Ship):

        def merit(heading: int) -> tuple[float, float]:
            x, y = HEADINGS[heading]
            stop = sweep(cave, position.x, position.y, x * RUN_OUT, y * RUN_OUT, radius)
            return 1.0 if stop is None else stop, x * velocity.x + y * velocity.y

        ship.heading = max(range(len(HEADINGS)), key=merit)
        velocity.x, velocity.y = scaled(*HEADINGS[ship.heading], ship.speed)


def is_blocked(entity: int) -> bool:
    """Whether rock stops an entity from moving on as it is."""
    if not (parts := esper.try_components(entity, Position, Velocity, Hitbox)):
        return False
    at, velocity, hitbox = parts
    step = scaled(velocity.x, velocity.y, 1.5)
    return sweep(the(Cave), at.x, at.y, *step, hitbox.radius) is not None


def outward(cave: Cave, position: Position, radius: float) -> Vector:
    """The unit vector away from the rock that lies around a circle; (0, 0) if there is none."""
    out_x = out_y = 0.0
    feeler = radius + 3
    for x, y in HEADINGS:
        if touches(cave, position.x + x * feeler, position.y + y * feeler, 0.5):
            out_x -= x
            out_y -= y
    return scaled(out_x, out_y) if length(out_x, out_y) > 0.01 else (0.0, 0.0)
