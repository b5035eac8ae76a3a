"""What the benchmarks that fly Raids share: random builds, starts, and listening to a stage."""

from contextlib import closing
from itertools import cycle, islice
from random import Random

from components import SET_SIZES, ticks
from game.modes.raid import SECOND_EDITION
from game.simulation.run import Run
from game.start import Start, one_ship

FULL_BUILD = 24
"""Levels in all: eight upgrades, each at its third."""
LONGEST_STAGE = ticks(5 * 60)
"""A stage that lasts longer is given up."""


def full_set(chance, catalogue, family):
    """Any four of a family's upgrades."""
    own = [name for name, one in catalogue.upgrades.items() if one.family == family]
    return tuple(chance.sample(own, SET_SIZES[-1]))


def build(seed, catalogue, levels):
    """Four upgrades of each of two families, or as many as there are levels for."""
    chance, upgrades = Random(seed), []
    for family in chance.sample(list(catalogue.families), 2):
        upgrades += full_set(chance, catalogue, family)
    return one_ship(*islice(cycle(upgrades), levels))


def raid(seed, **more):
    return Start(seed, "raid", edition=SECOND_EDITION.number, **more)


def catalogue_of(seed):
    with closing(Run(raid(seed))) as run:
        return run.catalogue


def listen(run, event, listener):
    """For this stage, ahead of the game's own listeners."""
    run.loaded.base.listeners.insert(0, (event, listener))
    run.guard.connect_listeners()
