"""A run is a pure function of its mode, seed, mods and input."""

import json
import os
import subprocess
import sys

import pytest

from components import LEFT, Tuning
from game.simulation.tick_driver import TickDriver
from systems import the
from systems.frame.comfort import Comfort

TICKS = 420


def checksum_at(trial, fps, speed=1.0):
    """Fly in real time, drawing as a window would, and look at the rules at one tick."""
    seen = []

    class Watched(TickDriver):
        def tick(self):
            super().tick()
            if trial.run.progress.ticks == TICKS:
                seen.append(trial.result())

    driver = Watched(trial.run, "expert", speed=speed)
    while not seen and trial.run.outcome == "running":
        driver.advance(1 / fps)
        trial.run.frame.finish()
    assert seen[0]["pods_destroyed"], "pick a seed with a kill, and so a jolt, in this time"
    return seen[0]["checksum"]


@pytest.mark.parametrize("mode", ["classic", "raid"])
def test_same_seed_and_turns_give_the_same_checksum_in_two_processes(warpbrood, mode):
    arguments = "sim", "--json", "--mode", mode, "--seed", "twice", "--pilot", "expert"
    first, second = (
        json.loads(warpbrood(*arguments, "--ticks", 600, env=os.environ | salt).stdout)
        for salt in ({"PYTHONHASHSEED": "1"}, {"PYTHONHASHSEED": "2"})
    )
    assert first == second
    assert first["turns"] > 0


def test_frame_rate_assists_and_comfort_leave_the_checksum_alone(start_run):
    unseen = start_run(seed="a")
    driver = TickDriver(unseen.run, "expert")
    for _ in range(TICKS):
        driver.tick()
    expected = unseen.result()["checksum"]

    for fps in (30, 60, 144):
        assert checksum_at(start_run(seed="a"), fps) == expected
    assisted = start_run(seed="a")
    assisted.run.frame.comfort = Comfort(shake=0, reduced_motion=True, high_contrast=True)
    assert checksum_at(assisted, 20, speed=0.7) == expected


def test_one_turn_a_tick_later_is_another_checksum(start_run):
    checksums = set()
    for wait in (5, 6):
        trial = start_run()
        trial.step(wait)
        trial.step(40 - wait, turn=LEFT)
        checksums.add(trial.result()["checksum"])
    assert len(checksums) == 2


def test_retry_starts_from_a_fresh_world(start_run):
    first = start_run()
    fresh = first.result()
    the(Tuning).ship_speed = 1
    first.step(30, turn=LEFT)
    assert start_run().result() == fresh


def test_rules_and_frame_systems_run_with_no_window_and_no_gl_library():
    script = """
import sys
from game.simulation.tick_driver import TickDriver
from game.simulation.run import Run
from game.start import Start

for mode in ("classic", "raid"):
    flight = TickDriver(Run(Start("a", mode)), "expert")
    for _ in range(30):
        flight.advance(1 / 60)
print([name for name in ("arcade", "pyglet", "pymunk") if name in sys.modules])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
