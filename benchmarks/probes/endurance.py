"""An hour of play: three times over, a Raid, Classic, the Trials, a Party and the menus."""

import re
import sys
import time
from collections import deque
from itertools import islice
from pathlib import Path
from random import Random

import esper

from benchmarks.probes.clock import SEED
from benchmarks.probes.player import Player
from benchmarks.probes.rig import open_game
from components import Tile
from game.start import ShipStart, Start

LAP_TIME = 1200
"""Seconds. What the other modes leave of it goes to retries of Classic."""
STEP = 0.1
"""The hour is dealt at ten frames a second, as fast as they come."""
PAINT_EVERY = 8
STAGE_TIME = 40
TRIALS, TRIAL_TIME = 16, 6
MATCH_TIME = 45
SONG_TIME = 7
"""Real seconds in which the mixer makes all of the title's song, which is the largest."""


def megabytes(pid, field, file="status"):
    text = Path(f"/proc/{pid}/{file}").read_text()
    return int(re.search(rf"^{field}:\s*(\d+)", text, re.MULTILINE)[1]) / 1024


def memory(laps="3"):
    """The game's peak in MB, added to its mixer's, so that what they share counts twice."""
    game = Player(*open_game(), STEP, PAINT_EVERY)
    # Its log of frames would add megabytes of its own.
    game.frames = deque(maxlen=1)
    pids = "self", game.shell.speaker.process.pid
    for lap in range(int(laps)):
        for part in (_raid, _trials, _party, _menus, _classic):
            part(game, lap)
        game.shell.title(SEED)
        game.frame()
        time.sleep(SONG_TIME)
        _report(game, lap, pids)
    return sum(megabytes(pid, "VmHWM") for pid in pids)


def _raid(game, lap):
    game.shell.play(Start(f"{SEED}-{lap}", "raid"))
    game.fly_raid(STAGE_TIME)


def _trials(game, lap):
    game.shell.title()
    levels = [
        one for pack in game.shell.session.run.loaded.packs for one in pack.levels([]).values()
    ]
    for design in islice(levels * 3, lap * TRIALS, (lap + 1) * TRIALS):
        game.shell.router.trials.fly(design)
        game.do("confirm")
        _turn_at_random(game, TRIAL_TIME)


def _party(game, lap):
    ships = tuple(ShipStart(color=seat, pilot="casual") for seat in range(4))
    for mode in ("dogfight", "swarm"):
        game.shell.play(Start(f"{SEED}-{lap}", mode, ships=ships))
        game.wait(MATCH_TIME)


def _menus(game, lap):
    for page in ("raid", "trials", "codex", "scores", "replays", "achievements", "how to play"):
        game.shell.title()
        game.shell.router.open_page(page)
        for _ in range(8):
            game.do("right")
            game.wait(0.8)


def _classic(game, lap):
    """Every other retry is on a new cave."""
    while game.count * STEP < (lap + 1) * LAP_TIME:
        game.shell.play(Start(f"{SEED}-{lap}-{game.count // 100}"))
        _turn_at_random(game, 5)


def _turn_at_random(game, seconds):
    rng = Random(game.count)
    for _ in range(round(seconds / STEP)):
        if game.at.endswith("Playing") and rng.random() < 0.25:
            game.do(rng.choice(["left", "right"]))
        else:
            game.frame()


def _report(game, lap, pids):
    def both(*field):
        return " + ".join(f"{megabytes(pid, *field):.0f}" for pid in pids)

    things = sum(1 for _ in esper.get_entities()) - len(esper.get_component(Tile))
    kinds = "texture", "buffer", "framebuffer", "vertex_array", "program"
    alive = sum(made - freed for made, freed in map(vars(game.window.ctx.stats).get, kinds))
    print(
        f"minute {(lap + 1) * LAP_TIME // 60}: game + mixer hold {both('VmRSS')} MB, "
        f"peaked at {both('VmHWM')}, and hold {both('Pss', 'smaps_rollup')} in proportion (PSS); "
        f"{len(esper.list_worlds())} worlds, {things} entities besides rock, {alive} GL objects",
        file=sys.stderr,
    )
