"""The real game, set up to be timed."""

import time
from contextlib import closing
from math import cos, sin, tau
from random import Random

import esper
import numpy as np

from benchmarks.probes.clock import size_of
from components import TILE, Bullet, Cave, Health, Hull, Input
from game.desktop import opening_gl
from game.replay.recorder import Recorder
from game.simulation.run import Run
from game.simulation.tick_driver import TickDriver
from resources.caves.tiles import cells_of
from systems import ship_position, spawn_bullet, the
from tests.game.interface.driver import launch

MIXER_START = 1.0
"""Seconds in which the mixer's process starts, and SDL is loaded."""


def flown(start, done=lambda run: False):
    """The expert's replay, so that a run can be timed without the pilot's thinking."""
    with closing(Run(start)) as run:
        driver = TickDriver(run, "expert")
        driver.recorder = Recorder(run, "expert")
        while run.outcome == "running" and not done(run):
            driver.tick()
        return driver.recorder.replay()


def turns_of(replay):
    return [(tick, pressed.turn) for tick, pressed in replay.presses.items() if pressed.turn]


def first_turns(start, ticks):
    return turns_of(flown(start, lambda run: run.progress.ticks >= ticks))


class Tape:
    """Stands in for a pilot, with a replay's inputs."""

    def __init__(self, replay):
        self.inputs = (replay.presses.get(tick, Input()) for tick in range(10**9))

    def take(self):
        return next(self.inputs)


def open_air():
    """Gives the places clear of rock. From now on, the pods and the ship outlast anything."""
    for _, lasting in esper.get_component(Health) + esper.get_component(Hull):
        lasting.points = 10**9
    return ((np.argwhere(~cells_of(the(Cave)))[:, ::-1] + 0.5) * TILE).tolist()


def bullet_storm(count, in_view=False):
    """Gives what keeps `count` bullets alive: all over the cave, or all round the ship."""
    air, rng = open_air(), Random(7)

    def top_up():
        ship = ship_position()
        for _ in range(count - len(esper.get_component(Bullet))):
            angle = rng.uniform(0, tau)
            place = (ship.x, ship.y) if in_view else rng.choice(air)
            spawn_bullet(*place, 360 * cos(angle), 360 * sin(angle))

    return top_up


def open_game(size="1280x720"):
    """A player's shell at the title, its window with the sound on, and what runs one frame."""
    shell = launch()
    shell.title()
    with opening_gl():
        from game.desktop.window import Window

        window = Window(shell, size_of(size), fps=0)

    def one_frame(dt=1 / 60):
        window.loop.wait()
        window.loop.run_frame(dt)
        if window.loop.error:
            raise window.loop.error
        window.ctx.finish()

    one_frame()
    time.sleep(MIXER_START)
    one_frame()
    return shell, window, one_frame
