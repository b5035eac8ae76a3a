"""Which ship is meant, where the ships are, and each one's numbers."""

from dataclasses import fields, replace
from operator import attrgetter

import esper

from components import Catalogue, Owner, Position, Seats, Ship, Tuning, Upgrades
from systems.geometry import Vector, length
from systems.world import the

_numbers_of = attrgetter(*(number.name for number in fields(Tuning)))


def ships() -> list[int]:
    """Every ship, wrecked or not, in the order of the seats."""
    return list(the(Seats).ships)


def current_ship() -> int:
    """In an upgrade's code, or a listener of an event with a `ship`, that ship; else the first."""
    try:
        seats = the(Seats)
        return seats.acting or seats.ships[0]
    except LookupError:
        raise LookupError("there is no ship yet: ask in a system or a listener") from None


def ship_position(ship: int | None = None) -> Position:
    """Where the ship is, or where it crashed."""
    return esper.component_for_entity(ship or current_ship(), Position)


def flying_positions() -> list[Position]:
    """Those of the ships that bugs go for."""
    return [esper.component_for_entity(ship, Position) for ship in the(Seats).flying]


def nearest_ship(at: Position) -> int:
    """The nearest that is not wrecked. Of two as near, the earlier seat."""
    flying = the(Seats).flying
    if len(flying) == 1:
        return flying[0]

    def squared_distance(ship: int) -> float:
        there = ship_position(ship)
        return (there.x - at.x) * (there.x - at.x) + (there.y - at.y) * (there.y - at.y)

    return min(flying, key=squared_distance)


def to_ship(at: Position) -> Vector:
    """From a place to the nearest ship."""
    ship = ship_position(nearest_ship(at))
    return ship.x - at.x, ship.y - at.y


def gap_to_ships(x: float, y: float) -> float:
    """The distance from a place to the nearest flying ship."""
    return min(length(ship.x - x, ship.y - y) for ship in flying_positions())


def ship_behind(entity: int | None) -> int | None:
    """The entity if it is a ship, or else the ship that owns it, if one does."""
    if entity is None:
        return None
    if owner := esper.try_component(entity, Owner):
        return owner.ship
    return entity if esper.try_component(entity, Ship) else None


def shooter(bullet: int) -> int:
    """A bullet that has no Owner counts as the first seat's."""
    return ship_behind(bullet) or the(Seats).ships[0]


def upgrade_level(name: str, ship: int | None = None) -> int:
    """The level that the ship has of an upgrade: 0 if it lacks it. A bonus's is 1."""
    owned = esper.component_for_entity(ship or current_ship(), Upgrades)
    return owned.levels.get(name, 1) if name in owned.names or name in owned.bonuses else 0


def family_count(family: str, ship: int | None = None) -> int:
    """How many different upgrades of a family the ship has."""
    names = esper.component_for_entity(ship or current_ship(), Upgrades).names
    rows = the(Catalogue).upgrades
    return sum(name in rows and rows[name].family == family for name in names)


def stats(ship: int | None = None) -> Tuning:
    """`the(Tuning)` with the boosts of the ship's upgrades applied in order. Only read it."""
    owned, tuning = esper.component_for_entity(ship or current_ship(), Upgrades), the(Tuning)
    if not (names := owned.names + owned.bonuses):
        return tuning
    # A mod may change any of these at any time.
    catalogue = the(Catalogue)
    rows = [*map(catalogue.upgrades.get, names), *map(catalogue.bonuses.get, names)]
    inputs = _numbers_of(tuning), rows, owned.levels.copy()
    if owned.cached is None or owned.cached[0] != inputs:
        owned.cached = inputs, _boosted(tuning, owned)
    return owned.cached[1]


def _boosted(tuning: Tuning, owned: Upgrades) -> Tuning:
    boosted: dict[str, float] = {}
    for name in owned.names + owned.bonuses:
        upgrade = the(Catalogue).upgrade_or_bonus(name)
        for boost in upgrade.boosts if upgrade else ():
            value = boosted.get(boost.number, getattr(tuning, boost.number))
            levels = range(1, owned.levels.get(name, 1) + 1)
            repeats = sum(not boost.levels or level in boost.levels for level in levels)
            boosted[boost.number] = boost.applied(value, repeats)
    return replace(tuning, **boosted) if boosted else tuning  # type: ignore[arg-type]
