"""What a shop offers, or a crate gives: any upgrade, but more often what suits the ship's own."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from random import Random

from components import SET_SIZES, Catalogue, Crate, Hit, Progress, Stage, Upgrade
from resources.chance import below, seeded
from systems.physics.despawning import despawn_later
from systems.raid.scrap import pay_scrap
from systems.raid.shop.prices import has_room_for
from systems.seats import family_count, upgrade_level
from systems.ship.gaining import raise_level
from systems.world import find, needs, rng, the

OFFERS = 4
LEVEL_WEIGHT = 7
"""How much likelier than any other upgrade a further level is."""
FAMILY_WEIGHTS = (1, 3, 5, 6)
"""The same for a new one, by how many of its family the ship has. A full set draws no more."""
FULL_LEVEL_WEIGHT = 24
"""In place of LEVEL_WEIGHT, once every slot is taken."""
EMPTY_CRATE = 40
"""The scrap in a crate, for a ship that has room for nothing."""


def draw_offers(rerolls: int, passed_over: Iterable[str] = ()) -> list[str]:
    """It has a generator of its own, so nothing done in flight changes the stock.

    What was passed over comes again only if there is too little else.
    """
    chance = seeded(the(Progress).seed, f"shop {the(Stage).name} {rerolls}")
    rows = the(Catalogue).upgrades
    stock = [name for name in the(Catalogue).offered if upgrade_level(name) < rows[name].levels]
    fresh = set(stock) - set(passed_over)
    return _draw(chance, fresh if len(fresh) >= OFFERS else stock, OFFERS)


@needs(Crate)
def open_crate(hit: Hit) -> None:
    """It gives an upgrade or a level that the ship has room for, or else scrap."""
    if find(hit.entity, Crate):
        despawn_later(hit.entity)
        if drawn := _draw(rng(), filter(has_room_for, the(Catalogue).offered), 1):
            raise_level(drawn[0])
        else:
            pay_scrap(EMPTY_CRATE, (hit.x, hit.y))


def _draw(chance: Random, names: Iterable[str], count: int) -> list[str]:
    left, drawn = sorted(names), list[str]()
    full = not all(map(has_room_for, left))
    weights = [_weight(the(Catalogue).upgrades[name], full) for name in left]
    while left and len(drawn) < count:
        index = bisect_right(list(accumulate(weights)), below(chance, sum(weights)))
        drawn.append(left.pop(index))
        del weights[index]
    return drawn


def _weight(upgrade: Upgrade, full: bool) -> int:
    if upgrade_level(upgrade.name):
        return FULL_LEVEL_WEIGHT if full else LEVEL_WEIGHT
    owned = family_count(upgrade.family) if upgrade.family else 0
    return FAMILY_WEIGHTS[owned] if owned < SET_SIZES[-1] else 1
