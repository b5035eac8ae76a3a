from dataclasses import replace

import esper
import pytest

from components import Catalogue, Hull, Input, Progress, Scrap, Shop, Stage, Upgrades
from components.shop import BUY, LEAVE, REPAIR, REROLL, SELL, SLOTS
from game.start import ShipStart
from systems import find, raise_level, rng, ships, spawn_crate, stats, the, upgrade_level
from systems.raid.passage import LEAVE_AFTER
from systems.raid.shop import offers, prices
from tests.systems.helpers import place_of, ship

PLAIN = """
from components import Upgrade

def setup(app):
    app.add_upgrade(Upgrade("plain", "It has no family, price or cards.", "up_arc"))
"""


def open_shop(trial):
    the(Stage).cleared_ticks = LEAVE_AFTER
    trial.step()
    assert trial.run.stop == "shop"
    return trial


@pytest.fixture
def shop(start_run):
    def start(*mods, upgrades=(), scrap=1000, hull=None, **fields):
        seats = (ShipStart(upgrades=tuple(upgrades), hull=hull, scrap=scrap),)
        return open_shop(start_run(*mods, mode="raid", **{"ships": seats} | fields))

    return start


def buy(trial, name):
    """What it cost."""
    the(Shop).offers[0], before = name, the(Scrap).amount
    trial.step(choice=BUY)
    return before - the(Scrap).amount


def with_levels(count):
    return [name for name, row in the(Catalogue).upgrades.items() if row.levels == 3][:count]


def test_buying_again_raises_the_level_at_a_higher_price_up_to_the_last(shop):
    trial = shop()
    [name] = with_levels(1)
    first, second, third, fourth = (buy(trial, name) for _ in range(4))
    assert the(Catalogue).upgrades[name].price == first < second < third
    assert (upgrade_level(name), fourth) == (3, 0)
    assert name not in {one for number in range(40) for one in offers.draw_offers(number)}


def test_an_offer_is_sold_once_and_what_cannot_be_met_does_nothing(shop):
    trial = shop(scrap=0, hull=1)
    stock = list(the(Shop).offers)
    for choice in (BUY, REROLL, REPAIR, SELL, BUY + 4, 7, -1, 999):
        trial.step(choice=choice)
    assert (the(Shop), the(Scrap).amount, the(Hull).points) == (Shop(stock), 0, 1)
    the(Scrap).amount = 1000
    trial.step(choice=BUY + 1)
    trial.step(choice=BUY + 1)
    assert the(Upgrades).names == [stock[1]] and upgrade_level(stock[1]) == 1
    assert len(set(stock)) == 4 and the(Shop).offers[1] == ""


def test_a_ninth_upgrade_needs_a_sale_but_a_level_does_not(shop):
    trial = shop()
    *owned, ninth = with_levels(SLOTS + 1)
    for name in owned:
        raise_level(name)
    assert buy(trial, ninth) == 0 < buy(trial, owned[3])
    trial.step(choice=SELL + 3)
    assert buy(trial, ninth) > 0
    assert the(Upgrades).names == [*owned[:3], *owned[4:], ninth]


def test_no_upgrade_sells_for_what_it_cost_or_leaves_hull_behind(shop):
    trial = shop(hull=2)
    for name, upgrade in the(Catalogue).upgrades.items():
        the(Scrap).amount = 1000
        paid = sum(buy(trial, name) for _ in range(upgrade.levels))
        trial.step(choice=SELL)
        assert the(Scrap).amount == 1000 - paid + paid // 2, name
        assert (the(Upgrades).names, the(Hull).points) == ([], 2), name


def test_selling_plating_never_takes_the_last_point_of_hull(shop):
    trial = shop(upgrades=["plating"], hull=1)
    trial.step(choice=SELL)
    assert (the(Hull).points, trial.run.outcome) == (1, "running")


def test_a_reroll_gives_four_others_and_costs_more_each_time(shop):
    trial, paid = shop(), []
    for _ in range(3):
        stock, before = set(the(Shop).offers), the(Scrap).amount
        trial.step(choice=REROLL)
        paid.append(before - the(Scrap).amount)
        assert len(set(the(Shop).offers) - stock) == 4
    assert 0 < paid[0] < paid[1] < paid[2]


def test_a_repair_mends_one_hit_and_a_whole_hull_is_not_charged(shop):
    trial = shop()
    the(Hull).points -= 1
    trial.step(choice=REPAIR)
    trial.step(choice=REPAIR)
    assert (the(Hull).points, the(Scrap).amount) == (stats().hull, 1000 - prices.repair_price())


def test_a_coupon_pays_for_one_upgrade(shop):
    trial = shop()
    the(Scrap).coupons = 1
    assert buy(trial, "lance") == 0 < buy(trial, "arc")
    assert the(Upgrades).names == ["lance", "arc"]


def test_the_stock_depends_on_the_seed_and_the_stage_and_not_on_the_flight(shop, start_run):
    def stock(**fields):
        shop(**fields)
        return the(Shop).offers

    trial = start_run(mode="raid")
    trial.step(20, turn=1)
    rng().random()
    open_shop(trial)
    flown = the(Shop).offers
    assert flown == stock() and flown not in (stock(seed="other"), stock(stage=1))


def test_offers_lean_towards_the_levels_and_the_families_that_the_ship_has(shop):
    shop()
    rows = the(Catalogue).upgrades
    names = with_levels(16)
    for name, row in rows.items():
        rows[name] = replace(row, family="ours" if name in names[:8] else "")
    for name in names[:2]:
        raise_level(name)
    drawn = [name for number in range(150) for name in offers.draw_offers(number)]
    levels, kin, others = (
        sum(map(drawn.count, group)) / len(group) for group in (names[:2], names[2:8], names[8:])
    )
    assert min(levels, kin) > 2 * others > 0


def test_a_mods_upgrade_is_stocked_though_it_names_no_family_or_price(shop, write_mod):
    trial = shop(write_mod(PLAIN))
    assert any("plain" in offers.draw_offers(number) for number in range(200))
    assert buy(trial, "plain") > 0 and upgrade_level("plain") == 1


def test_each_ship_trades_from_its_own_scrap(shop):
    trial = shop(ships=(ShipStart(scrap=5), ShipStart(scrap=500)))
    name = the(Shop).offers[0]
    trial.run.step(Input(choice=BUY), Input(choice=BUY))
    assert [find(each, Upgrades).names for each in ships()] == [[], [name]]


def test_leaving_closes_the_shop_and_the_last_stage_has_none(shop, start_run):
    trial = shop()
    trial.step(choice=LEAVE)
    assert trial.run.stop == "map" and not esper.get_component(Shop)
    trial = start_run(mode="raid", alone=True)
    the(Stage).cleared_ticks = LEAVE_AFTER
    trial.step()
    assert the(Progress).outcome == "won" and not esper.get_component(Shop)


def test_a_crate_respects_the_slots_and_holds_scrap_when_nothing_fits(start_run):
    trial = start_run(mode="raid")
    owned = with_levels(SLOTS)
    for name in owned * 3:
        raise_level(name)
    the(Upgrades).levels[owned[0]] = 2
    for paid in (0, offers.EMPTY_CRATE):
        spawn_crate(*place_of(ship()))
        trial.step(2)
        assert (the(Upgrades).names, upgrade_level(owned[0])) == (owned, 3)
        assert the(Scrap).amount == paid


def test_every_upgrade_is_in_stock(shop):
    shop()
    drawn = {name for number in range(300) for name in offers.draw_offers(number)}
    assert drawn == set(the(Catalogue).upgrades)
