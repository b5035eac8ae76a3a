"""Ticks and caves, with no window."""

import time
from itertools import count as numbers
from math import cos, sin, tau
from random import Random
from statistics import median

import esper

from benchmarks.probes.clock import SEED, timings
from benchmarks.probes.rig import bullet_storm, first_turns, open_air
from components import (
    CANVAS_HEIGHT,
    CANVAS_WIDTH,
    TICK_RATE,
    Bullet,
    Creature,
    Health,
    Position,
    Tile,
)
from game.simulation.run import Run
from game.simulation.tick_driver import TickDriver
from game.start import Start, one_ship
from systems import add_rock, carve, is_rock, spawn_bug, spawn_bullet, teleport, the
from systems.raid.waves import Waves

KINDS = "hatchling", "crawler", "spitter", "beetle", "mine", "weaver", "burrower", "nurse"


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


def crowded_screen(bug_count=100, shot_count=200, kills_a_second=20):
    """Gives one tick of a Raid with so many bugs and seeking shots in view, topping both up."""
    start = Start(SEED, "raid", edition=2, stage_name="shuttle bay", ships=one_ship("seeker"))
    run, rng, ticks = Run(start), Random(7), numbers()
    the(Waves).pressure = 0
    # Mines would blow each other up, and add to the kills.
    kinds = [kind for kind in KINDS if kind != "mine"]
    x, y = run.level.bays[0].generator
    in_view = [
        place
        for place in open_air()
        if abs(place[0] - x) < CANVAS_WIDTH / 2 and abs(place[1] - y) < CANVAS_HEIGHT / 2
        if not is_rock(*place, 8)
    ]

    def one_tick():
        teleport(run.seats.ships[0], x - 30, y)
        bugs = esper.get_component(Creature)
        if bugs and next(ticks) % (TICK_RATE // kills_a_second) == 0:
            esper.component_for_entity(rng.choice(bugs)[0], Health).points = 0
        for _ in range(bug_count - len(bugs)):
            bug = spawn_bug(rng.choice(kinds), *rng.choice(in_view))
            esper.component_for_entity(bug, Health).points = 10**9
        for _ in range(shot_count - len(esper.get_component(Bullet))):
            angle = rng.uniform(0, tau)
            spawn_bullet(*rng.choice(in_view), 360 * cos(angle), 360 * sin(angle))
        run.step()

    return one_tick


def mean_cpu(action, count, warm_up):
    """Milliseconds. A mean, since only some ticks have a kill."""
    for _ in range(warm_up):
        action()
    start = time.process_time()
    for _ in range(count):
        action()
    return (time.process_time() - start) * 1000 / count


def crowd():
    return mean_cpu(crowded_screen(), 240, warm_up=60)


def new_cave():
    seeds = (f"{SEED}-{number}" for number in range(99))
    return median(timings(lambda: Run(Start(next(seeds))).close(), 30, warm_up=1))
