"""What things cost the current ship, and what it may buy. These only read."""

from components import Catalogue, Hull, Scrap, Shop, Upgrades
from components.shop import SLOTS
from systems.raid.decks import on_this_deck
from systems.seats import stats, upgrade_level
from systems.world import the

LEVEL_MARKUP = 1.0
"""Each level costs this share of the first's price more than the one before."""
SALE_SHARE = 0.5
REPAIR_BY_DECK = 1, 2, 6
"""Multiplies `repair_price`."""
FIRST_REROLL, REROLL_RISE = 10, 10


def price_of(name: str) -> int:
    """Of the next level of an upgrade. With a coupon it is 0."""
    return 0 if the(Scrap).coupons else _level_price(name, upgrade_level(name) + 1)


def sale_value(name: str) -> int:
    """For an upgrade that the ship has, with all its levels."""
    paid = sum(_level_price(name, level + 1) for level in range(upgrade_level(name)))
    return int(paid * SALE_SHARE)


def reroll_price() -> int:
    return round((FIRST_REROLL + REROLL_RISE * the(Shop).rerolls) * stats().price_share)


def repair_price() -> int:
    """Of one point of hull."""
    return stats().repair_price * on_this_deck(REPAIR_BY_DECK)


def has_room_for(name: str) -> bool:
    """Whether the ship has a free slot for it, or has it below its last level."""
    if level := upgrade_level(name):
        return level < the(Catalogue).upgrades[name].levels
    return len(the(Upgrades).names) < SLOTS


def can_buy(name: str) -> bool:
    """An offer that is sold out is "", and cannot be bought."""
    return bool(name) and has_room_for(name) and price_of(name) <= the(Scrap).amount


def can_reroll() -> bool:
    return reroll_price() <= the(Scrap).amount


def can_repair() -> bool:
    return the(Hull).points < stats().hull and repair_price() <= the(Scrap).amount


def _level_price(name: str, level: int) -> int:
    first = max(0, the(Catalogue).upgrades[name].price) * stats().price_share
    return round(first * (1 + LEVEL_MARKUP * (level - 1)))
