"""Measures frames, 1/60 s apart, against the flash thresholds of WCAG 2.3.1.

A flash is two opposing changes, in luminance or in saturated red, each over more than a quarter of
a region that is a third of the screen wide and high, at once. A film may have three in a second.
"""

from collections import deque

import numpy as np

LIMIT = 0.25
SHARES = np.array([0.05, 0.1, 0.15, 0.2, LIMIT])[:, None, None]
SECOND = 60
TOO_MANY_CHANGES = 7
AT_ONCE = (1, 5)
"""In frames. Both are tried: one misses no quick strobe, and the other none that is out of step."""
LUMINANCE_STEP = 0.1
BRIGHT = 0.8
"""Changes between two luminances above this do not count."""
RED_STEP = 20 / 320
SATURATED = 0.8
REGION_SPACING = 2

_levels = np.arange(256, dtype=np.float32) / 255
LINEAR = np.where(_levels <= 0.04045, _levels / 12.92, ((_levels + 0.055) / 1.055) ** 2.4)


def flashing_share(images):
    """The highest of SHARES that is exceeded by what flashes too often. From LIMIT up, it fails."""
    signals = [
        (Pixels(step), [Regions(span) for span in AT_ONCE]) for step in (LUMINANCE_STEP, RED_STEP)
    ]
    worst, count = 0.0, 0
    for image in images:
        count += 1
        r, g, b = (LINEAR.take(np.asarray(band)) for band in image.convert("RGB").split())
        luminance = np.minimum(0.2126 * r + 0.7152 * g + 0.0722 * b, BRIGHT + LUMINANCE_STEP)
        redness = (r - g - b) * (r >= SATURATED * (r + g + b))
        for values, (pixels, counters) in zip((luminance, redness), signals, strict=True):
            changes = pixels.changes(values)
            worst = max(worst, *(regions.see(changes) for regions in counters))
    assert count > SECOND, "the meter needs more than a second of frames"
    return worst


class Pixels:
    """Finds each pixel's opposing changes, however gradual they are."""

    def __init__(self, step):
        self.step = step
        self.low, self.high = np.float32(np.inf), np.float32(-np.inf)
        self.rose = self.fell = np.False_

    def changes(self, values):
        """Two masks: the pixels that have just risen, and those that have just fallen."""
        rises = (values - self.low >= self.step) & ~self.rose
        falls = (self.high - values >= self.step) & ~self.fell
        self.rose = rises | self.rose & ~falls
        self.fell = falls | self.fell & ~rises
        self.low = np.where(falls, values, np.minimum(self.low, values))
        self.high = np.where(rises, values, np.maximum(self.high, values))
        return np.array([rises, falls])


class Regions:
    """Counts the last second's opposing changes, for each of SHARES and each region."""

    def __init__(self, span):
        self.span = span
        self.pending = []
        self.recent = deque()
        self.count = np.int8(0)
        self.rose = self.fell = np.False_

    def see(self, changes):
        self.pending.append(changes)
        if len(self.pending) < self.span:
            return 0.0
        ups, downs = np.sum(self.pending, axis=0, dtype=np.int8)
        risen, fallen = _shares(ups > downs), _shares(downs > ups)
        self.pending.clear()
        rises = (risen > SHARES) & ~self.rose
        falls = (fallen > SHARES) & ~self.fell & ~rises
        self.rose = rises | self.rose & ~falls
        self.fell = falls | self.fell & ~rises

        self.recent.append(rises | falls)
        self.count = self.count + self.recent[-1]
        if len(self.recent) * self.span > SECOND:
            self.count = self.count - self.recent.popleft()
        return float(SHARES[self.count.max(axis=(1, 2)) >= TOO_MANY_CHANGES].max(initial=0))


def _shares(marked):
    """The share of each region that is marked."""
    rows, columns = marked.shape[0] // 3, marked.shape[1] // 3
    if np.count_nonzero(marked) <= SHARES.min() * rows * columns:
        return 0.0
    sums = np.pad(marked, ((1, 0), (1, 0))).cumsum(0, np.int32)
    bands = (sums[rows:] - sums[:-rows])[::REGION_SPACING].cumsum(1, np.int32)
    return (bands[:, columns:] - bands[:, :-columns])[:, ::REGION_SPACING] / (rows * columns)
