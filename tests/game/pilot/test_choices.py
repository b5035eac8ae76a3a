"""How pilots shop, pick chambers and fly for their build."""

from random import Random

import pytest

from benchmarks.depth.flying import Plan, fly, turning
from components import Catalogue, Hull, Junction, Scrap, Shop, Upgrades
from game.pilot import SKILLS, Habits, Pilot
from game.simulation.stages.planning import stock_catalogue
from game.start import ShipStart, Start, one_ship
from systems import family_count, stats, the
from tests.systems.raid.test_shop import open_shop


def of_family(name):
    return [one.name for one in stock_catalogue().upgrades.values() if one.family == name]


def in_shop(start_run, seed="test", **ship):
    return open_shop(start_run(mode="raid", seed=seed, ships=(ShipStart(**ship),)))


def trade(trial, **habits):
    """Until the map opens."""
    pilot = Pilot(SKILLS["steady"], "test", habits=Habits(**habits))
    for _ in range(100):
        if trial.run.stop != "shop":
            return pilot
        trial.run.step(pilot.take())
    raise AssertionError("the pilot never left the shop")


def test_it_repairs_before_it_buys(start_run):
    trial = in_shop(start_run, hull=1, scrap=60)
    trade(trial)
    assert the(Hull).points == stats().hull and not the(Upgrades).names


def test_it_takes_the_offer_that_completes_a_set(start_run):
    spin = of_family("spin")
    trial = in_shop(start_run, upgrades=(spin[0],))
    the(Shop).offers[:] = "lance", "arc", spin[1], "trim"
    the(Scrap).amount = max(the(Catalogue).upgrades[name].price for name in the(Shop).offers)
    trade(trial)
    assert the(Upgrades).names == spin[:2]


def test_it_sells_a_stray_upgrade_to_make_room_for_a_set(start_run):
    strays = [of_family(name)[0] for name in ("bank", "blast", "graze", "zigzag", "straight")]
    spin = of_family("spin")
    trial = in_shop(start_run, upgrades=(*spin[:3], *strays), scrap=70)
    the(Shop).offers[:] = spin[3], "", "", ""
    trade(trial)
    assert family_count("spin") == 4 and len(the(Upgrades).names) == 8


def test_shopping_for_a_family_buys_more_of_it_than_buying_at_random(start_run):
    def bought(**habits):
        for seed in "abc":
            trade(in_shop(start_run, seed, scrap=400), **habits)
            yield family_count("graze")

    assert sum(bought(family="graze")) > sum(bought(shops_for_sets=False))


@pytest.mark.parametrize(("hull", "wanted"), [(None, max), (2, min)])
def test_it_takes_the_more_dangerous_chamber_only_if_it_came_through_unhurt(
    start_run, hull, wanted
):
    trial = in_shop(start_run, hull=hull, scrap=30)
    side = trade(trial).take().choice
    dangers = [chamber.danger for chamber in the(Junction).chambers]
    assert dangers[side] == wanted(dangers) and len(set(dangers)) == 2


def test_each_set_is_flown_in_its_own_way():
    def flown(family):
        ships = one_ship(*Random(0).sample(of_family(family), 4))
        return turning(fly(Plan(Start("style", "raid", alone=True, ships=ships), "steady")).stages)

    straight, zigzag, spin = map(flown, ("straight", "zigzag", "spin"))
    assert straight.after_a_straight > max(zigzag.after_a_straight, spin.after_a_straight)
    assert zigzag.zigzag > max(straight.zigzag, spin.zigzag)
    assert spin.spin > max(straight.spin, zigzag.spin)
