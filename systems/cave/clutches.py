"""Where the pods grow: in clutches on the walls, each pod with a line to shoot it from."""

from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray

from components import HEADINGS, TILE, Cave
from resources.caves.fields import Grid
from resources.caves.tiles import DOWN, LEFT, RIGHT, UP, cells_of, shapes_of
from resources.chance import below, pick
from systems.physics.contact import meet, sweep, touches

STALK = 12
ROCK_CLEARANCE = 10.5
"""No rock comes nearer to a pod's centre than this."""
FIRING_LINE = 64
"""Long enough to leave 0.6 s before the pod, at 95 px/s."""
LINE_WIDTH = 8
POD_SPACING = 15
CLUTCH_RADIUS = 52
CLUTCH_SIZES = (3, 4, 5)
SPAWN_GAP = 48
CANDIDATES = 6
"""Of this many random sites, each clutch takes the one that is furthest from any other."""

FACING = {
    UP | DOWN | LEFT: 0,
    DOWN | LEFT: 1,
    RIGHT | DOWN | LEFT: 2,
    RIGHT | DOWN: 3,
    UP | RIGHT | DOWN: 4,
    UP | RIGHT: 5,
    UP | RIGHT | LEFT: 6,
    UP | LEFT: 7,
}
"""The heading that looks out of each shape that has one open face."""


@dataclass(frozen=True, slots=True)
class Site:
    """A pod's centre, and the heading along which its stalk and its firing line point."""

    x: float
    y: float
    facing: int

    def along(self, distance: float) -> tuple[float, float]:
        dx, dy = HEADINGS[self.facing]
        return self.x + dx * distance, self.y + dy * distance

    def crowds(self, other: "Site") -> bool:
        """Whether the other pod stands too near this one, or in its firing line."""
        x, y = self.x - other.x, self.y - other.y
        dx, dy = HEADINGS[self.facing]
        in_line = meet(x, y, dx * FIRING_LINE, dy * FIRING_LINE, LINE_WIDTH) is not None
        return in_line or x * x + y * y < POD_SPACING * POD_SPACING


def plant(
    rng: Random, cave: Cave, flyable: Grid, spawn: tuple[float, float], runway: float, count: int
) -> list[list[Site]]:
    """Clutches that hold `count` pods in all, or as many as there is room for.

    None is near the spawn, or the `runway` of so many pixels to its east.
    """
    table = _wall_sites(cave, flyable, spawn, runway)
    x, y = table[:, 0], table[:, 1]
    to_nearest_clutch = np.full(len(table), np.inf)
    untried = np.ones(len(table), np.bool_)
    clutches: list[list[Site]] = []
    while count and untried.any():
        choices = np.flatnonzero(untried)
        picks = [choices[below(rng, len(choices))] for _ in range(CANDIDATES)]
        centre = max(picks, key=lambda pick: to_nearest_clutch[pick])
        untried[centre] = False
        apart = np.sqrt(np.square(x - x[centre]) + np.square(y - y[centre]))
        near = np.flatnonzero(apart < CLUTCH_RADIUS)
        near = near[np.argsort(apart[near], kind="stable")]
        sites = [Site(x, y, int(facing)) for x, y, facing in table[near].tolist()]

        sizes = [size for size in CLUTCH_SIZES if size == count or size + 3 <= count] or [count]
        size = pick(rng, sizes)
        clutch = _grow(cave, sites, size, [pod for clutch in clutches for pod in clutch])
        if len(clutch) == size:
            clutches.append(clutch)
            count -= size
            to_nearest_clutch = np.minimum(to_nearest_clutch, apart)
            untried[near] = False
    return clutches


def _wall_sites(
    cave: Cave, flyable: Grid, spawn: tuple[float, float], runway: float
) -> NDArray[np.float64]:
    """Rows of x, y and facing: clear of the spawn, with a firing line from flyable cells."""
    facings = np.array([FACING.get(shape, -1) for shape in range(17)])[shapes_of(cells_of(cave))]
    rows, columns = np.nonzero(facings >= 0)
    facing = facings[rows, columns]
    outward = np.array(HEADINGS)[facing]
    to_face = np.where(facing % 2, 0, TILE / 2)[:, None]
    centres = (np.stack([columns, rows], axis=1) + 0.5) * TILE + outward * (to_face + STALK)

    x, y = (centres - np.array(spawn)).T
    beyond = x - np.clip(x, 0, runway)
    good = beyond * beyond + y * y > SPAWN_GAP * SPAWN_GAP
    for distance in range(2 * TILE, FIRING_LINE + 1, TILE):
        column, row = ((centres + outward * distance) // TILE).astype(np.intp).T
        good &= flyable[row.clip(0, cave.height - 1), column.clip(0, cave.width - 1)]
    return np.asarray(np.column_stack([centres, facing])[good])


def _grow(cave: Cave, sites: list[Site], size: int, planted: list[Site]) -> list[Site]:
    """The first sites that fit, up to `size` of them."""
    clutch: list[Site] = []
    for site in sites:
        dx, dy = HEADINGS[site.facing]
        if (
            not any(site.crowds(pod) or pod.crowds(site) for pod in clutch + planted)
            and not touches(cave, site.x, site.y, ROCK_CLEARANCE)
            and sweep(cave, site.x, site.y, dx * FIRING_LINE, dy * FIRING_LINE, 4) is None
        ):
            clutch.append(site)
            if len(clutch) == size:
                break
    return clutch
