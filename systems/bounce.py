"""Bouncing off rock."""

from math import sqrt

import esper

from components import HEADINGS, Cave, Hitbox, Position, Ship, Velocity
from resources.caves.contact import sweep, touches
from systems.world import the

RUN_OUT = 48
"""The ship bounces onto a heading that is free for this many pixels, if there is one."""


def bounce(entity: int) -> None:
    """Send an entity that has just hit rock away from it."""
    cave = the(Cave)
    position = esper.component_for_entity(entity, Position)
    velocity = esper.component_for_entity(entity, Velocity)
    radius = esper.component_for_entity(entity, Hitbox).radius

    out_x, out_y = _outward(cave, position, radius)
    into = velocity.x * out_x + velocity.y * out_y
    if into < 0:
        velocity.x -= 2 * into * out_x
        velocity.y -= 2 * into * out_y
    else:
        velocity.x, velocity.y = -velocity.x, -velocity.y

    if ship := esper.try_component(entity, Ship):

        def merit(heading: int) -> tuple[float, float]:
            x, y = HEADINGS[heading]
            stop = sweep(cave, position.x, position.y, x * RUN_OUT, y * RUN_OUT, radius)
            return 1.0 if stop is None else stop, x * velocity.x + y * velocity.y

        ship.heading = max(range(len(HEADINGS)), key=merit)


def _outward(cave: Cave, position: Position, radius: float) -> tuple[float, float]:
    """The unit vector away from the rock that lies around a circle."""
    out_x = out_y = 0.0
    feeler = radius + 3
    for x, y in HEADINGS:
        if touches(cave, position.x + x * feeler, position.y + y * feeler, 0.5):
            out_x -= x
            out_y -= y
    length = sqrt(out_x * out_x + out_y * out_y)
    return (out_x / length, out_y / length) if length > 0.01 else (0.0, 0.0)
