"""The broad phase of collision: it finds the few pairs of hitboxes that may have met."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from components import Hitbox, Position

Body = tuple[int, tuple[Position, Hitbox]]

SLACK = 1.0
"""Pixels, so that rounding never rules out a pair."""
FEW = 4
"""With no more than this on one side, a loop is faster than making arrays."""


def near_pairs(movers: list[Body], members: list[Body]) -> Iterator[tuple[Body, Body]]:
    """Each mover with each member that it may have met."""
    few = min(len(movers), len(members)) <= FEW
    return (_side_by_side if few else _overlapping)(movers, members)


def _side_by_side(movers: list[Body], members: list[Body]) -> Iterator[tuple[Body, Body]]:
    """The pairs in which neither stayed well to the left of the other."""
    for mover in movers:
        at, box = mover[1]
        x, last_x, size = at.x, at.last_x, box.radius + abs(box.reach) + SLACK
        for member in members:
            there, its = member[1]
            now, before, apart = there.x - x, there.last_x - last_x, size + its.radius
            if (now < apart or before < apart) and (now > -apart or before > -apart):
                yield mover, member


def _overlapping(movers: list[Body], members: list[Body]) -> Iterator[tuple[Body, Body]]:
    """The pairs in which the boxes round the two moves overlap."""
    low, high = _boxes(movers + members)
    count = len(movers)
    overlap = low[:, :count, None] < high[:, None, count:]
    overlap &= high[:, :count, None] > low[:, None, count:]
    for pair in (overlap[0] & overlap[1]).ravel().nonzero()[0].tolist():
        yield movers[pair // len(members)], members[pair % len(members)]


def _boxes(bodies: list[Body]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Their lower left corners and their upper right ones. Each has a row for x and one for y."""
    numbers: list[float] = []
    for _, (at, box) in bodies:
        numbers += at.x, at.y, at.last_x, at.last_y, box.radius + abs(box.reach) + SLACK
    table = np.fromiter(numbers, np.float64, len(numbers)).reshape(-1, 5).T.copy()
    now, before, size = table[:2], table[2:4], table[4]
    return np.minimum(now, before) - size, np.maximum(now, before) + size
