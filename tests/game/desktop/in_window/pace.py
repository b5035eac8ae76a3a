"""The window's loop, on a simulated clock, monitor and desktop."""

from math import floor
from random import Random

import numpy as np
import pytest

from game.desktop import opening_gl

with opening_gl():
    from game.desktop import loop

FRAMES = 1500


class Desktop:
    """Waits end up to a millisecond late, and a frame's work varies."""

    has_own_loop = False

    def __init__(self, rig, rate, honours_vsync, monkeypatch):
        self.now, self.chance = 0.0, Random(1)
        self.rate, self.honours_vsync = rate, honours_vsync
        self.steps, self.flips, self.events, self.waits = [], [], [], []
        self.window = window = rig.window
        monkeypatch.setattr(loop, "time", self)
        window.uncapped, window.fps, window.frames_left = False, None, FRAMES
        window.placement.refresh_rate, window.loop.backend = rate, self
        window.placement.find_monitor = lambda: None
        rig.shell.show, window.draw = self.steps.append, self.draw

    def perf_counter(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds + self.chance.uniform(0, 0.0002)

    def serve_event(self, timeout):
        """One event at a time, as on a Mac."""
        if self.events and self.events[0] <= self.now + timeout:
            self.now = max(self.now, self.events[0])
            self.waits.append(self.now - self.events.pop(0))
            return True
        self.now += timeout and timeout + self.chance.uniform(0, 0.001)
        return False

    def draw(self, dt):
        self.now += self.chance.uniform(0.2, 0.6) / self.rate
        if self.honours_vsync:
            self.now = (floor(self.now * self.rate) + 1) / self.rate + self.chance.uniform(
                0, 0.0005
            )
        self.flips.append(self.now)


@pytest.mark.parametrize("rate", [59.94, 144, 240])
@pytest.mark.parametrize("vsync", ["honoured", "ignored", "off"])
def test_frames_are_even_and_keep_time(rig, monkeypatch, rate, vsync):
    desktop = Desktop(rig, rate, vsync == "honoured", monkeypatch)
    rig.shell.options.vsync = vsync != "off"
    rig.window.run()
    steps, flips = np.array(desktop.steps[10:]), np.array(desktop.flips[10:])
    assert np.abs(steps * rate - 1).max() < 0.04
    assert steps[1:].sum() == pytest.approx(flips[-1] - flips[0], abs=1 / rate)
    refreshes = (flips[-1] - flips[0]) * rate
    assert refreshes == pytest.approx(len(flips) - 1, abs=4 if vsync == "ignored" else 0.5)


def test_frames_that_are_all_a_little_too_slow_are_even_too(rig, monkeypatch):
    desktop = Desktop(rig, 60, False, monkeypatch)
    rig.window.draw = lambda dt: desktop.sleep(0.022)
    rig.window.run()
    assert desktop.steps[50:] == pytest.approx([0.022] * (FRAMES - 50), abs=0.001)


def test_a_fast_mouse_leaves_no_backlog_and_events_are_served_during_the_wait(rig, monkeypatch):
    desktop = Desktop(rig, 60, False, monkeypatch)
    desktop.events = [number / 1000 for number in range(2000)]
    rig.window.frames_left = 125
    rig.window.run()
    assert desktop.events == []
    assert max(desktop.waits) < 1 / 60
    assert np.median(desktop.waits) < 0.002
