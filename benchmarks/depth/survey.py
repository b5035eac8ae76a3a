"""The seeds, the processes and the finished trips that the rows share."""

from math import ceil

from benchmarks.depth.trips import fly
from benchmarks.fight import catalogue_of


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
