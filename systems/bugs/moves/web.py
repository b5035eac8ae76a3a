"""A web across the ship's path, from wall to wall."""

import esper

from components import (
    HEADINGS,
    Arming,
    Attacked,
    Health,
    Hitbox,
    Knot,
    Lifetime,
    Move,
    Position,
    Ship,
    Sprite,
    ticks,
)
from systems.geometry import Vector
from systems.physics.queries import is_rock
from systems.seats import nearest_ship, ship_position

AHEAD = 1.3
"""It goes up this many seconds in front of the ship."""
KNOT_SPACING = 9.0
KNOTS = 4
"""On each side of its centre."""
LIFE = ticks(7)


def string_web(event: Attacked, move: Move, aim: Vector) -> None:
    target = nearest_ship(Position(event.x, event.y))
    ship, at = esper.component_for_entity(target, Ship), ship_position(target)
    dx, dy = HEADINGS[ship.heading]
    x, y = at.x + dx * ship.speed * AHEAD, at.y + dy * ship.speed * AHEAD
    for places in (range(KNOTS + 1), range(-1, -KNOTS - 1, -1)):
        for place in places:
            knot = Position(x - dy * place * KNOT_SPACING, y + dx * place * KNOT_SPACING)
            if is_rock(knot.x, knot.y, 1):
                break
            parts = Hitbox(2.0, hits=()), Health(), Arming(), Lifetime(LIFE), Sprite("web")
            esper.create_entity(Knot((x, y)), knot, *parts)


MOVES = (Move("web", string_web, needs_sight=True),)
