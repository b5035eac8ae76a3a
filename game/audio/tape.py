"""Plays a song without end: notes are written on a tape just before the head reaches them.

A loop has no seam, since the last notes ring on over the first. Tempo is how closely notes are
written, and a power failure is the tape slowing down.
"""

from collections.abc import Iterator

import numpy as np

from game.audio.stereo import interpolated, panned
from resources.sound.band import DRUMS, INSTRUMENTS, PARTS
from resources.sound.song import Note, Song, Sound
from resources.sound.synth import Curve, Packed, packed, synthesise
from resources.sound.tone import RATE, Samples

LENGTH = 8 * RATE
REWIND_AT = 2 * RATE
"""When the head passes this, the tape is shifted back by as much. The rest of its length is
room for the longest note and its echoes."""
HURRY = 0.12
"""How much faster the music is at full pace."""
JOINING = 0.1
"""A part fades in over this much pace."""
ECHO_BARS = 3 / 16
LEGATO = 0.88
"""The share of its written length for which a note is held."""


class Tape:
    def __init__(self, song: Song) -> None:
        self.song = song
        self.bar_time = 240 / song.tempo
        self.samples: dict[Sound, Packed] = {}
        self.tape = np.zeros((2, LENGTH), np.float32)
        self.head = 0.0
        """The place on the tape that is being played, in samples."""
        self.next = 0
        """The number of the next note to write."""
        self.due = song.notes[0].bar * self.bar_time * RATE
        """The place at which that note begins."""

    def synthesise_bars(self, bars: float) -> Iterator[Packed]:
        """Synthesise the notes of the first bars, one a step, so that `play` need not."""
        for note in self.song.notes:
            if note.bar < bars and note.sound not in self.samples:
                yield self._sample(note.sound)

    def play(self, speeds: Curve, pace: float) -> Samples:
        """One sample for each speed, of which 1 is the tape's own."""
        places = self.head + np.cumsum(speeds)
        self.head = places[-1]
        notes, bar = self.song.notes, self.bar_time * RATE / (1 + HURRY * pace)
        while self.due <= self.head + 1:
            note = notes[self.next]
            self._write(note, pace, bar)
            self.next = (self.next + 1) % len(notes)
            self.due += (notes[self.next].bar - note.bar + self.song.bars * (not self.next)) * bar
        played = interpolated(self.tape, places)
        if self.head > REWIND_AT:
            self.tape[:, :-REWIND_AT] = self.tape[:, REWIND_AT:]
            self.tape[:, -REWIND_AT:] = 0
            self.head, self.due = self.head - REWIND_AT, self.due - REWIND_AT
        return played

    def jump_to_climax(self) -> None:
        """Go on at once from the first beat of the song's climax."""
        notes, start = self.song.notes, self.song.climax
        self.next = next((n for n, note in enumerate(notes) if note.bar >= start), 0)
        self.head = self.due = float(int(self.head) + 1)
        self.tape[:, int(self.head) :] = 0

    def _write(self, note: Note, pace: float, bar: float) -> None:
        part = PARTS[note.part]
        volume = part.volume * min(1, (pace - part.joins) / JOINING + (not part.joins))
        if volume > 0:
            samples = self._sample(note.sound).astype(np.float32)
            echoes = [(-0.8, part.echo), (0.8, part.echo * 0.6)] if part.echo else []
            for number, (pan, share) in enumerate([(part.pan, 1.0), *echoes]):
                start = int(self.due + number * ECHO_BARS * bar) + 1
                self.tape[:, start : start + len(samples)] += panned(samples, pan, volume * share)

    def _sample(self, sound: Sound) -> Packed:
        if sound in self.samples:
            return self.samples[sound]
        if sound.pitch is None:
            samples = synthesise(DRUMS[sound.instrument])
        else:
            ratio, held = 2 ** ((sound.pitch - 69) / 12), sound.held * self.bar_time * LEGATO
            samples = synthesise(INSTRUMENTS[sound.instrument], ratio, held)
        return self.samples.setdefault(sound, packed(samples))
