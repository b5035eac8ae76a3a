"""Mixes effects, the engine and the music into one stream that never clips. It needs no device."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from random import Random

import numpy as np

from game.audio.music import Music
from game.audio.stereo import Fader, interpolated, panned
from game.audio.tape import Tape
from resources.sound.bank import Bank
from resources.sound.cue import Cue, Mood, Played
from resources.sound.effects import ENGINE
from resources.sound.synth import Packed, packed, resample, synthesise
from resources.sound.tone import LONGEST, RATE, Effect, Samples
from resources.sound.wav import decode_wav

MOST_VOICES = 16
MOST_ALIKE = 4
"""Of one effect at a time."""
PITCH_VARIATION = 0.05
STEREO_WIDTH = 0.7
"""A sound at the screen's edge is still heard in the other ear."""
STALE = 0.25
"""Seconds after which an effect is better not heard."""
READY_BARS = 1 / 16
"""A song comes on when the notes in this much of a bar are ready."""
MUSIC_LEVEL = 0.65
EFFECTS_LEVEL = 0.75
CEILING = 0.89
"""1 dB below full scale."""
RECOVERY = 4 / RATE
"""How fast the limiter lets go."""


@dataclass(eq=False)
class Voice:
    name: str
    unplayed: Samples


class Mixer:
    """One thread calls `receive` and another `play`. `in_background` steps through slow work."""

    def __init__(self, in_background: Callable[[Iterator[object]], object]) -> None:
        self.in_background = in_background
        self.bank = Bank()
        self.cue = Cue(0.0, [], Mood(), 1.0, 1.0)
        self.music = Music()
        self.arriving: deque[Voice] = deque(maxlen=MOST_VOICES)
        self.voices: list[Voice] = []
        self.random = Random(0)

        self.hum = synthesise(ENGINE)[RATE // 10 :][:RATE]
        self.hum_place = 0.0
        self.engine_note, self.engine_level = Fader(1.0, 0.4, 1.2), Fader(0.0, 0.3, 0.1)
        self.music_level, self.effects_level = Fader(0.0, 0.02, 0.02), Fader(0.0, 0.002, 0.02)
        self.gain = 1.0

    def receive(self, message: Cue | Bank) -> None:
        name = self.cue.mood.music
        if isinstance(message, Bank):
            old, self.bank = self.bank, message
            if name and old.songs.get(name) != message.songs.get(name):
                self._change_music()
            self.in_background(map(prepare, message.effects.values()))
            return
        self.cue, late = message, time.time() - message.sent > STALE
        if message.mood.music != name:
            self._change_music()
        if not late:
            for played in _loudest(message.sounds):
                self._start(played)

    def play(self, count: int) -> Samples:
        """The next `count` samples."""
        cue = self.cue
        effects = self._engine(cue.mood.engine, count) + self._voices(count)
        effects *= self.effects_level.toward(_loudness(cue.effects_volume) * EFFECTS_LEVEL, count)
        music = self.music.play(cue.mood, count)
        music *= self.music_level.toward(_loudness(cue.music_volume) * MUSIC_LEVEL, count)
        return self._limited(effects + music)

    def _change_music(self) -> None:
        name = self.cue.mood.music
        self.music.wanted = None

        def load() -> Iterator[object]:
            if name == self.cue.mood.music and (song := self.bank.song(name or "")):
                tape = Tape(song)
                yield from tape.synthesise_bars(READY_BARS)
                if name == self.cue.mood.music:
                    self.music.wanted = tape
                    yield from takewhile(
                        lambda _: self.music.wanted is tape, tape.synthesise_bars(song.bars)
                    )

        self.in_background(load())

    def _start(self, played: Played) -> None:
        name, pan, pitch, volume = played
        if effect := self.bank.effect(name):
            tape = self.music.wanted
            if not effect.tuned:
                pitch *= 1 + self.random.uniform(-PITCH_VARIATION, PITCH_VARIATION)
            elif tape:
                pitch *= 2 ** (tape.song.key / 12)
            samples = resample(prepare(effect), pitch)[: int(2 * LONGEST * RATE)]
            self.arriving.append(Voice(name, panned(samples, pan * STEREO_WIDTH, volume)))
            self.music.ducked_for = max(self.music.ducked_for, effect.duck)

    def _voices(self, count: int) -> Samples:
        """When there are too many, the one that is nearest to its end is faded out at once."""
        mixed = np.zeros((2, count), np.float32)
        while self.arriving:
            self.voices.append(voice := self.arriving.popleft())
            alike = [other for other in self.voices if other.name == voice.name]
            if len(alike) > MOST_ALIKE or len(self.voices) > MOST_VOICES:
                crowd = alike if len(alike) > MOST_ALIKE else self.voices
                self.voices.remove(ending := min(crowd[:-1], key=lambda v: v.unplayed.shape[1]))
                last = ending.unplayed[:, :count]
                mixed[:, : last.shape[1]] += last * np.linspace(1, 0, last.shape[1])
        for voice in self.voices:
            now, voice.unplayed = voice.unplayed[:, :count], voice.unplayed[:, count:]
            mixed[:, : now.shape[1]] += now
        self.voices = [voice for voice in self.voices if voice.unplayed.size]
        return mixed

    def _engine(self, note: float, count: int) -> Samples:
        notes = self.engine_note.toward(note or self.engine_note.value, count)
        places = (self.hum_place + np.cumsum(notes)) % len(self.hum)
        self.hum_place = places[-1]
        return interpolated(self.hum, places) * self.engine_level.toward(note > 0, count).astype(
            np.float32
        )

    def _limited(self, mixed: Samples) -> Samples:
        """The gain drops at once to what a sample allows, and climbs back slowly."""
        allowed = CEILING / np.maximum(CEILING, np.abs(mixed).max(axis=0))
        climb = np.arange(1, len(allowed) + 1) * RECOVERY
        gains = np.minimum.accumulate(np.minimum(allowed - climb, self.gain)) + climb
        self.gain = gains[-1]
        return np.asarray(mixed * gains, np.float32)


@lru_cache(maxsize=256)
def prepare(effect: Effect) -> Packed:
    source = effect.source
    return packed(decode_wav(source) if isinstance(source, bytes) else synthesise(source))


def _loudest(sounds: list[Played]) -> list[Played]:
    """One of each effect at each pitch: copies that start together would only be louder."""
    loudest = {}
    for name, pan, pitch, volume in sorted(sounds, key=lambda played: played[-1]):
        loudest[name, pitch] = name, pan, pitch, volume
    return list(loudest.values())[-MOST_VOICES:]


def _loudness(volume: float) -> float:
    """Equal steps of a setting should sound equal."""
    return float(volume**1.4)
