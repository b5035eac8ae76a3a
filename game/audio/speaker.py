"""The game's end of the pipe to the mixer. A frame does no more than add a cue to a queue."""

import os
import pickle
import time
from collections.abc import Sequence
from contextlib import suppress
from queue import SimpleQueue
from subprocess import DEVNULL, PIPE, Popen
from threading import Thread

from resources.sound.bank import Bank
from resources.sound.cue import Cue, Mood, Played
from systems.frame.frame import Frame

MENU_PACE = 0.25
BACKLOG = 120
"""Cues are dropped while this many wait."""
SILENCERS = {"SDL_AUDIODRIVER": "dummy", "PYGLET_AUDIO": "silent"}
LEAN = {"MALLOC_ARENA_MAX": "1", "MALLOC_MMAP_THRESHOLD_": "1000000", "OPENBLAS_NUM_THREADS": "1"}
"""Without these in the mixer's environment, glibc would keep a heap for each thread and the memory
of each old song, and numpy would start a thread for each core."""


def silenced_by() -> str | None:
    """The environment variable that switches the sound off, if one is set so."""
    return next((name for name, off in SILENCERS.items() if os.environ.get(name) == off), None)


class Speaker:
    """Silent until it is started, and again if the mixer's process ends."""

    def __init__(self) -> None:
        self.music_volume = 1.0
        self.effects_volume = 1.0
        self.sounds: list[Played] = []
        self.process: Popen[bytes] | None = None
        self._queue: SimpleQueue[Cue | Bank | None] = SimpleQueue()
        self._thread: Thread | None = None
        self._closed = False
        self._bank = Bank()
        self._state: object = None

    def start(self, command: Sequence[str]) -> None:
        """Run the mixer with this command, unless it has been run."""
        if self._thread is None:
            self._thread = Thread(target=self._feed, args=(command,), daemon=True)
            self._thread.start()

    def play(self, sound: str, pitch: float = 1.0) -> None:
        """An effect from outside the run, such as a menu's. It goes out with the next frame."""
        self.sounds.append((sound, 0.0, pitch, 1.0))

    def play_frame(self, frame: Frame, music: str | None = None, paused: bool = False) -> None:
        """Play a frame, before its `finish`. Given `music`, that plays and the run is not heard."""
        sounds, self.sounds = self.sounds + ([] if music else frame.sounds), []
        mood = Mood(music, MENU_PACE) if music else frame.mood.bounded()
        if paused:
            mood.engine, mood.muffled = 0.0, True
        if self._thread is None or self._queue.qsize() > BACKLOG:
            return
        if frame.bank is not self._bank and frame.bank != self._bank:
            self._queue.put(frame.bank)
        self._bank = frame.bank
        state = mood, self.music_volume, self.effects_volume
        if sounds or state != self._state:
            self._state = state
            self._queue.put(Cue(time.time(), sounds, *state))

    def close(self) -> None:
        self._closed = True
        if self._thread:
            self._queue.put(None)
            # The thread may be stuck in a write.
            if self.process:
                self.process.kill()
            self._thread.join()

    def _feed(self, command: Sequence[str]) -> None:
        # With no device, ALSA prints a page of errors.
        env = os.environ | LEAN
        with (
            suppress(OSError),
            Popen(command, env=env, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL) as self.process,
        ):
            assert self.process.stdin
            # `close` may have come before there was a process for it to kill.
            while not self._closed and (message := self._queue.get()) is not None:
                pickle.dump(message, self.process.stdin)
                self.process.stdin.flush()
            self.process.kill()
