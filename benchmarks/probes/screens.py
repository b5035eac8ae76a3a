"""The screens with 10,000 runs stored, and the game at rest."""

import sys
import time
from contextlib import closing
from dataclasses import astuple
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from statistics import mean

from benchmarks.probes.clock import SEED, once
from benchmarks.probes.rig import flown, open_game
from game.replay import files, library
from game.start import Start
from game.storage.scores import Entry
from tests.game.interface.driver import Driver, launch
from tests.game.interface.tour import tour

RUNS = 10_000


def store_runs():
    rng, replay = Random(1), files.encode(flown(Start(SEED)))
    library.folder_path(library.BESTS).mkdir(parents=True)
    statements = []
    for number in range(RUNS):
        name = f"{datetime.now(UTC) - timedelta(minutes=number):%Y%m%d-%H%M%S-%f}.json"
        (library.folder_path(library.BESTS) / name).write_bytes(replay)
        mode, seed = rng.choice(["classic"] * 4 + ["raid"]), f"seed{rng.randrange(RUNS // 2)}"
        row = astuple(Entry(mode=mode, seed=seed, score=rng.randrange(20_000), replay=name))
        statements.append((f"INSERT INTO runs VALUES ({','.join('?' * len(row))})", row))
    with closing(launch()) as shell:
        shell.player.database.write(*statements)


def slowest():
    """The mean frame of the slowest screen in a tour of them all, in its first 20 frames."""
    store_runs()
    shell, _, one_frame = open_game()
    shell.quit, frames = lambda: None, []
    for _ in tour(Driver(shell)):
        screen, times = shell.screen, []
        while shell.screen is screen and len(times) < 20:
            times.append(once(one_frame))
        frames.append((mean(times), type(screen).__name__))
    print(*(f"{name} {ms:.1f}" for ms, name in sorted(frames)[:-6:-1]), sep=", ", file=sys.stderr)
    return max(frames)[0]


def opening(name):
    """The longest wait for a frame, on opening `scores` or `replays` and leafing through it."""
    store_runs()
    shell, _, one_frame = open_game()
    times = [once(lambda: (shell.router.open_page(name), one_frame()))]
    times += [once(lambda: (shell.screen.command("right"), one_frame())) for _ in range(8)]
    return max(times)


def cpu(state, seconds=5):
    """In percent of a core, for the game and its mixer: `playing`, `paused` or `minimised`."""
    shell, window, one_frame = open_game()
    window.fps, window.uncapped, shell.options.practice = 60, False, True
    shell.play(Start(SEED))
    if state == "paused":
        shell.press("key:escape")
    elif state == "minimised":
        window.on_hide()

    def used():
        fields = Path(f"/proc/{shell.speaker.process.pid}/stat").read_text().split()
        return time.process_time() + (int(fields[13]) + int(fields[14])) / 100

    for length in (2, seconds):
        start, before = time.perf_counter(), used()
        while time.perf_counter() - start < length:
            one_frame()
    return (used() - before) / seconds * 100
