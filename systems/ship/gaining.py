"""Gaining upgrades, and running an upgrade's code for each ship that has it."""

from collections.abc import Callable
from difflib import get_close_matches
from functools import wraps
from typing import TypeVar

import esper

from components import (
    SET_SIZES,
    Catalogue,
    Crate,
    Gained,
    Hit,
    Progress,
    Seats,
    Ticked,
    Upgrade,
    Upgrades,
)
from resources.chance import sample
from systems.physics.despawning import despawn_later
from systems.seats import current_ship, family_count, upgrade_level
from systems.world import emit, find, rng, ship_in, the

E = TypeVar("E")


class Upkeep(esper.Processor):
    """Emits `Ticked`. The systems of upgrades run just before it."""

    def process(self, dt: float) -> None:
        for ship in the(Seats).flying:
            owned = _upgrades(ship)
            if (owned.names or owned.bonuses) and the(Progress).outcome == "running":
                emit(Ticked(ship))


def gain(name: str, new: bool = True, ship: int | None = None) -> None:
    """Give the ship an upgrade, in any mode. One that it has already is ignored."""
    if not upgrade_level(name, ship):
        raise_level(name, new, ship)


def raise_level(name: str, new: bool = True, ship: int | None = None) -> None:
    """Give the ship an upgrade, or its next level. One that is at its last is ignored."""
    row, ship = upgrade_named(name), ship or current_ship()
    if row.boon:
        give_bonus(name, new, ship)
        return
    level = upgrade_level(name, ship) + 1
    if level > row.levels:
        return
    if level == 1:
        _upgrades(ship).names.append(name)
    else:
        _upgrades(ship).levels[name] = level
    emit(Gained(name, new, level, ship=ship))
    _count_sets(row.family, new, ship)


def upgrade_named(name: str) -> Upgrade:
    """An upgrade or a boon."""
    rows = the(Catalogue)
    known = rows.upgrades | {boon.name: boon for boon in rows.boons(rows.bonuses)}
    if name not in known:
        near = get_close_matches(str(name), known, 1)
        hint = f"did you mean {near[0]}?" if near else f"use one of {', '.join(known)}"
        raise ValueError(f"there is no upgrade {name!r}: {hint}")
    return known[name]


def lose(name: str, ship: int | None = None) -> None:
    """Take an upgrade that the ship has, at all its levels, and any bonus that rested on it."""
    ship = ship or current_ship()
    if the(Catalogue).boons([name]):
        _upgrades(ship).bonuses.remove(name)
        return
    _upgrades(ship).names.remove(name)
    _upgrades(ship).levels.pop(name, None)
    _count_sets(the(Catalogue).upgrades[name].family, False, ship)


def give_bonus(name: str, new: bool, ship: int) -> None:
    if name not in _upgrades(ship).bonuses:
        _upgrades(ship).bonuses.append(name)
        emit(Gained(name, new, ship=ship))


def _count_sets(name: str, new: bool, ship: int) -> None:
    """Only an edition that has families gives their bonuses."""
    if family := the(Catalogue).families.get(name):
        for size, bonus in zip(SET_SIZES, family.bonuses, strict=False):
            if family_count(name, ship) >= size:
                give_bonus(bonus.name, new, ship)
            elif upgrade_level(bonus.name, ship):
                _upgrades(ship).bonuses.remove(bonus.name)


def names_held() -> set[str]:
    """Every upgrade and bonus that some ship has."""
    everyone = esper.get_component(Upgrades)
    return {name for _, owned in everyone for name in owned.names + owned.bonuses}


def owners(upgrade: Upgrade) -> list[int]:
    """The flying ships that have this very row: none, if a mod's row has taken its name."""
    if the(Catalogue).is_replaced(upgrade):
        return []
    return [ship for ship in the(Seats).flying if upgrade_level(upgrade.name, ship)]


def call_for(upgrade: Upgrade, ship: int, code: Callable[[E], object], argument: E) -> None:
    """Run an upgrade's code with that ship as the current one, and credit it with what it does."""
    seats = the(Seats)
    before = seats.acting, seats.source
    seats.acting, seats.source = ship, upgrade.name
    try:
        code(argument)
    finally:
        seats.acting, seats.source = before


def for_owners(upgrade: Upgrade, listener: Callable[[E], object]) -> Callable[[E], None]:
    """An upgrade's listener: called for each ship that has it, unless the event is another's."""

    @wraps(listener)
    def call_for_each(event: E) -> None:
        if isinstance(event, Gained) and event.name != upgrade.name:
            return
        for ship in owners(upgrade):
            if ship_in(event) in (None, ship):
                call_for(upgrade, ship, listener, event)

    vars(call_for_each)["upgrade"] = upgrade
    return call_for_each


def draw_upgrades(count: int) -> tuple[str, ...]:
    """Up to `count` that the ship lacks, at random."""
    left = [name for name in the(Catalogue).offered if not upgrade_level(name)]
    return tuple(sample(rng(), left, count))


def open_crate(hit: Hit) -> None:
    if find(hit.entity, Crate):
        despawn_later(hit.entity)
        for name in draw_upgrades(1):
            gain(name)


def _upgrades(ship: int) -> Upgrades:
    return esper.component_for_entity(ship, Upgrades)
