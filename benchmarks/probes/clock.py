"""Timing, and the round's seed. Nothing here imports the game."""

import os
import time

SEED = os.environ.get("BENCH_SEED", "bench")


def timings(action, count, warm_up=10):
    times = []
    for _ in range(warm_up + count):
        start = time.perf_counter()
        action()
        times.append((time.perf_counter() - start) * 1000)
    return times[warm_up:]


def once(action):
    return timings(action, 1, warm_up=0)[0]


def size_of(text):
    return tuple(map(int, text.split("x")))
