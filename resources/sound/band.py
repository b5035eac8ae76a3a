"""The parts that every song has, and the instruments that can take them."""

from dataclasses import dataclass

from resources.sound.tone import Tone


@dataclass(frozen=True)
class Part:
    instrument: str
    """Unless the song names another."""
    volume: float = 1.0
    pan: float = 0.0
    echo: float = 0.0
    octave: int = 4
    """The octave of a chord's root, when the part plays notes of the chord."""
    joins: float = 0.0
    """It is heard only from this pace on, where 0 is the first speed and 1 is flat out."""


PARTS = {
    "lead": Part("pulse", 0.82, echo=0.32),
    "bass": Part("bass", 1.1, octave=2),
    "drums": Part("drums", 1.05),
    "fills": Part("drums", 0.8, pan=-0.2),
    "pad": Part("strings", 0.9, pan=-0.35, echo=0.4),
    "arp": Part("pluck", 0.45, pan=0.5, echo=0.35, joins=0.12),
    "hats": Part("drums", 1.4, pan=0.4, joins=0.35),
    "double": Part("brass", 0.5, pan=-0.5, joins=0.6),
    "sparkle": Part("bell", 0.18, pan=-0.6, echo=0.4, octave=5, joins=0.85),
}

INSTRUMENTS = {
    "pulse": (
        Tone("pulse", 440, 3, 0.115, attack=0.006, cutoff=4500, vibrato=(5.8, 0.22)),
        Tone("triangle", 440, 3, 0.06, attack=0.006, vibrato=(5.8, 0.22)),
    ),
    "square": (Tone("square", 440, 2.5, 0.11, attack=0.005, cutoff=3800, vibrato=(6.2, 0.25)),),
    "brass": (Tone("saw", 440, 3, 0.2, 0, 0.015, cutoff=3600, detune=0.13, vibrato=(5.5, 0.16)),),
    "reed": (Tone("sine", 440, 3, 0.16, 0, 0.02, fm=(2, 1.7), vibrato=(5.5, 0.35)),),
    "organ": (
        Tone("triangle", 440, 3, 0.15, 0, 0.008, 0.3, tremolo=(6.5, 0.2)),
        Tone("square", 220, 3, 0.05, 0, 0.008, 0.3, cutoff=3000),
        Tone("sine", 1320, 3, 0.04, 0, 0.008, 0.3),
    ),
    "bell": (Tone("sine", 440, 1.2, 0.24, fade=2.5, fm=(3, 1.8)),),
    "pluck": (Tone("saw", 440, 0.3, 0.17, fade=1.5, cutoff=(5000, 1200, 600)),),
    "strings": (Tone("saw", 440, 3, 0.05, 0, 0.12, 0.5, cutoff=1500, floor=180, detune=0.15),),
    "bass": (
        Tone("saw", 440, 0.9, 0.15, attack=0.004, cutoff=(2000, 600, 450, 400, 400)),
        Tone("sine", 440, 2, 0.15, attack=0.004),
    ),
    "acid": (
        Tone("saw", 440, 0.4, 0.15, attack=0.003, cutoff=(3600, 700, 350, 300), drive=1.5),
        Tone("sine", 440, 1.5, 0.13, attack=0.003),
    ),
    "rubber": (Tone("sine", 440, 0.9, 0.2, attack=0.004, fade=1.5, fm=(1, 2.6)),),
}
"""Each as it plays the A of 440 hertz."""

DRUMS = {
    "k": (
        Tone("sine", (190, 70, 52, 46, 44), 0.2, 0.4, fade=1.3, drive=0.6),
        Tone("noise", 5000, 0.015, 0.12),
    ),
    "s": (
        Tone("noise", (10000, 5000), 0.19, 0.34, fade=2.2, floor=700),
        Tone("triangle", (260, 175, 165), 0.11, 0.26, fade=1.6),
    ),
    "h": (Tone("noise", 19000, 0.045, 0.15, fade=2, floor=7000),),
    "o": (Tone("noise", 19000, 0.2, 0.12, fade=1.8, floor=6000),),
    "c": (Tone("noise", (19000, 11000), 1.4, 0.17, fade=3, floor=3500),),
    "t": (Tone("triangle", (260, 170, 150), 0.2, 0.32, fade=1.8),),
    "l": (Tone("triangle", (170, 105, 90), 0.26, 0.36, fade=1.8),),
    "m": (Tone("sine", 540, 0.16, 0.13, fade=3, fm=(2.76, 5)),),
}
"""Kick, snare, hat, open hat, cymbal, tom, low tom and metal."""

PATTERNS = {
    "pad": "*",
    "arp": "1 2 3 4 3 2 1 2 3 4 5 4 3 2 3 4",
    "hats": ". h o h . h o h . h o h . h o h",
    "sparkle": "4 . 3 . 5 . 4 3 . 4 . 3 5 . 6 .",
    "fills": "c | . | . | . . . . . . . s | . | . | . | . . . . . . . . s . s s t t l l",
}
"""What a part plays where a song does not say."""
