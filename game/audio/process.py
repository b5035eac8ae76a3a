"""The mixer's process: cues come in on stdin, and one endless stream goes out to the device."""

import pickle
import sys
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import islice
from threading import Lock, Thread

from game.audio.device import PERIOD, Device, NoDeviceError
from game.audio.mixer import Mixer, prepare
from resources.sound.effects import EFFECTS

AHEAD = 1280
"""Samples mixed ahead of the device: 29 ms, or two and a half of its periods."""
MOST_AHEAD = 5120
POLL_TIME = 0.004
CALM_POLLS = 1000
"""After this many polls with a period or more to spare, the queue is made a little shorter."""
RETRY_TIME = 1.0
"""Seconds between tries to open a device, while there is none."""
REST_TIME = 0.03

_one_at_a_time = Lock()


def serve() -> None:
    """Play until the game closes the pipe."""
    # The thread that feeds the device must not wait long for the one that synthesises.
    sys.setswitchinterval(0.0005)
    mixer = Mixer(lambda steps: Thread(target=_step_slowly, args=(steps,), daemon=True).start())
    Thread(target=_play_forever, args=(mixer,), daemon=True).start()
    mixer.in_background(map(prepare, EFFECTS.values()))
    with suppress(EOFError, pickle.UnpicklingError, KeyboardInterrupt):
        while True:
            mixer.receive(pickle.load(sys.stdin.buffer))


def _play_forever(mixer: Mixer) -> None:
    while True:
        with suppress(NoDeviceError), closing(Device()) as device:
            # The effects that were cued while there was no device are too late now.
            mixer.arriving.clear()
            _play_while_connected(mixer, device)
        time.sleep(RETRY_TIME)


def _play_while_connected(mixer: Mixer, device: Device) -> None:
    ahead, calm = AHEAD, 0
    device.queue(mixer.play(ahead))
    while device.connected:
        queued = device.queued
        calm = calm + 1 if queued >= PERIOD else 0
        if queued == 0:
            # The queue ran dry, so this machine or this device needs a longer one.
            ahead = min(MOST_AHEAD, ahead * 2)
        elif calm == CALM_POLLS:
            ahead, calm = max(AHEAD, ahead - PERIOD // 2), 0
        if queued < ahead:
            device.queue(mixer.play(ahead - queued))
        time.sleep(POLL_TIME)


def _step_slowly(steps: Iterator[object]) -> None:
    """With no GPU, a core that is kept busy here would cost the game frames."""
    while True:
        # Two syntheses at once would need twice the memory.
        with _one_at_a_time:
            if not list(islice(steps, 1)):
                return
        time.sleep(REST_TIME)
