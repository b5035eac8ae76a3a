"""Verifying, watching, racing and sharing replays."""

import subprocess
import sys
from contextlib import closing
from functools import partial
from statistics import mean

from benchmarks.probes.clock import SEED, once, timings
from benchmarks.probes.rig import flown, open_game, turns_of
from game.replay import files, playback
from game.simulation.run import Run
from game.start import Start, one_ship
from game.storage.home import home

LATE_SECTOR = 9
UPGRADES = 8


def start_of(mode, seed=SEED):
    if mode == "classic":
        return Start(seed)
    with closing(Run(Start(seed, mode))) as run:
        upgrades = tuple(run.catalogue.upgrades)[:UPGRADES]
    return Start(seed, mode, stage=LATE_SECTOR, ships=one_ship(*upgrades))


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
