"""What comes next, for the edge marker, the minimap and the pilots."""

import esper

from components import (
    TILE,
    Beacon,
    Boss,
    BossFight,
    Bulkhead,
    Cave,
    EggPod,
    Generator,
    Owner,
    Position,
    Stage,
    WeakPoint,
    WeakSpot,
)
from systems.geometry import Vector
from systems.seats import current_ship, ship_position
from systems.world import the


def objectives() -> tuple[str, list[Vector]]:
    """What to make for, "beacon", "pod", "generator", "door" or "boss", and where they are."""
    if places := beacons():
        return "beacon", places
    if not esper.get_component(Stage):
        return "pod", places_of(EggPod)
    ship = ship_position()
    generators = {g.circuit: at for _, (g, at) in esper.get_components(Generator, Position)}
    bulkheads = sorted(esper.get_components(Bulkhead, Position))
    for number, (_, (bulkhead, doorway)) in enumerate(bulkheads, 1):
        if at := generators.get(bulkhead.circuit):
            return "generator", [(at.x, at.y)]
        if ship.x < doorway.x + 2 * TILE or number == len(bulkheads):
            return "door", [(doorway.x + 8 * TILE, doorway.y)]
    weak = places_of(WeakPoint) + places_of(WeakSpot)
    return "boss", weak or places_of(Boss) + places_of(BossFight)


def beacons() -> list[Vector]:
    """Where the current ship's own are, or else those that belong to no ship."""
    places: dict[int | None, list[Vector]] = {}
    for beacon, (at, _) in esper.get_components(Position, Beacon):
        owner = esper.try_component(beacon, Owner)
        places.setdefault(owner.ship if owner else None, []).append((at.x, at.y))
    return places.get(current_ship()) or places.get(None, [])


def places_of(kind: type) -> list[Vector]:
    return [(at.x, at.y) for _, (at, _) in esper.get_components(Position, kind)]


def bay_span() -> tuple[float, float]:
    """The left and the right of the bay that the ship is in; of the cave, if it has no bays."""
    walls = sorted(x for x, _ in places_of(Bulkhead))
    left = max((x for x in walls[:-1] if x < ship_position().x), default=0.0)
    return left, min((x for x in walls if x > left), default=the(Cave).width * TILE)
