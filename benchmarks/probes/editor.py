"""The editor's frames on a level of 128x128, against those of flying that level."""

import sys
import time
from collections import defaultdict
from contextlib import closing
from math import cos, sin
from random import Random

import numpy as np

from benchmarks.probes.clock import SEED
from benchmarks.probes.rig import open_game
from components import LEFT, RIGHT
from components.level import Design
from game.editor import grid
from game.editor.grid import Area
from game.interface.editor.viewport import MAP
from game.levels.packs import free_path
from game.modes.trial import trial_start
from game.simulation.run import Run
from game.start import Start

ROUNDS, FRAMES = 3, 72
PIECES = ("-----",), ("!",) * 4, ("66666",), (">>>>>",) * 4, ("%%%",) * 3, ("o",), ("o",), ("m",)
LINE = (900, LEFT), (901, RIGHT)


def busy_level():
    """A generated cave with 150 things in it, and a lane along which the ship flies for 15 s."""
    with closing(Run(Start(SEED))) as run:
        rows, rng = run.level.rows, Random(SEED)
    for number in range(150):
        place = rng.randrange(2, 120), rng.randrange(2, 120)
        rows = grid.pasted(rows, PIECES[number % len(PIECES)], place)
    rows = grid.painted(rows, [Area(1, 62, 126, 5)], "#")
    rows = grid.pasted(rows, ("." * 124, "@".ljust(124, "."), "." * 124), (2, 63))
    return Design(rows, line=LINE)


def frames(size="1280x720"):
    """The worst of the editor's mean frames."""
    shell, _, one_frame = open_game(size)
    design, times = busy_level(), defaultdict(list)

    def measure(name, act=lambda number: None):
        for number in range(-10, FRAMES):
            start = time.perf_counter()
            act(number)
            one_frame()
            times[name] += [(time.perf_counter() - start) * 1000] * (number >= 0)

    def tap(control):
        shell.press(control)
        shell.release(control)

    def circle(number):
        shell.point(MAP.middle_x + 90 * cos(number / 9), MAP.middle_y + 55 * sin(number / 7))

    def stroke(number):
        """A new cell in every frame, and a stroke, with its save, every half second."""
        circle(number)
        if number % 30 == 0:
            shell.release("mouse:left")
            shell.press("mouse:left")

    def fill(number):
        """Five times a second: all of the cave's air is filled with rock, and then it is undone."""
        if number % 12 == 0:
            tools.move_to(grid.find(design.rows, "."))
            tap("key:z" if tools.history.past else "key:space")

    for _ in range(ROUNDS):
        shell.play(trial_start(design), LINE)
        measure("play")
        assert shell.session.run.outcome == "running"
        shell.router.edit(free_path(SEED), design)
        tools = shell.screen.tools
        measure("checking the line")
        shell.screen.document.settle(shell.session.run)
        measure("all in view")
        for _ in range(5):
            tap("key:equal")
        tap("key:4")
        measure("filling", fill)
        tap("key:1")
        shell.press("key:right")
        measure("scrolling")
        shell.release("key:right")
        measure("painting", stroke)
        shell.release("mouse:left")
        for _ in range(3):
            tap("mouse:down")
        measure("painting, zoomed out", stroke)
        shell.release("mouse:left")
        assert len(tools.history.past) > 4

    play = np.mean(times["play"])
    for name, taken in times.items():
        figures = np.mean(taken), np.median(taken), max(taken), np.mean(taken) / play
        line = "{}: mean {:.1f} ms, median {:.1f}, worst {:.0f}; {:.2f} of play"
        print(line.format(name, *figures), file=sys.stderr)
    return max(np.mean(taken) for name, taken in times.items() if name != "play")
