"""The shapes of the Raid's sectors. Each is a cave generator, as a mod would write one."""

from collections.abc import Iterator
from random import Random

import numpy as np

from resources.caves.automaton import smoothed
from resources.caves.fields import Grid
from resources.chance import below, noise


def hangar(rng: Random, width: int, height: int) -> Iterator[Grid]:
    """A great hall, with stacks of cargo in rows."""
    rock = np.zeros((height, width), np.bool_)
    for left in range(0, width, 21):
        for bottom in range(-2, height, 20):
            if rng.random() < 0.9:
                x, y = left + below(rng, 4), max(0, bottom + below(rng, 4))
                rock[y : y + 5 + below(rng, 5), x : x + 6 + below(rng, 6)] = True
        rock[: 2 + below(rng, 3), left : left + 21] = True
        rock[-2 - below(rng, 3) :, left : left + 21] = True
    yield rock


def cells(rng: Random, width: int, height: int) -> Iterator[Grid]:
    """Round brood cells that open into each other."""
    rock = np.ones((height, width), np.bool_)
    row, column = np.ogrid[:height, :width]
    for number, y in enumerate(range(11, height - 6, 20)):
        for x in range(number % 2 * 12, width, 24):
            gaps = [gap for gap in ((12, 0), (6, 10), (-6, 10)) if rng.random() < 0.7]
            for across, up, radius in [(0, 0, 7.5 + 2 * rng.random())] + [(*g, 4.5) for g in gaps]:
                dx, dy = column - x - across, row - y - up
                rock &= (dx * dx + dy * dy > radius * radius) | (y + up > height - 8)
    yield smoothed(rock)


def ducts(rng: Random, width: int, height: int) -> Iterator[Grid]:
    """Long straight pipes, and shafts between them."""
    rock = np.ones((height, width), np.bool_)
    for bottom in range(3, height - 10, 14):
        rock[bottom : bottom + 10] = False
    for bottom in range(13, height - 10, 14):
        for left in range(below(rng, 12), width, 26):
            x = left + below(rng, 8)
            rock[bottom : bottom + 4, x : x + 11] = False
    yield rock


def warrens(rng: Random, width: int, height: int) -> Iterator[Grid]:
    """Small chambers, gnawed close together."""
    rock = noise(rng, width // 2, height // 2) < 0.43
    for _ in range(2):
        rock = smoothed(rock)
    rock = rock.repeat(2, axis=0).repeat(2, axis=1) ^ (noise(rng, width, height) < 0.2)
    yield smoothed(smoothed(smoothed(rock)))


def vaults(rng: Random, width: int, height: int) -> Iterator[Grid]:
    """A nave of diamond pillars, under a toothed roof."""
    row, column = np.ogrid[:height, :width]
    tooth = np.abs(column % 16 - 8)
    rock = (row < tooth) | (height - 1 - row < tooth)
    for number, y in enumerate(range(15, height - 10, 14)):
        for x in range(number % 2 * 11, width, 22):
            rock |= np.abs(column - x - below(rng, 3)) + np.abs(row - y) <= 3 + below(rng, 4)
    yield rock


def arena(rng: Random, width: int, height: int) -> Iterator[Grid]:
    """An oval with a rough rim, and room to circle."""
    row, column = np.ogrid[:height, :width]
    x, y = (2 * column + 1 - width) / width, (2 * row + 1 - height) / height
    reach = x * x * np.abs(x) + y * y * np.abs(y)
    yield smoothed(smoothed(reach + 0.5 * noise(rng, width, height) > 1.08))
