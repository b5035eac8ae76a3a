"""Verifying, watching, racing, rewinding and sharing replays."""

import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from itertools import count
from statistics import mean

from benchmarks.probes.clock import SEED, once, timings
from benchmarks.probes.rig import flown, open_game, turns_of
from game.replay import files, playback
from game.simulation.run import Run
from game.start import Start, one_ship
from game.storage.home import home

LONGEST_SECTOR = 4
UPGRADES = 4


def start_of(mode, seed=SEED):
    if mode == "classic":
        return Start(seed)
    with closing(Run(Start(seed, mode))) as run:
        upgrades = tuple(run.catalogue.upgrades)[:UPGRADES]
    return Start(seed, mode, stage=LONGEST_SECTOR, ships=one_ship(*upgrades))


def recorded(mode="classic"):
    """The expert's flight to the end of a cave or of a Raid's sector, on a seed that it clears."""
    for number in range(50):
        replay = flown(start_of(mode, f"{SEED}-{number}"), lambda run: run.stop)
        if replay.result.outcome != "crashed":
            return replay
    raise LookupError("the expert clears none of them")


def verify(mode="classic"):
    """For each second of the run: 20 is 50 times real time."""
    replay = recorded(mode)
    return once(partial(playback.verify, replay)) / (replay.result.ticks / 60)


def paced(one_frame, done):
    """Frames at no more than 60 a second until done: the whole time."""
    start, dt = time.perf_counter(), 1 / 60
    while not done():
        took = once(partial(one_frame, dt)) / 1000
        dt = max(took, 1 / 60)
        time.sleep(dt - took)
    return (time.perf_counter() - start) * 1000


def seek(mode="classic"):
    """From the start to the last second."""
    replay, (shell, _, one_frame) = recorded(mode), open_game()
    shell.replays.open(replay, "")
    one_frame()
    viewer = shell.screen.viewer
    viewer.seek(replay.result.ticks - 60)
    return paced(one_frame, lambda: viewer.target is None)


def rewind(mode="classic"):
    """From a key pressed at the very moment of a late crash until the ship is the player's."""
    replay, (shell, _, one_frame) = recorded(mode), open_game()
    turns = turns_of(replay)
    crash = replay.result.ticks - 300
    for spared in count(0, 60):
        shell.play(replay.starts[0], [turn for turn in turns if turn[0] < crash - spared])
        driver = shell.screen.driver
        while driver.run.outcome == "running" and not driver.run.stop:
            driver.tick()
        if driver.run.outcome == "crashed":
            break
    one_frame()
    shell.press("key:x")
    return paced(one_frame, lambda: type(shell.screen).__name__ == "Playing")


def gif():
    """Ten seconds at scale 2, by the real command, start-up included."""
    files.save(home() / "run.json", recorded())
    options = ["--gif", home() / "run.gif", "--from", "20", "--to", "30"]
    command = [sys.executable, "-m", "game", "replay", home() / "run.json", *options]
    took = once(partial(subprocess.run, command, check=True, capture_output=True))
    print(f"{(home() / 'run.gif').stat().st_size / 1e6:.1f} MB", file=sys.stderr)
    return took


def ghost_frame(rival="replay"):
    """A Classic frame beside a `replay` or the `expert`, while its track is being worked out."""
    replay, (shell, _, one_frame) = recorded(), open_game()
    if rival == "replay":
        shell.session.rivals.challenge(replay, "RIVAL", [])
    else:
        shell.options.ghost = rival
    shell.play(replay.starts[0], turns_of(replay))
    return mean(timings(one_frame, 380))


def watching_frame():
    replay, (shell, _, one_frame) = recorded(), open_game()
    shell.replays.open(replay, "")
    return mean(timings(one_frame, 380))
