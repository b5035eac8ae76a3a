"""Replays' measurements, one a process: `python replay_probes.py NAME [ARGUMENT...]` prints ms."""

import os
import subprocess
import sys
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count
from statistics import median

from probes import SEED, open_game, timings

from game.flight import Flight
from game.home import home
from game.replay import files, library, playback
from game.replay.recorder import Recorder
from game.run import Run
from game.start import Start

LONGEST_SECTOR = 4
UPGRADES = 4


def start_of(mode, seed=SEED):
    if mode == "classic":
        return Start(seed)
    with closing(Run(Start(seed, mode))) as run:
        upgrades = tuple(run.catalogue.upgrades)[:UPGRADES]
    return Start(seed, mode, stage=LONGEST_SECTOR, upgrades=upgrades)


def recorded(mode="classic"):
    """The expert's flight to the end of a cave or of a Raid's sector, on a seed that it clears."""
    for number in range(50):
        with closing(Run(start_of(mode, f"{SEED}-{number}"))) as run:
            flight = Flight(run, "expert")
            flight.recorder = Recorder(run, "expert")
            while run.outcome == "running" and not run.offer:
                flight.tick()
            if run.outcome != "crashed":
                return flight.recorder.replay()
    raise LookupError("the expert clears none of them")


def once(action):
    return timings(action, 1, warm_up=0)[0]


def verify(mode="classic"):
    """For each second of the run: 20 is 50 times real time."""
    replay = recorded(mode)
    return once(partial(playback.verify, replay)) / (replay.result.ticks / 60)


def paced(one_frame, done):
    """Frames at no more than 60 a second until done: the whole time, and the longest frame."""
    start, longest = time.perf_counter(), 0.0
    while not done():
        longest = max(longest, took := once(one_frame))
        time.sleep(max(0.0, 1 / 60 - took / 1000))
    return (time.perf_counter() - start) * 1000, longest


def seek(mode="classic", figure="whole"):
    """From the start to the last second: the `whole` wait, or its `longest` frame."""
    replay, (shell, one_frame) = recorded(mode), open_game()
    shell.title()
    shell.replays.open(replay, "")
    one_frame()
    viewer = shell.screen.viewer
    viewer.seek(replay.result.ticks - 60)
    return paced(one_frame, lambda: viewer.target is None)[figure == "longest"]


def rewind(mode="classic"):
    """From a key pressed at the very moment of a late crash until the ship is the player's."""
    replay, (shell, one_frame) = recorded(mode), open_game()
    turns = [(tick, pressed.turn) for tick, pressed in replay.presses.items()]
    crash = replay.result.ticks - 300
    for spared in count(0, 60):
        shell.play(replay.starts[0], [turn for turn in turns if turn[0] < crash - spared])
        flight = shell.screen.flight
        while flight.run.outcome == "running" and not flight.run.offer:
            flight.tick()
        if flight.run.outcome == "crashed":
            break
    one_frame()
    shell.press("key:x")
    print(f"crashed at tick {flight.recorder.ticks}", file=sys.stderr)
    working, _ = paced(one_frame, lambda: type(shell.screen).__name__ != "Rewinding")
    counting, _ = paced(one_frame, lambda: type(shell.screen).__name__ == "Playing")
    return working + counting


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
    replay, (shell, one_frame) = recorded(), open_game()
    if rival == "replay":
        shell.replays.rivals.challenge(replay, "RIVAL")
    else:
        shell.options.ghost = rival
    shell.play(replay.starts[0], [(tick, each.turn) for tick, each in replay.presses.items()])
    return median(timings(one_frame, 380))


def watching_frame():
    replay, (shell, one_frame) = recorded(), open_game()
    shell.title()
    shell.replays.open(replay, "")
    return median(timings(one_frame, 160))


def replays_screen(figure="frame", runs="10000"):
    """With many runs stored: the time to `open` it, or a `frame` while it scrolls."""
    from game.screens.replays import ReplaysPage

    data, folder = files.encode(recorded()), library.shelf(library.BESTS)
    folder.mkdir(parents=True)
    for number in range(int(runs)):
        date = datetime.now(UTC) - timedelta(minutes=number)
        (folder / f"{date:%Y%m%d-%H%M%S-%f}.json").write_bytes(data)
    shell, one_frame = open_game()
    shell.title("bench")
    one_frame()
    opening = once(lambda: (ReplaysPage(shell, shell.screen).open(), one_frame()))
    shell.press("key:down")
    return opening if figure == "open" else median(timings(one_frame, 200))


if __name__ == "__main__":
    assert "WARPBROOD_HOME" in os.environ, "set WARPBROOD_HOME to an empty folder"
    print(globals()[sys.argv[1]](*sys.argv[2:]))
