"""The row that every effect and instrument is made of."""

from dataclasses import dataclass
from typing import Annotated, Literal

import numpy as np
from msgspec import Meta, Struct
from numpy.typing import NDArray

RATE = 44100
"""Samples a second."""
LONGEST = 10.0
"""Seconds that an effect may last."""

Samples = NDArray[np.float32]
Hertz = Annotated[float, Meta(ge=1, le=20_000)]
Glide = Annotated[tuple[Hertz, ...], Meta(min_length=1, max_length=64)]
Share = Annotated[float, Meta(ge=0, le=1)]
Amount = Annotated[float, Meta(ge=0, le=100)]
Seconds = Annotated[float, Meta(ge=0, le=LONGEST / 2)]


class Tone(Struct, frozen=True, forbid_unknown_fields=True):
    """One oscillator. Several pitches or cutoffs are passed through evenly over its `time`."""

    wave: Literal["sine", "triangle", "saw", "square", "pulse", "noise"] = "square"
    pitch: Hertz | Glide = 440.0
    time: Annotated[float, Meta(ge=0.01, le=LONGEST / 2)] = 0.2
    volume: Share = 0.3
    start: Seconds = 0.0
    attack: Seconds = 0.002
    fade: Amount = 1.0
    """0 holds the volume, 1 lets it fall evenly, and more makes it fall sooner."""
    steps: bool = False
    """Play the pitches as notes, and do not glide."""
    cutoff: Hertz | Glide | None = None
    """Take away what lies above this."""
    floor: Hertz = 25.0
    """Take away what lies below this."""
    vibrato: tuple[Amount, Amount] = (0.0, 0.0)
    """Times a second, and semitones."""
    tremolo: tuple[Amount, Share] = (0.0, 0.0)
    """Times a second, and depth."""
    fm: tuple[Amount, Amount] = (0.0, 0.0)
    """The ratio and the depth of a sine that bends the wave, and dies away with it."""
    detune: Share = 0.0
    """Add a second oscillator, this many semitones away."""
    drive: Amount = 0.0
    """Distortion."""
    echo: Share = 0.0


@dataclass(frozen=True)
class Effect:
    source: tuple[Tone, ...] | bytes
    """Tones that sound together, or a WAV file."""
    tuned: bool = False
    """It is written in A minor, and moved into the music's key. Others vary a little in pitch."""
    duck: float = 0.0
    """Seconds for which the music makes room for it."""
