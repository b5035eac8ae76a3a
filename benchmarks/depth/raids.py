"""The rows that are measured on whole Raids."""

from collections import Counter
from itertools import combinations

import numpy as np

from benchmarks.depth.flying import Plan, seconds
from benchmarks.intervals import mean, resampled, share
from benchmarks.tables import heading, row
from game.start import Start

WINS = {
    # The pilot and the rung: runs, and the least and the most that it should win.
    ("casual", "normal"): (30, 0.10, 0.35),
    ("steady", "normal"): (30, 0.40, 0.70),
    ("expert", "normal"): (30, 0.85, 1),
    ("casual", "easy"): (20, 0.70, 1),
    ("expert", "alert 12"): (20, 0.05, 0.30),
}
RUNGS = {"normal": {}, "easy": {"difficulty": "easy"}, "alert 12": {"alert": 12}}


def plans(survey, pilot, rung):
    seeds = survey.seeds(WINS[pilot, rung][0], f"{pilot} {rung}")
    return [Plan(Start(seed, "raid", **RUNGS[rung]), pilot) for seed in seeds]


def whole_raids(survey):
    """Each row of wins has seeds of its own, so no two runs here share a hive."""
    heading("whole Raids", "measured", "sample", "target")
    logs = []
    for (pilot, rung), (_, least, most) in WINS.items():
        own = survey.fly(plans(survey, pilot, rung))
        wins, target = share(sum(log.won for log in own), len(own)), f"{least:.0%} to {most:.0%}"
        what = f"wins: `{pilot}` on {rung}"
        row(what, f"{wins:.0%}", f"{len(own)} runs", target, met=wins.allows(least, most))
        logs += own
    wins = [log for log in logs if log.won]
    _lengths(wins, logs)
    _deaths(logs)
    _likeness(wins)


def _lengths(wins, logs):
    minutes = [seconds(log.stages) / 60 for log in wins]
    fitting = share(sum(10 <= one <= 16 for one in minutes), len(wins))
    measured = f"{fitting:.0%}; the median is {np.median(minutes):.1f}"
    what = "wins of 10 to 16 minutes"
    row(what, measured, f"{len(wins)} wins", "80%", met=fitting.allows(0.8))

    bought = mean([sum(stage.purchases for stage in log.stages) for log in wins])
    row("purchases in a win", f"{bought:.1f}", f"{len(wins)} wins", "about 20")

    fights = [
        stage for log in logs for stage in log.stages if stage.job == "boss" and stage.cleared
    ]
    fight = resampled(np.median, [stage.seconds for stage in fights])
    each = ", ".join(
        f"{boss} {np.median([stage.seconds for stage in fights if stage.name == boss]):.0f}"
        for boss in sorted({stage.name for stage in fights})
    )
    what, sample = "a boss's median fight, in seconds", f"{len(fights)} fights won"
    row(what, f"{fight:.0f}: {each}", sample, "45 to 100", met=fight.allows(45, 100))


def _deaths(logs):
    deaths = Counter(log.stages[-1].name for log in logs if log.result["outcome"] == "crashed")
    for name, count in deaths.most_common(1):
        part, what = share(count, deaths.total()), "the deadliest stage's share of deaths"
        sample = f"{deaths.total()} deaths"
        row(what, f"{part:.0%}: {name}", sample, "under 40%", met=part.allows(most=0.4))
    stuck = sum(log.result["outcome"] == "running" for log in logs)
    row("runs given up after five minutes in one stage", stuck, f"{len(logs)} runs", "")


def _likeness(wins):
    routes = [{(stage.name, stage.job) for stage in log.stages} for log in wins]
    upgrades = [set(log.result["upgrades"]) for log in wins]
    for what, sets, most in ("stages", routes, 1 / 2), ("upgrades", upgrades, 1 / 3):
        common = np.full((len(sets), len(sets)), np.nan)
        for (one, these), (other, those) in combinations(enumerate(sets), 2):
            common[one, other] = len(these & those) / min(len(these), len(those))
        part = resampled(
            lambda runs, of=common: np.nanmean(of[np.ix_(runs, runs)]), range(len(sets))
        )
        sample, target = f"every pair of {len(wins)} wins", f"under {most:.0%}"
        row(
            f"{what} that two runs share", f"{part:.0%}", sample, target, met=part.allows(most=most)
        )
