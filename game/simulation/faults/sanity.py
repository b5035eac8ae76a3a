"""Catches what would break the game's own systems, straight after the mod that did it."""

from collections.abc import Iterator
from math import hypot
from operator import attrgetter

import esper

from components import HEADINGS, Drift, Firing, Hitbox, Position, Ship, Tuning, Velocity
from game.mods.failure import ModError
from systems import despawn, the

LIMIT = 1e12
"""Beyond this a number is as good as infinite: its square is no longer exact to a pixel."""

_x, _y = attrgetter("x"), attrgetter("y")


class Sanity:
    """This runs after every system of every mod, so the usual case is one sum, made in C."""

    def __init__(self) -> None:
        self.bodies: object = None
        self.vectors: list[Position | Velocity | Drift] = []
        self.ships: list[Ship] = []

    def check(self) -> None:
        """Repair every moving thing whose numbers are not finite, and raise if there was one."""
        bodies = esper.get_components(Position, Hitbox)
        # esper gives back the same list until an entity or a component comes or goes.
        if bodies is not self.bodies:
            self.bodies = bodies
            self.vectors = [position for _, (position, _) in bodies]
            self.vectors += [
                one for _, pair in esper.get_components(Position, Velocity) for one in pair
            ]
            self.vectors += [drift for _, drift in esper.get_component(Drift)]
            self.ships = [ship for _, ship in esper.get_component(Ship)]
        if _finite(*map(_x, self.vectors), *map(_y, self.vectors)) and all(
            map(_is_valid, self.ships)
        ):
            return
        kinds = Hitbox, Velocity, Drift, Ship
        entities = {entity for kind in kinds for entity, _ in esper.get_component(kind)}
        if faults := [fault for entity in sorted(entities) for fault in _repair(entity)]:
            raise ModError(faults[0])


def check_event(event: object) -> None:
    """The same after a listener, for what its event names: the whole world would take too long."""
    if isinstance(event, Firing) and not _finite(event.x, event.y, event.vx, event.vy):
        event.cancel()
        raise ModError(f"it made a shot that is not finite: {event}")
    for role in ("entity", "other", "ship", "bullet"):
        entity = getattr(event, role, None)
        if isinstance(entity, int) and (faults := list(_repair(entity))):
            raise ModError(faults[0])


def _finite(*numbers: float) -> bool:
    try:
        return hypot(*numbers) < LIMIT
    except (TypeError, OverflowError):
        return False


def _is_valid(ship: Ship) -> bool:
    return type(ship.heading) is int and 0 <= ship.heading < len(HEADINGS) and _finite(ship.speed)


def _repair(entity: int) -> Iterator[str]:
    """Stop the thing, or put it back where the tick began; say what was wrong with it."""
    for kind in (Velocity, Drift):
        vector = esper.try_component(entity, kind)
        if isinstance(vector, Velocity | Drift) and not _finite(vector.x, vector.y):
            yield f"it left a {vector}, which is not finite"
            vector.x = vector.y = 0.0
    if ship := esper.try_component(entity, Ship):
        yield from _repair_ship(ship)
    position = esper.try_component(entity, Position)
    if position and not _finite(position.x, position.y):
        yield f"it left a {position}, which is not finite"
        if _finite(position.last_x, position.last_y):
            position.x, position.y = position.last_x, position.last_y
        else:
            position.x = position.y = position.last_x = position.last_y = 0.0
            despawn(entity)


def _repair_ship(ship: Ship) -> Iterator[str]:
    if not _finite(ship.speed):
        yield f"it left the ship's speed at {ship.speed}, which is not finite"
        ship.speed = the(Tuning).ship_speed
    if not _finite(ship.heading) or ship.heading % 1:
        yield f"it left the ship's heading at {ship.heading!r}: use a whole number from 0 to 7"
        ship.heading = 0
    ship.heading = int(ship.heading) % len(HEADINGS)
