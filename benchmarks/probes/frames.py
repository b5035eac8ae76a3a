"""Frames in the real window, each with its tick, its recording and its sound."""

import os
import sys
import time
from functools import partial
from statistics import mean, median

import numpy as np

from benchmarks.probes import scenes
from benchmarks.probes.clock import SEED, once, timings
from benchmarks.probes.rig import open_game
from components import TICK_RATE
from game.start import Start


def times_of(scene, *details, size="1280x720"):
    """Of each frame of one of `scenes`, but for the first, which opens the run."""
    shell, _, one_frame = open_game(size)
    stamps = []
    for _ in getattr(scenes, scene)(shell, *details):
        one_frame()
        stamps.append(time.perf_counter())
    return np.diff(stamps) * 1000


def average(*scene):
    return mean(times_of(*scene))


def at_size(size):
    return mean(times_of("classic", size=size))


def worst_second(*scene):
    """The highest mean of 60 frames in a row."""
    times = times_of(*scene)
    seconds = np.convolve(times, np.full(TICK_RATE, 1 / TICK_RATE), "valid")
    when = f"at {seconds.argmax() / TICK_RATE:.0f} s of {len(times) / TICK_RATE:.0f}"
    print(*scene, f"is worst {when}; its mean is {mean(times):.1f} ms", file=sys.stderr)
    return max(seconds)


def in_python(probe, *scene):
    """Another of these probes, on a driver that takes every call and draws nothing."""
    os.environ.update(GALLIUM_NOOP="true", GALLIUM_THREAD="0")
    return globals()[probe](*scene)


def latency():
    """The frames after a key until the picture differs from that of a run without it."""
    shell, window, one_frame = open_game()
    from pyglet.window import key

    def pictures(pressing):
        shell.play(Start(SEED))
        timings(one_frame, 20)
        for event in ("on_key_press", "on_key_release") * pressing:
            window.dispatch_event(event, key.LEFT, 0)
        return [one_frame() or shell.painter.snapshot(1) for _ in range(5)]

    plain, again, pressed = pictures(False), pictures(False), pictures(True)
    assert plain == again
    return 1 + [a == b for a, b in zip(plain, pressed, strict=True)].index(False)


def retry():
    """From the key to the end of the new run's first frame."""
    shell, _, one_frame = open_game()
    shell.play(Start(SEED))
    times = []
    for _ in range(15):
        while type(shell.screen).__name__ != "Result" or shell.screen.age < 0.5:
            one_frame(0.1)
        times.append(once(partial(shell.press, "key:r")) + once(one_frame))
        assert type(shell.screen).__name__ == "Playing"
    return median(times)
