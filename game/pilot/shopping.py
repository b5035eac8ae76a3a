"""What a pilot does in a shop: it mends the hull, and then buys towards sets."""

from collections import Counter
from random import Random

from components import SET_SIZES, Catalogue, Scrap, Shop, Upgrades
from components.shop import BUY, LEAVE, REPAIR, REROLL, SELL, SLOTS
from game.pilot.habits import Habits
from resources.chance import pick
from systems import family_count, the, upgrade_level
from systems.raid.shop import prices

MOST_REROLLS = 3
FULL_SET = SET_SIZES[-1]

# What an offer is worth.
OF_MAIN_FAMILY, COMPLETES_SET, OF_SECOND_FAMILY, FURTHER_LEVEL, FILLS_SLOT = 5, 3, 3, 3, 1


def shop_choice(habits: Habits, rng: Random) -> int:
    if prices.can_repair():
        return REPAIR
    offers = the(Shop).offers
    if habits.shops_for_sets:
        return _for_sets(offers, _wanted_families(habits.family))
    return _at_random(offers, rng)


def _at_random(offers: list[str], rng: Random) -> int:
    if within_reach := [index for index, name in enumerate(offers) if prices.can_buy(name)]:
        return BUY + pick(rng, within_reach)
    return REROLL if _can_buy_after_reroll() else LEAVE


def _for_sets(offers: list[str], wanted: list[str]) -> int:
    for name in filter(None, offers):
        if (sale := _sale_for(name, wanted)) is not None:
            return SELL + sale
    worths = [_worth(name, wanted) if prices.can_buy(name) else 0 for name in offers]
    best = max(worths, default=0)
    if best <= FILLS_SLOT and wanted and _can_buy_after_reroll():
        return REROLL
    return BUY + worths.index(best) if best else LEAVE


def _wanted_families(planned: str) -> list[str]:
    """Two at most: the planned one, and then those that the ship has most of."""
    counts = Counter(map(_family_of, the(Upgrades).names))
    ranked = [planned, *(family for family, _ in counts.most_common())]
    return list(dict.fromkeys(filter(None, ranked)))[:2]


def _worth(name: str, wanted: list[str]) -> int:
    family = _family_of(name)
    if upgrade_level(name):
        return FURTHER_LEVEL + (family in wanted)
    if family in wanted and family_count(family) < FULL_SET:
        worth = OF_MAIN_FAMILY if family == wanted[0] else OF_SECOND_FAMILY
        return worth + COMPLETES_SET * (family_count(family) + 1 in SET_SIZES)
    kept_free = max(0, FULL_SET - family_count(wanted[0])) if wanted else 0
    return FILLS_SLOT * (len(the(Upgrades).names) + kept_free < SLOTS)


def _sale_for(name: str, wanted: list[str]) -> int | None:
    """The slot of a first level to sell, if that makes room for an offer that builds a set."""
    family = _family_of(name)
    if prices.has_room_for(name) or upgrade_level(name) or family not in wanted:
        return None
    for slot, owned in enumerate(the(Upgrades).names):
        spare = family_count(_family_of(owned)) <= 1 and _family_of(owned) not in wanted
        affordable = the(Scrap).amount + prices.sale_value(owned) >= prices.price_of(name)
        if spare and affordable and upgrade_level(owned) == 1 and family_count(family) < FULL_SET:
            return slot
    return None


def _can_buy_after_reroll() -> bool:
    """Going by the dearest of the offers that it can see."""
    shop = the(Shop)
    dearest = max(map(prices.price_of, filter(None, shop.offers)), default=0)
    return shop.rerolls < MOST_REROLLS and prices.reroll_price() + dearest <= the(Scrap).amount


def _family_of(name: str) -> str:
    return the(Catalogue).upgrades[name].family
