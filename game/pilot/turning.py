"""A ship's Handling as tables, so that many plans can turn at once. A row is a side, or 0."""

from functools import cache
from typing import NamedTuple

import numpy as np

from components import HEADINGS, LEFT, RIGHT, Handling
from game.pilot.chart import UNIT_X, UNIT_Y, Chart, Flags, Floats, Ints
from game.pilot.openings import shot_bit
from systems.ship.turns import gun_heading, heading_after

SIDES = np.array([0, LEFT, RIGHT])
FEELER = 6.0
"""Pixels to each side of a place, over which the slope of the rock is taken."""


class Guns(NamedTuple):
    """The first gun of each turn, or the second, and so on. A turn that has none has no range."""

    aim: Ints
    shot: Ints
    """Its heading, and its bit as in openings.py, with a column for each old heading."""
    range: Floats
    damage: Floats
    pierces: Flags
    drone: Flags


class Turning(NamedTuple):
    heading: Ints
    """The new one, with a column for each old one."""
    cost: Floats
    miss_cost: Floats
    guns: list[Guns]


@cache
def turning_of(handling: Handling) -> Turning:
    turns = handling.left, handling.right
    old = range(len(HEADINGS))
    headings = np.array([[heading_after(handling, one, side) for one in old] for side in SIDES])
    return Turning(
        headings,
        np.array([0.0, *(turn.cost for turn in turns)]),
        np.array([0.0, *(turn.miss_cost for turn in turns)]),
        [_guns(handling, headings, number) for number in range(max(len(t.guns) for t in turns))],
    )


def _guns(handling: Handling, headings: Ints, number: int) -> Guns:
    aim, shot = np.zeros((2, *headings.shape), np.intp)
    numbers = np.zeros((4, len(SIDES)))
    for side in (LEFT, RIGHT):
        for gun in handling.towards(side).guns[number : number + 1]:
            aim[side] = [gun_heading(gun, new, side) for new in headings[side]]
            shot[side] = [shot_bit(side, way) for way in aim[side]]
            numbers[:, side] = gun.range, gun.damage, gun.pierces, gun.drone
    return Guns(aim, shot, numbers[0], numbers[1], numbers[2] > 0, numbers[3] > 0)


def bounced(chart: Chart, x: Floats, y: Floats, heading: Ints) -> Ints:
    """About the heading in which each plan would leave the rock that is beside its place."""
    out_x = chart.clearance(x + FEELER, y) - chart.clearance(x - FEELER, y)
    out_y = chart.clearance(x, y + FEELER) - chart.clearance(x, y - FEELER)
    dx, dy = UNIT_X[heading], UNIT_Y[heading]
    into = np.minimum(dx * out_x + dy * out_y, 0) / (out_x * out_x + out_y * out_y + 1e-9)
    dx, dy = dx - 2 * into * out_x, dy - 2 * into * out_y
    return np.asarray((UNIT_X[:, None] * dx + UNIT_Y[:, None] * dy).argmax(axis=0))
