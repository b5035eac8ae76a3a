"""Training: one small room, five pods, and nothing that can hurt."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

import esper
import numpy as np

from components import HEADINGS, Crashing, EggPod, RunStarted
from game.modes import classic
from game.modes.rows import Mode
from game.mods.app import App
from resources.caves.fields import Grid
from systems import cast_ray, despawn, ship_position, spawn_pod
from systems.cave.clutches import STALK

HALF_WIDTH, HALF_HEIGHT, CORNER = 19, 9, 5
"""Of the room, in cells."""
PODS = ((88, 2), (0, 0), (48, 6), (-56, 2), (-80, 6))
"""For each: a place on the line of the ship's start, and the heading from there to its wall."""
FAR = 400


def room(rng: Random, width: int, height: int) -> Iterator[Grid]:
    row, column = np.ogrid[:height, :width]
    x, y = abs(column + 0.5 - width / 2), abs(row + 0.5 - height / 2)
    yield (x > HALF_WIDTH) | (y > HALF_HEIGHT) | (x + y > HALF_WIDTH + HALF_HEIGHT - CORNER)


def plant_pods(event: RunStarted) -> None:
    """One straight ahead, and the others where a first turn will find them."""
    for entity, _ in esper.get_component(EggPod):
        despawn(entity)
    ship = ship_position()
    for offset, heading in PODS:
        x, y, (dx, dy) = ship.x + offset, ship.y, HEADINGS[heading]
        if wall := cast_ray(x, y, dx * FAR, dy * FAR):
            x, y = x + dx * wall.distance, y + dy * wall.distance
            spawn_pod(x - dx * STALK, y - dy * STALK, root=(x, y))


def setup_first(app: App) -> None:
    app.tune(cave_width=48, cave_height=48, pods=len(PODS), ship_speed=36, speed_per_turn=0.15)
    app.set_cave(room)
    app.on(RunStarted, plant_pods)
    app.on(Crashing, Crashing.cancel)


TRAINING = Mode(
    "training",
    "Learn to fly, in under a minute. The walls bounce.",
    (replace(classic.FIRST_EDITION, setup=setup_first),),
    graded=True,
    tutorial=True,
    on_other_seeds=classic.CLASSIC.name,
    won="you can fly",
)
