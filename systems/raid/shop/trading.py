"""The shop opens as a stage is left. Each `Input.choice` is one trade, until a ship leaves."""

import esper

from components import (
    Bought,
    Hull,
    Input,
    Leaving,
    Repaired,
    Rerolled,
    Scrap,
    Seats,
    Shop,
    Sold,
    Stage,
    Upgrades,
)
from components.shop import BUY, LEAVE, REPAIR, REROLL, SELL
from systems.raid.shop import prices
from systems.raid.shop.offers import draw_offers
from systems.seats import current_ship, stats, upgrade_level
from systems.ship.gaining import lose, raise_level
from systems.world import call_as, emit, the

STOP = "shop"


def run_shop(leaving: Leaving) -> None:
    stage, flying = the(Stage), the(Seats).flying
    if not stage.stop:
        stage.stop = STOP
        esper.create_entity(Shop(draw_offers(0)))
    elif stage.stop != STOP:
        return
    else:
        choices = [esper.component_for_entity(ship, Input).choice for ship in flying]
        for ship, choice in zip(flying, choices, strict=True):
            if choice:
                call_as(ship, _trade, the(Shop), choice)
        if LEAVE in choices:
            esper.delete_entity(esper.get_component(Shop)[0][0], immediate=True)
            return
    leaving.cancel()


def _trade(shop: Shop, choice: int) -> None:
    """A choice that cannot be met does nothing."""
    owned = the(Upgrades).names
    if choice == REROLL and prices.can_reroll():
        price = _pay(prices.reroll_price())
        shop.rerolls += 1
        shop.offers = draw_offers(shop.rerolls, shop.offers)
        emit(Rerolled(price, ship=current_ship()))
    elif choice == REPAIR and prices.can_repair():
        the(Hull).points += 1
        emit(Repaired(_pay(prices.repair_price()), ship=current_ship()))
    elif 0 <= choice - BUY < len(shop.offers) and prices.can_buy(shop.offers[choice - BUY]):
        name, shop.offers[choice - BUY] = shop.offers[choice - BUY], ""
        _buy(name)
    elif 0 <= choice - SELL < len(owned):
        _sell(owned[choice - SELL])


def _pay(price: int) -> int:
    the(Scrap).amount -= price
    return price


def _buy(name: str) -> None:
    price, scrap = _pay(prices.price_of(name)), the(Scrap)
    scrap.coupons = max(0, scrap.coupons - 1)
    raise_level(name)
    emit(Bought(name, upgrade_level(name), price, ship=current_ship()))


def _sell(name: str) -> None:
    """Hull that came with it goes with it, though never the last point."""
    value, level, whole = prices.sale_value(name), upgrade_level(name), stats().hull
    lose(name)
    the(Hull).points = max(1, the(Hull).points - max(0, whole - stats().hull))
    the(Scrap).amount += value
    emit(Sold(name, level, value, ship=current_ship()))
