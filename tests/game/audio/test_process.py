"""How far the mixer keeps ahead, on a simulated clock so that the machine's load is no matter."""

import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest

from game.audio import process
from game.audio.device import PERIOD
from resources.sound.tone import RATE


class SimulatedDevice:
    """Takes a period at a time. For the first 5 s, every tenth sleep of the mixer is `late`."""

    def __init__(self, late, seconds):
        self.seconds = seconds
        self.late, self.queued, self.most_queued = late, 0, 0
        self.sleeps, self.now, self.taken, self.gaps = 0, 0.0, 0, []

    @property
    def connected(self):
        return self.now < self.seconds

    def queue(self, samples):
        self.queued += samples.shape[1]
        self.most_queued = max(self.most_queued, self.queued)

    def sleep(self, seconds):
        self.sleeps += 1
        self.now += seconds + self.late * (self.sleeps % 10 == 0 and self.now < 5)
        while self.taken < self.now * RATE:
            if self.queued < PERIOD:
                self.gaps.append(self.now)
            self.queued, self.taken = max(0, self.queued - PERIOD), self.taken + PERIOD


@pytest.fixture
def play(monkeypatch):
    def run(late, seconds=5):
        device = SimulatedDevice(late, seconds)
        monkeypatch.setattr(process, "time", device)
        process._play_while_connected(SimpleNamespace(play=lambda n: np.zeros((2, n))), device)
        return device

    return run


def test_a_machine_that_keeps_up_has_no_gap_and_little_delay(play):
    device = play(late=0.005)
    assert device.gaps == []
    assert device.most_queued / RATE < 0.03


def test_a_machine_that_stalls_gets_a_longer_queue_until_it_is_calm_again(play):
    device = play(late=0.06, seconds=80)
    assert 0 < max(device.gaps) < 0.5
    assert device.queued / RATE < 0.03 < device.most_queued / RATE < 0.12


def test_the_mixers_process_imports_none_of_the_game():
    script = "import sys, game.audio.process; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "game.audio.mixer" in modules
    assert not {"systems", "components", "game.cli", "PIL", "numpy.random"} & set(modules)
