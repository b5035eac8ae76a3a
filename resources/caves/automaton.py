"""The cellular automaton that turns noise into a cave."""

from collections.abc import Iterator
from random import Random

from resources.caves.fields import Grid, crowd
from resources.chance import noise

ROCK_SHARE = 0.45
COARSE_STEPS = 5
FLIPPED_SHARE = 0.2
FINE_STEPS = 3


def smoothed(rock: Grid) -> Grid:
    """One step: a cell becomes rock if five of the nine at and around it are."""
    return crowd(rock) >= 5


def automaton(rng: Random, width: int, height: int) -> Iterator[Grid]:
    """Every step from noise to cave: chambers at half size first, then their rough walls."""

    def doubled(coarse: Grid) -> Grid:
        return coarse.repeat(2, axis=0).repeat(2, axis=1)[:height, :width]

    rock = noise(rng, (width + 1) // 2, (height + 1) // 2) < ROCK_SHARE
    yield doubled(rock)
    for _ in range(COARSE_STEPS):
        rock = smoothed(rock)
        yield doubled(rock)

    rock = doubled(rock) ^ (noise(rng, width, height) < FLIPPED_SHARE)
    yield rock
    for _ in range(FINE_STEPS):
        rock = smoothed(rock)
        yield rock
