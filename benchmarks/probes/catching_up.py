"""A rewind, a seek and a continue, late in a stage. All three end at the tick that `sim` does."""

import time
from contextlib import closing
from functools import partial
from itertools import count

from benchmarks.probes.clock import once
from benchmarks.probes.replays import recorded
from benchmarks.probes.rig import open_game, turns_of
from game.input.script import Script
from game.replay.recorder import Recorder
from game.replay.rewind import BACK
from game.simulation.run import Run
from game.simulation.tick_driver import TickDriver


def late_crash(mode):
    """The replay of the expert's flight, in which it lets go near the end, and crashes."""
    cleared = recorded(mode)
    for last in count(cleared.result.ticks - 300, -60):
        with closing(Run(cleared.starts[0])) as run:
            driver = TickDriver(run, turns=[turn for turn in turns_of(cleared) if turn[0] < last])
            driver.recorder = Recorder(run)
            while run.outcome == "running" and not run.stop:
                driver.tick()
            if run.outcome == "crashed":
                return driver.recorder.replay()
    return None


def simulated(mode):
    """As `sim --turns` flies it, less the command's start-up, and with the cave already made."""
    replay = late_crash(mode)

    def fly():
        with closing(Run(replay.starts[0])) as run:
            driver = TickDriver(run, turns=turns_of(replay))
            for _ in range(replay.result.ticks - BACK):
                driver.tick()

    return once(fly)


def flown_by_hand(replay, ticks):
    shell, _, one_frame = open_game()
    shell.play(replay.starts[0])
    driver = shell.screen.driver
    driver.script = Script(turns_of(replay))
    one_frame(0.0)
    while driver.run.progress.ticks < ticks:
        driver.tick()
    one_frame(0.0)
    return shell, one_frame


def waited(begin, one_frame, done):
    """The time from a press to the frame that shows the flight, at up to 60 frames a second."""
    start, dt = time.perf_counter(), 1 / 60
    begin()
    while not done():
        took = once(partial(one_frame, dt)) / 1000
        dt = max(took, 1 / 60)
        time.sleep(dt - took)
    return (time.perf_counter() - start) * 1000


def counting_down(shell):
    return type(shell.screen).__name__ == "Countdown" and shell.screen.count < 4


def rewind(mode):
    """The key is pressed at the very moment of the crash, so no work has been done ahead."""
    replay = late_crash(mode)
    shell, one_frame = flown_by_hand(replay, replay.result.ticks)
    return waited(partial(shell.press, "key:x"), one_frame, partial(counting_down, shell))


def seek(mode):
    """Back from the crash, for which the stage must be begun again."""
    replay, (shell, _, one_frame) = late_crash(mode), open_game()
    shell.replays.open(replay, "")
    viewer = shell.screen.viewer
    for tick in (replay.result.ticks, replay.result.ticks - BACK):
        took = waited(partial(viewer.seek, tick), one_frame, lambda: viewer.target is None)
    return took


def continuing(mode):
    replay = late_crash(mode)
    shell, one_frame = flown_by_hand(replay, replay.result.ticks - BACK)
    shell.title()
    one_frame()
    begin = partial(shell.router.continue_raid, shell.player.raids.saved()[0])
    return waited(begin, one_frame, partial(counting_down, shell))
