"""The seeds, the processes and the finished trips that the rows share."""

from collections import Counter, defaultdict
from math import ceil

from benchmarks.depth.trips import fly, hull_lost, seconds
from benchmarks.fight import catalogue_of, tally
from benchmarks.tables import heading, row


class Survey:
    def __init__(self, pool, prefix, scale):
        self.pool, self.prefix, self.scale = pool, prefix, scale
        self.catalogue = catalogue_of(prefix)
        self.logs = {}

    def seeds(self, count, name="paired"):
        return [f"{self.prefix}-{name}-{n}" for n in range(max(2, ceil(count * self.scale)))]

    def route(self, seed):
        return catalogue_of(seed).route

    def fly(self, trips):
        """No trip is flown twice."""
        new = [trip for trip in trips if repr(trip) not in self.logs]
        self.logs.update(zip(map(repr, new), self.pool.map(fly, new), strict=True))
        return [self.logs[repr(trip)] for trip in trips]

    def by_stage(self):
        """For tuning: every place, job and boss that was flown."""
        groups = defaultdict(list)
        for leg in (leg for log in self.logs.values() for leg in log.legs):
            for name in {leg.name, leg.job} - {"boss"}:
                groups[name != leg.name, leg.job == "boss", name].append(leg)
        heading("stage or job", "flown", "not cleared", "seconds", "hull lost", "hits")
        for (_, _, name), legs in sorted(groups.items()):
            means = (f"{of(legs) / len(legs):.1f}" for of in (seconds, hull_lost))
            hits = tally(sum((leg.hits for leg in legs), Counter()))
            row(name, len(legs), sum(not leg.cleared for leg in legs), *means, hits)
