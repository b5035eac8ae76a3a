"""The system's audio device, through SDL."""

import numpy as np

from game.sdl import load_sdl
from resources.sound.tone import RATE, Samples

BYTES = 4
"""Of a 16-bit stereo sample."""
PERIOD = 512
"""Samples that the device takes at a time."""


class NoDeviceError(Exception):
    """Holds SDL's reason."""


class Device:
    """The default device. SDL moves the stream when the system chooses another."""

    def __init__(self) -> None:
        self.sdl = sdl = load_sdl()
        self.id = 0
        if sdl.SDL_InitSubSystem(sdl.SDL_INIT_AUDIO) == 0:
            wanted = sdl.SDL_AudioSpec(RATE, sdl.AUDIO_S16SYS, 2, PERIOD)
            self.id = sdl.SDL_OpenAudioDevice(None, 0, wanted, None, 0)
        if not self.id:
            reason = sdl.SDL_GetError().decode(errors="replace")
            self.close()
            raise NoDeviceError(reason)
        sdl.SDL_PauseAudioDevice(self.id, 0)

    @property
    def driver(self) -> str:
        """Such as "pulseaudio", "wasapi" or "coreaudio"."""
        return str(self.sdl.SDL_GetCurrentAudioDriver().decode())

    @property
    def connected(self) -> bool:
        return bool(self.sdl.SDL_GetAudioDeviceStatus(self.id) == self.sdl.SDL_AUDIO_PLAYING)

    @property
    def queued(self) -> int:
        """Samples that the device has not taken yet."""
        return int(self.sdl.SDL_GetQueuedAudioSize(self.id)) // BYTES

    def queue(self, samples: Samples) -> None:
        data = (samples.T * 32767).astype(np.int16).tobytes()
        self.sdl.SDL_QueueAudio(self.id, data, len(data))

    def close(self) -> None:
        """Closes the driver too, so that the next Device tries them all again."""
        self.sdl.SDL_QuitSubSystem(self.sdl.SDL_INIT_AUDIO)
