"""An hour of play."""

import re
import sys
from pathlib import Path
from random import Random

import esper

from benchmarks.probes.clock import SEED
from benchmarks.probes.rig import open_game
from components import Tile
from game.start import Start

RETRIES, SECONDS = 500, 3600
STEP = 0.1
"""The hour is dealt at ten frames a second, as fast as they come."""


def megabytes(pid, field):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.search(rf"{field}:\s*(\d+)", status)[1]) / 1024


def memory():
    """The game's peak in MB, with its mixer's. Every other retry is on a new cave."""
    shell, window, one_frame = open_game()
    rng, mixer = Random(1), shell.speaker.process.pid
    for number in range(1, RETRIES + 1):
        shell.play(Start(f"{SEED}-{number // 2}"))
        if number % 100 == 0:
            things = sum(1 for _ in esper.get_entities()) - len(esper.get_component(Tile))
            kinds = "texture", "buffer", "framebuffer", "vertex_array", "program"
            alive = sum(made - freed for made, freed in map(vars(window.ctx.stats).get, kinds))
            print(
                f"retry {number}: game {megabytes('self', 'VmRSS'):.0f} MB, "
                f"mixer {megabytes(mixer, 'VmRSS'):.0f} MB, {len(esper.list_worlds())} worlds, "
                f"{things} entities besides rock, {alive} GL objects",
                file=sys.stderr,
            )
        for _ in range(round(SECONDS / RETRIES / STEP)):
            if type(shell.screen).__name__ == "Playing" and rng.random() < 0.25:
                shell.press(control := rng.choice(["key:left", "key:right"]))
                shell.screen.release(control)
            one_frame(STEP)
    return megabytes("self", "VmHWM") + megabytes(mixer, "VmHWM")
