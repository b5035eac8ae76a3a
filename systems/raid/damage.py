"""Counts what each of a ship's upgrades has dealt, for the result."""

import esper

from components import Damage, WeakSpot, Wounded, Wounding
from systems.content import Registry
from systems.seats import ships
from systems.world import find, needs


def count_wound(wound: Wounded) -> None:
    _add(wound.ship, wound.source, wound.damage)


@needs(WeakSpot)
def count_boss_hit(wounding: Wounding) -> None:
    """A weak spot loses no health. A wound that its boss has not turned away counts as one."""
    if not wounding.damage and find(wounding.target, WeakSpot) is not None:
        _add(wounding.ship, wounding.source, 1)


def _add(ship: int | None, source: str, amount: int) -> None:
    if damage := find(ship, Damage):
        damage.by_source[source] = damage.by_source.get(source, 0) + int(amount)


def begin_stage(dealt: list[dict[str, int]]) -> None:
    """Give each seat's ship the totals that it brings from the stages before."""
    for ship, by_source in zip(ships(), dealt, strict=True):
        esper.add_component(ship, Damage(dict(by_source)))


def setup(app: Registry) -> None:
    app.on(Wounded, count_wound)
    app.on(Wounding, count_boss_hit)
