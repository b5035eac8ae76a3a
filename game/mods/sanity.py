"""Catches a number that is not one, straight after the mod that made it."""

from collections.abc import Iterator

import esper

from components import Drift, Firing, Hitbox, Position, Ship, Tuning, Velocity
from game.mods.failure import ModError
from systems import despawn, the

LIMIT = 1e12
"""Beyond this a number is as good as infinite: its square is no longer exact to a pixel."""


def check_world() -> None:
    """Mend every moving thing, and raise if one needed it."""
    faults: list[str] = []
    for entity, (position, velocity) in esper.get_components(Position, Velocity):
        if not _sound(position.x, position.y, velocity.x, velocity.y):
            faults += _mend(entity)
    for entity, (position, _) in esper.get_components(Position, Hitbox):
        if not _sound(position.x, position.y):
            faults += _mend(entity)
    for entity, _ in esper.get_component(Ship):
        faults += _mend(entity)
    if faults:
        raise ModError(faults[0])


def check_event(event: object) -> None:
    """The same after a listener, for what its event names: the whole world would take too long."""
    if isinstance(event, Firing) and not _sound(event.x, event.y, event.vx, event.vy):
        event.cancel()
        raise ModError(f"it made a shot that is not finite: {event}")
    for role in ("entity", "other", "ship", "bullet"):
        entity = getattr(event, role, None)
        if isinstance(entity, int) and esper.entity_exists(entity):
            for fault in list(_mend(entity)):
                raise ModError(fault)


def _sound(a: float, b: float, c: float = 0, d: float = 0) -> bool:
    try:
        return (
            -LIMIT < a < LIMIT and -LIMIT < b < LIMIT and -LIMIT < c < LIMIT and -LIMIT < d < LIMIT
        )
    except TypeError:
        return False


def _mend(entity: int) -> Iterator[str]:
    """Stop the thing, or put it back where the tick began; say what was wrong with it."""
    for kind in (Velocity, Drift):
        vector = esper.try_component(entity, kind)
        if isinstance(vector, Velocity | Drift) and not _sound(vector.x, vector.y):
            yield f"it left a {vector}, which is not finite"
            vector.x = vector.y = 0.0
    ship = esper.try_component(entity, Ship)
    if ship and not _sound(ship.speed, 0):
        yield f"it left the ship's speed at {ship.speed}, which is not finite"
        ship.speed = the(Tuning).ship_speed
    position = esper.try_component(entity, Position)
    if position and not _sound(position.x, position.y):
        yield f"it left a {position}, which is not finite"
        if _sound(position.last_x, position.last_y):
            position.x, position.y = position.last_x, position.last_y
        elif ship:
            position.x = position.y = position.last_x = position.last_y = 0.0
        else:
            despawn(entity)
