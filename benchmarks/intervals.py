"""Estimates with their 90% intervals."""

from dataclasses import dataclass
from math import inf, sqrt

import numpy as np

Z = 1.645
RESAMPLES = 2000


@dataclass
class Estimate:
    value: float
    low: float
    high: float

    def __format__(self, spec):
        return f"{self.value:{spec}} ({self.low:{spec}} to {self.high:{spec}})"

    def allows(self, least=-inf, most=inf):
        """A target is missed only if the whole interval lies outside it."""
        return self.high >= least and self.low <= most


def share(count, total):
    """Wilson's interval."""
    if not total:
        return Estimate(float("nan"), 0, 1)
    part, spread = count / total, Z * Z / total
    middle = (part + spread / 2) / (1 + spread)
    half = Z * sqrt(part * (1 - part) / total + spread / total / 4) / (1 + spread)
    return Estimate(part, max(0, middle - half), min(1, middle + half))


def resampled(statistic, sample):
    """The bootstrap. Each row of the sample is a seed, so the columns stay paired."""
    sample = np.asarray(sample)
    draws = np.random.default_rng(0).integers(len(sample), size=(RESAMPLES, len(sample)))
    values = [statistic(sample[draw]) for draw in draws]
    return Estimate(statistic(sample), *np.percentile(values, (5, 95), method="nearest"))


def mean(sample):
    return resampled(np.mean, sample)
