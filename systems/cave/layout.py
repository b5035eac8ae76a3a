"""From a seed to a cave that is ready to fly: its rock, its pods and its par."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from random import Random

import numpy as np
from numpy.typing import ArrayLike

from components import TILE
from components.level import Bay, Level, Place, PodSite
from resources.caves.automaton import smoothed
from resources.caves.fields import Grid, crowd, spread
from resources.caves.rows import rows_of
from resources.caves.tiles import cave_of
from resources.chance import seeded
from systems.cave.clutches import STALK, Site, plant
from systems.cave.digging import close_border, flyable_from

CaveGenerator = Callable[[Random, int, int], Iterable[ArrayLike]]
"""Given a width and a height in cells, yields grids of rock; the last one is the cave."""

SPAWN_RADIUS = 40
RUNWAY_RADIUS = 20
ATTEMPTS = 12
MOST_STEPS = 20_000
"""A generator that never ends could fill the memory before it is stopped for hanging."""
FLYABLE_SHARE = 0.25
"""A cave is grown again if the ship can reach less of it than this."""

PAR_PER_CELL = 0.21
PAR_PER_POD = 1


@dataclass(frozen=True)
class Layout:
    """A generated level, and how it came about."""

    level: Level
    steps: list[Grid]
    """Each grid that the generator gave. The last is the level's rock."""
    clutches: list[list[Site]]


def layout_of(
    steps: list[Grid],
    clutches: list[list[Site]],
    spawn: Place,
    par: int = 0,
    bays: tuple[Bay, ...] = (),
) -> Layout:
    sites = [site for clutch in clutches for site in clutch]
    pods = tuple(PodSite((site.x, site.y), site.along(-STALK)) for site in sites)
    return Layout(Level(rows_of(steps[-1]), spawn, pods, par, bays), steps, clutches)


@lru_cache(maxsize=2)
def lay_out(
    generator: CaveGenerator, seed: str, width: int, height: int, pods: int, runway: float
) -> Layout:
    """Grow caves until one is roomy and holds every pod, or settle for the best of them."""
    rng = seeded(seed, "cave")
    spawn = height // 2 * width + width // 2
    centre = width * TILE / 2, height * TILE / 2
    clearing = _clearing(width, height, runway)
    attempts = []
    for _ in range(ATTEMPTS):
        steps = [_prepared(grid, clearing) for grid in grids(generator, rng, width, height)]
        flyable = flyable_from(steps[-1], (width // 2, height // 2))
        clutches = plant(rng, cave_of(steps[-1]), flyable, centre, runway, pods)
        planted = sum(map(len, clutches))
        attempts.append((planted, flyable.mean(), steps, clutches))
        if planted == pods and flyable.mean() >= FLYABLE_SHARE:
            break

    planted, _, steps, clutches = max(attempts, key=lambda attempt: attempt[:2])
    if pods and not planted:
        raise ValueError("the cave has no room for pods: each needs 10 open cells in front of it")
    tour = _tour(steps[-1], spawn, [pod for clutch in clutches for pod in clutch])
    return layout_of(steps, clutches, centre, round(tour * PAR_PER_CELL + planted * PAR_PER_POD))


def grids(generator: CaveGenerator, rng: Random, width: int, height: int) -> list[Grid]:
    """What a generator yields, checked. One that returns a single grid seems to yield its rows."""
    steps = [np.array(grid, np.bool_) for grid in islice(generator(rng, width, height), MOST_STEPS)]
    if len(steps) == MOST_STEPS:
        raise ValueError(f"the cave generator does not end: it has yielded {MOST_STEPS:,} grids")
    if {row.shape for row in steps} == {(width,)}:
        steps = [np.array(steps)]
    if not steps:
        raise ValueError("the cave generator yielded no grid")
    for shape in {rock.shape for rock in steps} - {(height, width)}:
        raise ValueError(
            f"the cave generator must yield whole grids of {height} rows by {width} columns, "
            f"not {shape}"
        )
    return steps


def _clearing(width: int, height: int, runway: float) -> Grid:
    """The cells kept open: a disc at the centre, and a runway to its east."""
    row, column = np.ogrid[:height, :width]
    x = (column + 0.5 - width / 2) * TILE
    y = (row + 0.5 - height / 2) * TILE
    beyond = x - np.clip(x, 0, runway)
    disc = x * x + y * y < (SPAWN_RADIUS + TILE) ** 2
    return np.asarray(disc | (beyond * beyond + y * y < (RUNWAY_RADIUS + TILE) ** 2))


def _prepared(rock: Grid, clearing: Grid) -> Grid:
    """A generator's grid with the clearing cut out, its rim rounded, and a solid border."""
    rock &= ~clearing
    rock &= smoothed(rock) | (crowd(clearing) == 0)
    close_border(rock)
    return rock


def _tour(rock: Grid, start: int, pods: list[Site]) -> int:
    """The cells flown by going always to the nearest pod that is left."""
    left = np.zeros(rock.size, np.bool_)
    for pod in pods:
        left[int(pod.y) // TILE * rock.shape[1] + int(pod.x) // TILE] = True
    air, length = ~rock, 0
    for _ in pods:
        for steps, front in enumerate(spread(air, np.array([start]))):
            if (found := front[left[front]]).size:
                start = found.min()
                left[start] = False
                length += steps
                break
    return length
