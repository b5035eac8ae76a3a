"""Training: one small room, five pods, and nothing that can hurt."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

import esper
import numpy as np

from components import Crashing, EggPod, RunStarted
from game.modes import classic, lessons
from game.modes.rows import Mode
from game.mods.app import App
from resources.caves.fields import Grid
from systems import Clearance, despawn

HALF_WIDTH, HALF_HEIGHT, CORNER = 19, 9, 5
"""Of the room, in cells."""
FIRST_PODS = (88, 2), (0, 0), (48, 6), (-56, 2), (-80, 6)
"""One straight ahead, and the others where a first turn will find them."""


def room(rng: Random, width: int, height: int) -> Iterator[Grid]:
    row, column = np.ogrid[:height, :width]
    x, y = abs(column + 0.5 - width / 2), abs(row + 0.5 - height / 2)
    yield (x > HALF_WIDTH) | (y > HALF_HEIGHT) | (x + y > HALF_WIDTH + HALF_HEIGHT - CORNER)


def set_up_room(app: App, pods: int) -> None:
    app.tune(cave_width=48, cave_height=48, pods=pods, ship_speed=36, speed_per_turn=0.15)
    app.set_cave(room)
    app.on(Crashing, Crashing.cancel)


def replace_pods(event: RunStarted) -> None:
    for entity, _ in esper.get_component(EggPod):
        despawn(entity)
    lessons.plant_pods(FIRST_PODS)


def set_up_first(app: App) -> None:
    """All the pods at once, and any way of clearing them will do."""
    set_up_room(app, pods=len(FIRST_PODS))
    app.on(RunStarted, replace_pods)


def set_up_second(app: App) -> None:
    set_up_room(app, pods=0)
    app.remove_system(Clearance)
    lessons.setup(app)


TRAINING = Mode(
    "training",
    "Learn to fly, in under a minute. The walls bounce.",
    (
        replace(classic.FIRST_EDITION, setup=set_up_first),
        replace(classic.FIRST_EDITION, number=2, setup=set_up_second),
    ),
    graded=True,
    tutorial=True,
    on_other_seeds=classic.CLASSIC.name,
    won="you can fly",
)
