"""One measurement a process: `python probes.py NAME [ARGUMENT...]` prints milliseconds."""

import os
import sys
import time
from math import cos, sin, tau
from random import Random
from statistics import median

SEED = os.environ.get("BENCH_SEED", "bench")


def timings(action, count, warm_up=10):
    times = []
    for _ in range(warm_up + count):
        start = time.perf_counter()
        action()
        times.append((time.perf_counter() - start) * 1000)
    return times[warm_up:]


def size_of(text):
    return tuple(map(int, text.split("x")))


def blit(size="1280x720"):
    from baselines import Blit

    return median(timings(Blit(size_of(size)).frame, 100))


def careful(part, bullets="30"):
    from baselines import Careful

    game = Careful((1280, 720), int(bullets))
    if part == "new_cave":
        return median(timings(game.new_cave, 3, warm_up=0))
    return median(timings(getattr(game, part), 15 if int(bullets) > 100 else 80))


def flown(start, ticks):
    """The expert's turns, so that a run can be timed without the pilot's thinking."""
    from components import Turned
    from game.flight import Flight
    from game.run import Run

    run, turns = Run(start), []
    flight = Flight(run, "expert")
    while run.outcome == "running" and (tick := run.progress.ticks) < ticks:
        flight.tick()
        turns += [(tick, event.side) for event in run.events if isinstance(event, Turned)]
    run.close()
    return turns


def bullet_storm(count):
    """Returns what keeps `count` bullets alive all over the cave. Pods and ship outlast them."""
    import esper
    import numpy as np

    from components import TILE, Bullet, Cave, Health, Hull
    from resources.caves.tiles import cells_of
    from systems import spawn_bullet, the

    for _, lasting in esper.get_component(Health) + esper.get_component(Hull):
        lasting.points = 10**9
    air = ((np.argwhere(~cells_of(the(Cave))) + 0.5) * TILE).tolist()
    rng = Random(7)

    def top_up():
        for _ in range(count - len(esper.get_component(Bullet))):
            (y, x), angle = rng.choice(air), rng.uniform(0, tau)
            spawn_bullet(x, y, 360 * cos(angle), 360 * sin(angle))

    return top_up


def tick(bullets="0"):
    from game.flight import Flight
    from game.run import Run
    from game.start import Start

    turns = flown(Start(SEED), 600)
    flight = Flight(Run(Start(SEED)), turns=turns)
    top_up = bullet_storm(int(bullets)) if int(bullets) else lambda: None
    return median(timings(lambda: (top_up(), flight.tick()), 60 if int(bullets) else 590))


def open_game(size="1280x720"):
    """The real window, and what runs one frame of it."""
    from game.desktop import opening_gl
    from game.report import Reporter
    from game.shell import Shell

    shell = Shell([], Reporter())
    with opening_gl():
        from game.desktop.window import Window

        window = Window(shell, size_of(size), fps=0)

    def one_frame():
        window.on_update(1 / 60)
        window.on_draw()
        window.flip()
        window.ctx.finish()

    return shell, one_frame


def frame(bullets="0", size="1280x720"):
    from game.start import Start

    turns = flown(Start(SEED), 400)
    shell, one_frame = open_game(size)
    shell.play(Start(SEED), turns)
    top_up = bullet_storm(int(bullets)) if int(bullets) else lambda: None
    return median(timings(lambda: (top_up(), one_frame()), 100 if int(bullets) else 380))


def new_cave():
    from game.run import Run
    from game.start import Start

    seeds = (f"{SEED}-{number}" for number in range(99))
    return median(timings(lambda: Run(Start(next(seeds))).close(), 30, warm_up=1))


if __name__ == "__main__":
    print(globals()[sys.argv[1]](*sys.argv[2:]))
