"""Times the screens with 10,000 runs stored: `xvfb-run -a python -m benchmarks.menus`."""

import os
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import astuple
from random import Random
from statistics import median

from benchmarks.baselines import Blit
from game.desktop import opening_gl
from game.start import Start
from game.storage.scores import Entry
from tests.screens.driver import Driver, launch
from tests.screens.tour import tour

SIZE = 1280, 720
RUNS = 10_000
CLOCK = time.process_time if "--cpu" in sys.argv else time.perf_counter
"""On a busy machine, `--cpu` is steadier. It adds up the software renderer's threads."""


def milliseconds(action):
    start = CLOCK()
    action()
    return (CLOCK() - start) * 1000


def store_runs(database):
    rng = Random(1)
    for _ in range(RUNS):
        mode, seed = rng.choice(["classic"] * 4 + ["raid"]), f"seed{rng.randrange(RUNS // 2)}"
        row = astuple(Entry(mode=mode, seed=seed, score=rng.randrange(20_000)))
        database.unsaved.append((f"INSERT INTO runs VALUES ({','.join('?' * len(row))})", row))
    database.write()


class Timed(Driver):
    """Keeps the longest that a press took on each screen."""

    def __init__(self, shell):
        super().__init__(shell)
        self.presses = {}

    def tap(self, *controls):
        for control in controls:
            took = milliseconds(lambda: self.shell.press(control))  # noqa: B023
            self.presses[self.at] = max(took, self.presses.get(self.at, 0))
            self.shell.screen.release(control)
            self.frame()


def frame_of(window):
    window.switch_to()
    window.ctx.activate(window.ctx)
    window.on_update(1 / 60)
    window.draw(1 / 60)
    window.ctx.finish()


def screens(game, window, blit):
    frames = {}
    for _ in tour(game):
        screen, ours = game.shell.screen, []
        while game.shell.screen is screen and len(ours) < 20:
            ours.append(milliseconds(lambda: frame_of(window)))
        blit.window.switch_to()
        blit.window.ctx.activate(blit.window.ctx)
        bare = median(milliseconds(blit.frame) for _ in range(20))
        name = type(screen).__name__
        frames[name] = max(frames.get(name, (0, 0)), (median(ours) / bare, median(ours)))
        window.switch_to()
        window.ctx.activate(window.ctx)
    print("| screen | frame, ms | times the bare upscale | slowest press into it, ms |\n|-|-|-|-|")
    for name, (ratio, took) in frames.items():
        print(f"| {name} | {took:.1f} | {ratio:.2f} | {game.presses.get(name, 0):.1f} |")


def retry(game):
    game.shell.play(Start("retry"))
    times = []
    for _ in range(15):
        game.crash()
        times.append(milliseconds(lambda: game.shell.press("key:enter")))
    print(f"a retry: {median(times):.1f} ms, at worst {max(times):.1f}")


def cpu_share(window, seconds=4):
    """Of one core, with the window keeping its own pace."""
    start, used = time.perf_counter(), time.process_time()
    while time.perf_counter() - start < seconds:
        window.on_update(1 / 60)
        window.draw(1 / 60)
    return (time.process_time() - used) / seconds


def at_rest(game, window):
    window.fps, window.uncapped, game.shell.options.practice = 60, False, True
    game.shell.play(Start("rest"))
    playing = cpu_share(window)
    game.do("pause")
    paused = cpu_share(window)
    game.shell.title()
    window.on_hide()
    hidden = cpu_share(window)
    print(f"CPU: play {playing:.0%}, paused {paused:.1%}, the title minimised {hidden:.1%}")


def main():
    with tempfile.TemporaryDirectory() as home, opening_gl():
        from game.desktop.window import Window

        os.environ["WARPBROOD_HOME"] = home
        with closing(launch()) as shell:
            store_runs(shell.player.database)
        print(f"opening the scores: {milliseconds(lambda: launch().close()):.1f} ms")
        with closing(launch()) as shell:
            shell.title()
            shell.quit = shell.speaker.start = lambda *_: None
            blit, window, game = Blit(SIZE), Window(shell, SIZE, fps=0), Timed(shell)
            screens(game, window, blit)
            retry(game)
            at_rest(game, window)


if __name__ == "__main__":
    main()
