"""The rows that compare ships, families, habits and alerts, each on the same seeds."""

from itertools import pairwise, product
from random import Random

import numpy as np

from benchmarks.depth.flying import Plan, hull_lost, seconds, turning
from benchmarks.intervals import mean, resampled
from benchmarks.raid_runs import full_set
from benchmarks.tables import heading, row
from game.pilot import Habits
from game.start import ShipStart, Start

DECK_STAGES = 4
PILOT = "steady"
TRIES = 3
ALERTS = 0, 4, 8, 12


def ships(survey):
    """Over the first deck."""
    plans = {
        name: [
            Plan(
                Start(seed, "raid", ships=(ShipStart(name),)),
                PILOT,
                most_stages=DECK_STAGES,
                cannot_die=True,
            )
            for seed in survey.seeds(7)
        ]
        for name in survey.catalogue.ships
    }
    _beside_the_median(survey, "ship", plans)


def families(survey):
    """Over the second deck, begun with any four of the family, and shopping for more of it."""

    def plan(seed, family):
        ship = ShipStart(upgrades=full_set(Random(seed), survey.catalogue, family))
        start = Start(seed, "raid", stage=DECK_STAGES, ships=(ship,))
        return Plan(start, PILOT, Habits(family=family), DECK_STAGES, cannot_die=True)

    seeds = survey.seeds(7)
    plans = {name: [plan(seed, name) for seed in seeds] for name in survey.catalogue.families}
    _beside_the_median(survey, "family", plans)


def _beside_the_median(survey, kind, plans):
    ways = "turns a minute", "speed", "left", "after a straight", "zigzag", "spin", "by rock"
    heading(kind, "hull lost", "minutes", *ways, "decks", "of the median's hull: 0.5 to 2")
    logs = [survey.fly(own) for own in plans.values()]
    hull = np.array([[hull_lost(log.stages) for log in own] for own in logs]).T
    for column, (name, own) in enumerate(zip(plans, logs, strict=True)):
        ratio = resampled(lambda rows, at=column: _over_median(rows.mean(axis=0), at), hull)
        rate, speed, *shares = turning([stage for log in own for stage in log.stages])
        minutes = mean([seconds(log.stages) / 60 for log in own])
        cells = f"{mean(hull[:, column]):.1f}", f"{minutes:.1f}", f"{rate:.0f}", f"{speed:.0f}"
        cells += *(f"{one:.0%}" for one in shares), len(own), f"{ratio:.2f}"
        row(name, *cells, met=ratio.allows(0.5, 2))


def _over_median(means, column):
    return means[column] / max(np.median(means), 0.01)


def bare_ships(survey):
    """The expert flies each boss and each job alone, on up to TRIES seeds."""
    bosses = [one.name for one in survey.catalogue.sectors.values() if one.boss]
    names, won_at = [*bosses, *survey.catalogue.jobs], {}
    for attempt, seed in enumerate(f"{survey.prefix}-bare-{n}" for n in range(TRIES)):
        left = [cell for cell in product(survey.catalogue.ships, names) if cell not in won_at]
        plans = [Plan(_alone(survey, seed, *cell), "expert") for cell in left]
        for cell, log in zip(left, survey.fly(plans), strict=True):
            if log.won:
                won_at[cell] = attempt
    heading("ship with no upgrade", "won at the first try", "at a later one", "not won: none")
    for ship in survey.catalogue.ships:
        tries = {name: won_at.get((ship, name)) for name in names}
        later, lost = [n for n in names if tries[n]], [n for n in names if tries[n] is None]
        first = f"{len(names) - len(later) - len(lost)} of {len(names)}"
        row(ship, first, ", ".join(later), ", ".join(lost), met=not lost)


def _alone(survey, seed, ship, name):
    """A job is flown in the first sector that has it, on this seed or one made from it."""
    ships = (ShipStart(ship),)
    if name in survey.catalogue.sectors:
        return Start(seed, "raid", stage_name=name, alone=True, ships=ships)
    jobs = [sector.job for sector in survey.route(seed)[:DECK_STAGES]]
    if name not in jobs:
        return _alone(survey, f"{seed}+", ship, name)
    return Start(seed, "raid", stage=jobs.index(name), alone=True, ships=ships)


def habits(survey):
    """Whole Raids, since a habit pays late. The last deck shows what it has bought."""

    def flown(habits):
        seeds = survey.seeds(24)
        return survey.fly(
            [Plan(Start(seed, "raid"), PILOT, habits, cannot_die=True) for seed in seeds]
        )

    heading("habit", "over", "hull lost", "more hull lost", "more seconds", "Raids", "target")
    usual = flown(Habits())
    others = {"buying at random": Habits(shops_for_sets=False), "rushing": Habits(hunts=False)}
    for name, other in others.items():
        logs = flown(other)
        for over, first in ("the last deck", 2 * DECK_STAGES), ("the whole Raid", 0):
            better, worse = ([log.stages[first:] for log in own] for own in (usual, logs))
            _worse_row((name, over), better, worse, "worse")


def alerts(survey):
    """Over the second deck, with the same four upgrades."""

    def flown(alert):
        plans = []
        for seed in survey.seeds(8):
            ship = ShipStart(upgrades=tuple(Random(seed).sample(survey.catalogue.offered, 4)))
            start = Start(seed, "raid", alert=alert, stage=DECK_STAGES, ships=(ship,))
            plans.append(Plan(start, PILOT, most_stages=DECK_STAGES, cannot_die=True))
        return [log.stages for log in survey.fly(plans)]

    heading("alert", "against", "hull lost", "more hull lost", "more seconds", "decks", "target")
    for lower, higher in pairwise(ALERTS):
        _worse_row((higher, lower), flown(lower), flown(higher), "harder")


def _worse_row(names, better, worse, target):
    """It is shown to be worse if the whole interval of the extra hull lost is above zero."""
    pairs = list(zip(better, worse, strict=True))
    hull = mean([hull_lost(other) - hull_lost(one) for one, other in pairs])
    time = mean([seconds(other) - seconds(one) for one, other in pairs])
    lost = " against ".join(f"{np.mean(list(map(hull_lost, own))):.1f}" for own in (worse, better))
    verdict = target if hull.low > 0 or hull.high < 0 else f"{target}: not shown"
    row(*names, lost, f"{hull:+.1f}", f"{time:+.0f}", len(pairs), verdict, met=hull.high >= 0)
