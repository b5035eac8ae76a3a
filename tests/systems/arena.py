"""A mod for the tests: a small cave with no rock but its border, and one pod out of the way."""

import esper

from components import EggPod, RunStarted
from systems import teleport


def open_cave(rng, width, height):
    yield [[False] * width] * height


def hide_pod(event):
    for entity, _ in esper.get_component(EggPod):
        teleport(entity, 24, 24)


def setup(app):
    app.tune(cave_width=64, cave_height=64, pods=1)
    app.set_cave(open_cave)
    app.on(RunStarted, hide_pod)
