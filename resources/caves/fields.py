"""Measures over a grid of cells: neighbours, room and routes."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

Grid = NDArray[np.bool_]
"""True for rock, indexed [row, column] from the bottom left."""

Cells = NDArray[np.intp]
"""Places in a flattened grid."""


def walled(rock: Grid) -> NDArray[np.uint8]:
    """The grid as 0 and 1, inside one more ring of rock."""
    padded = np.ones((rock.shape[0] + 2, rock.shape[1] + 2), np.uint8)
    padded[1:-1, 1:-1] = rock
    return padded


def crowd(rock: Grid) -> NDArray[np.uint8]:
    """How many of the nine cells at and around each cell are rock."""
    padded = walled(rock)
    rows = padded[:-2] + padded[1:-1] + padded[2:]
    return np.asarray(rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:])


def room(rock: Grid, limit: int) -> NDArray[np.uint8]:
    """The steps from each cell to the nearest rock, up to `limit`.

    Straight and diagonal steps alternate, which measures in octagons: close enough to circles.
    """
    steps = np.zeros(rock.shape, np.uint8)
    grown = rock
    for step in range(limit):
        steps += ~grown
        wide = grown.copy()
        wide[:, 1:] |= grown[:, :-1]
        wide[:, :-1] |= grown[:, 1:]
        source = wide.copy() if step % 2 else grown
        wide[1:] |= source[:-1]
        wide[:-1] |= source[1:]
        grown = wide
    return steps


def spread(passable: Grid, sources: Cells) -> Iterator[Cells]:
    """A flood fill: the cells at 0, 1, 2... steps from the sources.

    The grid's border must be impassable.
    """
    width = passable.shape[1]
    straight = np.array([1, -1, width, -width])
    around = np.array([*straight, width + 1, width - 1, 1 - width, -1 - width])
    unseen = passable.flatten()
    order = np.zeros(unseen.size, np.intp)
    front, diagonal = sources, False
    while front.size:
        unseen[front] = False
        yield front
        reached = (front[:, None] + (around if diagonal else straight)).ravel()
        reached = reached[unseen[reached]]
        # Of the repeats of a cell, keep the one whose number was stored: faster than np.unique.
        numbers = np.arange(reached.size)
        order[reached] = numbers
        front, diagonal = reached[order[reached] == numbers], not diagonal


def distances(passable: Grid, sources: Cells) -> NDArray[np.float64]:
    """The steps from the nearest source to each cell; infinite where there is no way."""
    steps = np.full(passable.size, np.inf)
    for step, front in enumerate(spread(passable, sources)):
        steps[front] = step
    return steps.reshape(passable.shape)
