"""How far the mixer keeps ahead, on a simulated clock so that the machine's load is no matter."""

import pytest

from resources.sound.tone import RATE
from systems.audio import process
from systems.audio.device import PERIOD
from systems.audio.mixer import Mixer


class SimulatedDevice:
    """Takes a period at a time, in real time. Every tenth sleep of the mixer's is `late`."""

    def __init__(self, late):
        self.late, self.queued, self.most_queued = late, 0, 0
        self.sleeps, self.now, self.taken, self.gaps = 0, 0.0, 0, []

    @property
    def connected(self):
        return self.now < 5

    def queue(self, samples):
        self.queued += samples.shape[1]
        self.most_queued = max(self.most_queued, self.queued)

    def sleep(self, seconds):
        self.sleeps += 1
        self.now += seconds + self.late * (self.sleeps % 10 == 0)
        while self.taken < self.now * RATE:
            if self.queued < PERIOD:
                self.gaps.append(self.now)
            self.queued, self.taken = max(0, self.queued - PERIOD), self.taken + PERIOD


@pytest.fixture
def play(monkeypatch):
    def run(late):
        device = SimulatedDevice(late)
        monkeypatch.setattr(process, "time", device)
        process._play_while_connected(Mixer(list), device)
        return device

    return run


def test_a_machine_that_keeps_up_has_no_gap_and_little_delay(play):
    device = play(late=0.005)
    assert device.gaps == []
    assert device.most_queued / RATE < 0.03


def test_a_machine_that_stalls_gets_a_longer_queue_and_then_has_no_gap(play):
    device = play(late=0.06)
    assert 0 < max(device.gaps) < 2
    assert device.most_queued / RATE < 0.12
