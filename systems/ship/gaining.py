"""Gaining upgrades, and running an upgrade's code for each ship that has it."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

import esper

from components import Catalogue, Crate, Gained, Hit, Progress, Seats, Ticked, Upgrade, Upgrades
from resources.chance import below
from systems.physics.despawning import despawn_later
from systems.seats import current_ship, upgrade_level
from systems.world import call_as, emit, find, rng, ship_in, the

E = TypeVar("E")


class Upkeep(esper.Processor):
    """Emits `Ticked`. The systems of upgrades run just before it."""

    def process(self, dt: float) -> None:
        for ship in the(Seats).flying:
            if _upgrades(ship).names and the(Progress).outcome == "running":
                emit(Ticked(ship))


def gain(name: str, new: bool = True, ship: int | None = None) -> None:
    """Give the ship an upgrade, in any mode. One that it has already is ignored."""
    if not upgrade_level(name, ship):
        raise_level(name, new, ship)


def raise_level(name: str, new: bool = True, ship: int | None = None) -> None:
    """Give the ship an upgrade, or its next level. One that is at its last is ignored."""
    known = the(Catalogue).upgrades
    if name not in known:
        raise ValueError(f"there is no upgrade {name!r}: use one of {', '.join(known)}")
    ship = ship or current_ship()
    level = upgrade_level(name, ship) + 1
    if level > known[name].levels:
        return
    if level == 1:
        _upgrades(ship).names.append(name)
    else:
        _upgrades(ship).levels[name] = level
    emit(Gained(name, new, level, ship=ship))


def owners(upgrade: Upgrade) -> list[int]:
    """The flying ships that have this very row: none, if a mod's row has taken its name."""
    # Every upgrade's listeners ask this at every event, and mostly no ship has it.
    for _, owned in esper.get_component(Upgrades):
        if upgrade.name in owned.names and the(Catalogue).upgrades[upgrade.name] is upgrade:
            return [ship for ship in the(Seats).flying if upgrade.name in _upgrades(ship).names]
    return []


def for_owners(upgrade: Upgrade, listener: Callable[[E], object]) -> Callable[[E], None]:
    """An upgrade's listener: called for each ship that has it, unless the event is another's."""

    @wraps(listener)
    def call_for_each(event: E) -> None:
        for ship in owners(upgrade):
            another_gain = isinstance(event, Gained) and event.name != upgrade.name
            if ship_in(event) in (None, ship) and not another_gain:
                call_as(ship, listener, event)

    return call_for_each


def draw_upgrades(count: int) -> tuple[str, ...]:
    """Up to `count` that the ship lacks, at random."""
    left = [name for name in the(Catalogue).offered if not upgrade_level(name)]
    return tuple(left.pop(below(rng(), len(left))) for _ in range(min(count, len(left))))


def open_crate(hit: Hit) -> None:
    if find(hit.entity, Crate):
        despawn_later(hit.entity)
        for name in draw_upgrades(1):
            gain(name)


def _upgrades(ship: int) -> Upgrades:
    return esper.component_for_entity(ship, Upgrades)
