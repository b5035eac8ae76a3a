"""The seeds, the processes and the finished runs that the rows share."""

from math import ceil

from benchmarks.depth.flying import fly
from benchmarks.raid_runs import catalogue_of


class Survey:
    def __init__(self, pool, prefix, scale):
        self.pool, self.prefix, self.scale = pool, prefix, scale
        self.catalogue = catalogue_of(prefix)
        self.logs = {}

    def seeds(self, count, name="paired"):
        return [f"{self.prefix}-{name}-{n}" for n in range(max(2, ceil(count * self.scale)))]

    def route(self, seed):
        return catalogue_of(seed).route

    def fly(self, plans):
        """No plan is flown twice."""
        new = [plan for plan in plans if repr(plan) not in self.logs]
        self.logs.update(zip(map(repr, new), self.pool.map(fly, new), strict=True))
        return [self.logs[repr(plan)] for plan in plans]
