"""Gaining upgrades, and the tick that they listen to."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

import esper

from components import Catalogue, Crate, Gained, Hit, Progress, Ship, Ticked, Upgrade, Upgrades
from resources.chance import below
from systems.physics.despawning import despawn_later
from systems.world import emit, find, rng, the

E = TypeVar("E")


class Upkeep(esper.Processor):
    """Emits `Ticked`, for upgrades that act all the time."""

    def process(self, dt: float) -> None:
        if the(Upgrades).names and the(Progress).outcome == "running":
            for ship, _ in esper.get_component(Ship):
                emit(Ticked(ship))


def gain(name: str, new: bool = True) -> None:
    """Give the ship an upgrade, in any mode. One that it has already is ignored."""
    known, owned = the(Catalogue).upgrades, the(Upgrades).names
    if name not in known:
        raise ValueError(f"there is no upgrade {name!r}: use one of {', '.join(known)}")
    if name not in owned:
        owned.append(name)
        emit(Gained(name, new))


def while_owned(upgrade: Upgrade, listener: Callable[[E], object]) -> Callable[[E], None]:
    """A listener that hears only while the ship has an upgrade, and only of its own gain."""

    @wraps(listener)
    def gated(event: E) -> None:
        name = upgrade.name
        if name not in the(Upgrades).names or the(Catalogue).upgrades[name] is not upgrade:
            return
        if not isinstance(event, Gained) or event.name == name:
            listener(event)

    return gated


def draw_upgrades(count: int) -> tuple[str, ...]:
    """Up to `count` that the ship lacks, at random."""
    left = [name for name in the(Catalogue).upgrades if name not in the(Upgrades).names]
    return tuple(left.pop(below(rng(), len(left))) for _ in range(min(count, len(left))))


def open_crate(hit: Hit) -> None:
    if find(hit.entity, Crate):
        despawn_later(hit.entity)
        for name in draw_upgrades(1):
            gain(name)
