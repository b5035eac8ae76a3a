"""Checks the cave of the current run, pixel by pixel, with none of the code that laid it out."""

from itertools import combinations
from math import dist

import esper
import numpy as np

from components import HEADINGS, TILE, Cave, EggPod, Position, Tuning
from resources.caves.tiles import cells_of, pixels_of
from systems import ship_position, the

SPAWN_RADIUS = 40
FREE_FLIGHT = 2.0
STALK = 12
TIME_TO_TURN = 0.6
LATE_SPEED = 95
"""Faster than most runs end."""
POD_RADIUS = 4
GRID = 4
"""The pixels between the places at which the ship is tried."""


def faults():
    """Every way in which the cave breaks its rules."""
    pods = [(pod.root, (at.x, at.y)) for _, (pod, at) in esper.get_components(EggPod, Position)]
    places = [place for _, place in pods]
    rock, tuning = pixels_of(the(Cave)), the(Tuning)
    x, y = spawn = ship_position().x, ship_position().y
    obstacles = rock.copy()
    for place in places:
        obstacles[_disc(place, POD_RADIUS)] = True
    reachable = flood(~crowded(obstacles, tuning.ship_radius), spawn)

    cells = cells_of(the(Cave))
    if not (cells[[0, -1], :].all() and cells[:, [0, -1]].all()):
        yield "the border has a gap"
    if spawn != (cells.shape[1] * TILE / 2, cells.shape[0] * TILE / 2):
        yield "the spawn is not at the centre"
    if obstacles[_disc(spawn, SPAWN_RADIUS)].any():
        yield "the spawn is not clear"
    runway = range(int(tuning.ship_speed * FREE_FLIGHT) + 1)
    if any(obstacles[_disc((x + along, y), tuning.ship_radius)].any() for along in runway):
        yield "there is no free flight ahead"
    if len(pods) != tuning.pods:
        yield f"there are {len(pods)} pods"
    if any(dist(a, b) < 2 * POD_RADIUS for a, b in combinations(places, 2)):
        yield "two pods overlap"
    for root, place in pods:
        if abs(dist(root, place) - STALK) > 0.01 or not rock[_disc(root, 1.5)].any():
            yield f"the pod at {place} does not stand {STALK} px out from the rock"
        if not any(_has_firing_line(place, heading, reachable) for heading in HEADINGS):
            yield f"the pod at {place} has no firing line that the ship can reach"


def _has_firing_line(place, heading, reachable):
    """Whether the ship can fly straight at the pod, with time to turn away after shooting."""
    nearest = POD_RADIUS + the(Tuning).ship_radius
    distances = np.arange(nearest + GRID, nearest + TIME_TO_TURN * LATE_SPEED)
    x, y = ((np.array(place) + distances[:, None] * heading) / GRID).round().astype(int).T
    return reachable[y.clip(0, len(reachable) - 1), x.clip(0, reachable.shape[1] - 1)].all()


def _disc(centre, radius):
    """The rows and columns of the pixels whose centres lie in a circle."""
    x, y = centre
    rows, columns = np.mgrid[
        int(y - radius) : int(y + radius) + 1, int(x - radius) : int(x + radius) + 1
    ]
    inside = np.hypot(columns + 0.5 - x, rows + 0.5 - y) <= radius
    return rows[inside], columns[inside]


def crowded(obstacles, radius):
    """For every place on the grid, whether a circle there meets an obstacle."""
    margin, (height, width) = int(radius) + 2, obstacles.shape
    padded = np.pad(obstacles, margin, constant_values=True)
    offsets = zip(*_disc((margin, margin), radius + 0.5), strict=True)
    return np.any([padded[y : y + height : GRID, x : x + width : GRID] for y, x in offsets], axis=0)


def flood(free, start):
    reached = np.zeros_like(free)
    reached[int(start[1]) // GRID, int(start[0]) // GRID] = True
    while True:
        grown = reached.copy()
        grown[1:] |= reached[:-1]
        grown[:-1] |= reached[1:]
        grown[:, 1:] |= reached[:, :-1]
        grown[:, :-1] |= reached[:, 1:]
        grown &= free
        if (grown == reached).all():
            return reached
        reached = grown
