"""What the game tells the mixer."""

from dataclasses import dataclass
from difflib import get_close_matches
from typing import NamedTuple

from resources.sound.bank import Bank
from resources.sound.effects import EFFECTS

Played = tuple[str, float, float, float]
"""An effect's name, a pan from -1 to 1, a pitch and a volume."""


@dataclass(slots=True)
class Mood:
    """The sounds that never stop: the music and the engine."""

    music: str | None = None
    pace: float = 0.0
    """From 0 to 1. With it the music gains parts and tempo."""
    power: float = 1.0
    """From 0 to 1. The music winds down without it."""
    engine: float = 0.0
    """The engine's note, as a multiple of its first; 0 for silence."""
    muffled: bool = False

    def bounded(self) -> "Mood":
        """A copy that the mixer can play, whatever a mod has put here."""
        pace, power = within(self.pace, 0, 1), within(self.power, 0, 1)
        music = str(self.music) if self.music else None
        return Mood(music, pace, power, within(self.engine, 0, 8), bool(self.muffled))


class Cue(NamedTuple):
    sent: float
    """By the wall clock, which both processes share."""
    sounds: list[Played]
    mood: Mood
    music_volume: float
    effects_volume: float


def checked(bank: Bank, name: str, pan: float, pitch: float, volume: float) -> Played:
    """Raises for a name that is no sound, so that a mod's mistake is reported on its own line."""
    if not bank.effect(name):
        [nearest] = get_close_matches(str(name), [*bank.effects, *EFFECTS], n=1, cutoff=0)
        raise ValueError(f"there is no sound {name!r}: did you mean {nearest!r}?")
    return name, within(pan, -1, 1), within(pitch, 0.25, 4), within(volume, 0, 2)


def within(value: float, low: float, high: float) -> float:
    """NaN becomes `low`."""
    return float(min(high, max(low, value)))
