"""Ticks and caves, with no window."""

from random import Random
from statistics import median

from benchmarks.probes.clock import SEED, timings
from benchmarks.probes.rig import bullet_storm, first_turns, open_air
from game.simulation.run import Run
from game.simulation.tick_driver import TickDriver
from game.start import Start
from systems import is_rock, spawn_bug

KINDS = "hatchling", "crawler", "spitter", "beetle", "mine", "weaver", "burrower", "nurse"


def driver():
    turns = first_turns(Start(SEED), 600)
    return TickDriver(Run(Start(SEED)), turns=turns)


def tick():
    return median(timings(driver().tick, 590))


def bullets(count):
    """Replacing the bullets that die is part of the tick, as it is in the careful game."""
    tick, top_up = driver().tick, bullet_storm(int(count))
    return median(timings(lambda: (top_up(), tick()), 60, warm_up=30))


def bugs(count):
    """All eight kinds, awake, all over the cave."""
    tick = driver().tick
    places = [place for place in open_air() if not is_rock(*place, 8)]
    for number, place in enumerate(Random(7).sample(places, int(count))):
        spawn_bug(KINDS[number % len(KINDS)], *place)
    return median(timings(tick, 240, warm_up=60))


def new_cave():
    seeds = (f"{SEED}-{number}" for number in range(99))
    return median(timings(lambda: Run(Start(next(seeds))).close(), 30, warm_up=1))
