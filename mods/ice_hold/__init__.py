"""A new sector for Raid, after the shuttle bay: floes of ice, and a vault with an upgrade in it."""

from collections.abc import Iterator
from random import Random

import numpy as np
from numpy.typing import NDArray

import systems
from components import RunStarted, Sector, Stage
from game import App
from systems import add_rock, carve, free_spot, the

VAULT_CIRCUIT = 100
"""The bays' own circuits count from 0."""


def floes(rng: Random, width: int, height: int) -> Iterator[NDArray[np.bool_]]:
    """Open water and slanting shards. The game digs whatever tunnels the sector still needs."""
    row, column = np.ogrid[:height, :width]
    rock = np.zeros((height, width), bool)
    for _ in range(width * height // 420):
        x, y = column - int(rng.random() * width), row - int(rng.random() * height)
        rock |= (abs(x + y) < 4 + 8 * rng.random()) & (abs(x - y) < 2 + 3 * rng.random())
    yield rock


def build_vault(event: RunStarted) -> None:
    """A hollow berg, open at both ends once its own generator is gone."""
    if event.mode == "raid" and the(Stage).name == "ice hold":
        spot = free_spot(56, nearest=200, furthest=640, in_sight=False)
        if spot:
            x, y = round(spot[0] / 8) * 8, round(spot[1] / 8) * 8
            carve(x, y, 100)
            for along in range(-40, 41, 8):
                add_rock(x + along, y + 40, 10)
                add_rock(x + along, y - 40, 10)
            systems.spawn_door(x - 40, y, VAULT_CIRCUIT)
            systems.spawn_door(x + 40, y, VAULT_CIRCUIT)
            systems.spawn_generator(x - 76, y + 40, VAULT_CIRCUIT)
            systems.spawn_crate(x, y)


def setup(app: App) -> None:
    idea = "One generator here opens a vault."
    bugs = {"beetle": 2, "mine": 3, "hatchling": 2}
    hold = Sector(
        "ice hold", idea, floes, "sky.toml", bays=1, bugs=bugs, hatching=False, music="ice"
    )
    app.add_music("ice", "song.toml")
    app.add_sector(hold, after="shuttle bay")
    app.on(RunStarted, build_vault)
