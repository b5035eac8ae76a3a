"""The mixer's process: cues come in on stdin, and one endless stream goes out through pyglet."""

import os
import pickle
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from threading import Thread
from typing import Any

import numpy as np
import pyglet

from resources import FOLDER
from resources.sound.effects import EFFECTS
from resources.sound.tone import RATE
from systems.audio.mixer import Mixer, prepare

# Importing pyglet.media opens the device, and would open a hidden window.
pyglet.options.shadow_window = False
os.environ.setdefault("ALSOFT_CONF", str(FOLDER / "sound" / "openal.conf"))

from pyglet import media  # noqa: E402
from pyglet.media.codecs import AudioData, AudioFormat  # noqa: E402
from pyglet.media.drivers.base import AbstractAudioPlayer  # noqa: E402
from pyglet.media.player_worker_thread import PlayerWorkerThread  # noqa: E402

BYTES = 4
"""Of a 16-bit stereo sample."""
AHEAD = 1280
"""Samples mixed ahead of the device, 29 ms: a little more than OpenAL takes at a time."""
MOST_AHEAD = 5120
POLL_TIME = 0.005
REST_TIME = 0.03


def driver_name() -> str:
    """Such as "openal", or "silent" where there is no device."""
    return type(media.get_audio_driver()).__module__.split(".")[-2]


class Stream(media.StreamingSource):
    def __init__(self, mixer: Mixer) -> None:
        self.mixer = mixer
        self.audio_format = AudioFormat(2, 16, RATE)  # type: ignore[assignment]
        self.ahead = AHEAD
        self.player = media.Player()
        self.player.queue(self)
        # pyglet would buffer 0.9 s, and would drop or repeat samples to keep time with a video.
        PlayerWorkerThread._nap_time = POLL_TIME
        AbstractAudioPlayer.audio_buffer_length = 0.0
        AbstractAudioPlayer.audio_desync_time_minor = 1e9
        AbstractAudioPlayer.audio_desync_time_critical = 1e9
        self.player.play()

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData:
        output: Any = self.player._audio_player
        if num_bytes == output._buffered_data_ideal_size == self.ahead * BYTES:
            # It ran dry, so this machine or this device needs more in hand.
            self.ahead = min(MOST_AHEAD, self.ahead + 256)
        output._buffered_data_ideal_size = self.ahead * BYTES
        output._buffered_data_comfortable_limit = (self.ahead - 128) * BYTES
        samples = self.mixer.play(max(1, num_bytes // BYTES))
        data = (samples.T * 32767).astype(np.int16).tobytes()
        return AudioData(data, len(data))


def _unhurried(steps: Iterator[object]) -> None:
    """With no GPU, a core that is kept busy here would cost the game frames."""
    for _ in steps:
        time.sleep(REST_TIME)


def serve() -> None:
    """Play until the game closes the pipe."""
    if driver_name() == "silent":
        return
    # The stream's thread must not wait long for the one that synthesises.
    sys.setswitchinterval(0.0005)
    mixer = Mixer(lambda steps: Thread(target=_unhurried, args=(steps,), daemon=True).start())
    stream = Stream(mixer)
    mixer.in_background(map(prepare, EFFECTS.values()))
    with suppress(EOFError, pickle.UnpicklingError, KeyboardInterrupt):
        while True:
            mixer.take(pickle.load(sys.stdin.buffer))
    stream.player.delete()
