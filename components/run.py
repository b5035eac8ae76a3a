"""The state of the run as a whole: one of each."""

from dataclasses import dataclass
from random import Random
from typing import Literal

Outcome = Literal["running", "won", "crashed"]


@dataclass(slots=True)
class Dice:
    """The rules' random generator."""

    rng: Random


@dataclass(slots=True)
class Progress:
    """How the run stands. `ticks` stops counting when the run ends."""

    seed: str
    mode: str
    par: int
    outcome: Outcome = "running"
    ticks: int = 0
    turns: int = 0
    shots: int = 0
    shots_landed: int = 0
    kills: int = 0
    pods_destroyed: int = 0
    generators_destroyed: int = 0
    bosses_destroyed: int = 0
    top_speed: float = 0.0
    medal: str | None = None
    killed_by: str | None = None


@dataclass(slots=True)
class Score:
    """The multiplier falls back to 1 when `chain_ticks` runs out."""

    points: int = 0
    multiplier: int = 1
    chain_ticks: int = 0
