"""Things that belong to a ship and are not its shots: drones, wires, clouds and the like."""

from typing import TypeVar

import esper

from components import DT, Owner, Position, Seats, Velocity
from systems.geometry import Vector
from systems.seats import current_ship, ship_position
from systems.world import the

T = TypeVar("T")


def spawn_owned(place: Vector, *parts: object) -> int:
    """Spawn a thing whose Owner is the current ship, and the upgrade whose code is running."""
    return esper.create_entity(Owner(current_ship(), the(Seats).source), Position(*place), *parts)


def owned(kind: type[T]) -> list[tuple[int, T, Position]]:
    """The current ship's things of a kind, the oldest first."""
    ship, rows = current_ship(), sorted(esper.get_components(kind, Owner, Position))
    return [(entity, thing, at) for entity, (thing, owner, at) in rows if owner.ship == ship]


def ship_place() -> Vector:
    at = ship_position()
    return at.x, at.y


def beside_ship(dx: float, dy: float) -> Vector:
    """An offset from where the ship will be once Movement has run."""
    at, velocity = ship_position(), esper.component_for_entity(current_ship(), Velocity)
    return at.x + velocity.x * DT + dx, at.y + velocity.y * DT + dy


def ease_to(at: Position, place: Vector, share: float) -> None:
    """Go a share of the way."""
    at.x += (place[0] - at.x) * share
    at.y += (place[1] - at.y) * share
