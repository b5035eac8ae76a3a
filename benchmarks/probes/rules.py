"""Ticks and caves, with no window."""

import time
from random import Random
from statistics import median

import esper

from benchmarks.probes.clock import SEED, timings
from benchmarks.probes.rig import CROWDED, KINDS, bullet_storm, crowding, first_turns, open_air
from components import (
    Position,
    Tile,
)
from game.simulation.run import Run
from game.simulation.tick_driver import TickDriver
from game.start import Start
from systems import add_rock, carve, is_rock, spawn_bug


def driver():
    turns = first_turns(Start(SEED), 600)
    return TickDriver(Run(Start(SEED)), turns=turns)


def bullets(count):
    """Replacing the bullets that die is part of the tick, as it is in the careful game."""
    tick, top_up = driver().tick, bullet_storm(int(count))
    return mean_cpu(lambda: (top_up(), tick()), max(60, 15_000 // int(count)), warm_up=30)


def careful_bullets(count):
    from benchmarks.baselines import Careful

    ticks = max(20, 10_000 // int(count))
    return mean_cpu(Careful((1280, 720), int(count)).tick, ticks, warm_up=20)


def carving(count):
    """So many holes of 12 px are dug in each tick, all over the cave, and those before filled."""
    tick, rng, dug = driver().tick, Random(7), []
    open_air()
    rock = [(at.x, at.y) for _, (_, at) in esper.get_components(Tile, Position)]

    def one_tick():
        for place in dug:
            add_rock(*place, 12)
        dug[:] = rng.sample(rock, int(count))
        for place in dug:
            carve(*place, 12)
        tick()

    return mean_cpu(one_tick, 60, warm_up=10)


def bugs(count):
    """All eight kinds, awake, all over the cave."""
    tick = driver().tick
    places = [place for place in open_air() if not is_rock(*place, 8)]
    for number, place in enumerate(Random(7).sample(places, int(count))):
        spawn_bug(KINDS[number % len(KINDS)], *place)
    return mean_cpu(tick, 240, warm_up=60)


def mean_cpu(action, count, warm_up):
    """Milliseconds. A mean, since only some ticks have a kill."""
    for _ in range(warm_up):
        action()
    start = time.process_time()
    for _ in range(count):
        action()
    return (time.process_time() - start) * 1000 / count


def crowd():
    top_up = crowding(run := Run(CROWDED))
    return mean_cpu(lambda: (top_up(), run.step()), 240, warm_up=60)


def new_cave():
    seeds = (f"{SEED}-{number}" for number in range(99))
    return median(timings(lambda: Run(Start(next(seeds))).close(), 30, warm_up=1))
