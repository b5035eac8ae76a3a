"""Whole processes, as a user starts them."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.probes.clock import timings

WARPBROOD = Path(sys.executable).with_name("warpbrood")
EMPTY = """
import time, arcade, esper
window = arcade.Window(1280, 720, vsync=False, antialiasing=False)
window.clear(), window.flip(), window.ctx.finish()
print(time.time())
"""
STAMPED = """
import sys, time
from game.cli import main
from game.interface.shell import Shell
frames, stamps, show = int(sys.argv.pop(1)), [], Shell.show
def stamping(shell, dt):
    window = shell.painter.ctx.window
    def flip(flip=window.flip):
        flip(), window.ctx.finish(), stamps.append(time.time())
        shell.router.quitting = len(stamps) == frames
    window.flip, Shell.show = flip, show
    show(shell, dt)
Shell.show = stamping
try:
    main()
finally:
    print(*stamps)
"""
"""The real command, for so many frames. It prints when each ended."""
LAUNCHES = {"empty": [EMPTY], "game": [STAMPED, "1"], "raid": [STAMPED, "1", "play", "--mode=raid"]}


def stamps_of(script, *words, **variables):
    """The milliseconds after its launch of each moment that a script prints."""
    command, env = [sys.executable, "-c", script, *words], os.environ | variables
    start = time.time()
    printed = subprocess.run(command, env=env, capture_output=True, check=True).stdout
    return [(float(word) - start) * 1000 for word in printed.split()]


def launch(what, first=""):
    """To the end of the first frame. The `first` time, there is no home and no compiled shader."""
    times = []
    for _ in range(5):
        with tempfile.TemporaryDirectory() as new:
            fresh = {"WARPBROOD_HOME": new, "MESA_SHADER_CACHE_DIR": new} if first else {}
            times.append(stamps_of(*LAUNCHES[what], **fresh)[-1])
    return median(times)


def command(*words):
    """From its launch to its exit."""
    with tempfile.TemporaryDirectory() as folder:

        def run():
            subprocess.run([WARPBROOD, *words], cwd=folder, capture_output=True, check=True)

        return median(timings(run, 5, warm_up=1))
