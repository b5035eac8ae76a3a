"""A cleared chamber pays its reward, and a boss's death mends the hull."""

from components import Catalogue, Hive, Hull, Reward, Scrap, Seats, StageCleared, Upgrades
from systems.raid.scrap import pay_scrap
from systems.seats import stats, upgrade_level
from systems.ship.gaining import raise_level
from systems.world import call_as, the

REWARDS = {
    1: (Reward("mend 1 hull", "reward_hull", hull=1), Reward("15 scrap", "reward_scrap", scrap=15)),
    2: (
        Reward("50 scrap", "reward_scrap", scrap=50),
        Reward("mend 3 hull", "reward_hull", hull=3),
    ),
    3: (
        Reward("110 scrap", "reward_scrap", scrap=110),
        Reward("a free upgrade", "reward_coupon", coupons=1),
        Reward("a free level", "reward_level", levels=1),
    ),
}
"""By the chamber's danger."""
LEVEL_SCRAP = 60
"""Paid in place of a level that no upgrade can take."""


def pay_reward(event: StageCleared) -> None:
    chamber = the(Hive).chamber
    for ship in the(Seats).flying:
        if chamber.reward:
            call_as(ship, _give, chamber.reward)
        if chamber.sector.boss:
            call_as(ship, _mend, stats(ship).boss_mend)


def _give(reward: Reward) -> None:
    _mend(reward.hull)
    the(Scrap).coupons += reward.coupons
    if reward.scrap:
        pay_scrap(reward.scrap)
    for _ in range(reward.levels):
        known = the(Catalogue).upgrades
        raisable = [one for one in the(Upgrades).names if upgrade_level(one) < known[one].levels]
        if raisable:
            raise_level(min(raisable, key=upgrade_level))
        else:
            pay_scrap(LEVEL_SCRAP)


def _mend(hits: int) -> None:
    hull = the(Hull)
    hull.points = max(hull.points, min(stats().hull, hull.points + hits))
