"""The warp starfield. Stars have no Position or Velocity: they live on the screen."""

from dataclasses import dataclass
from random import Random

from components.units import Color


@dataclass(slots=True)
class Warp:
    """How fast the hive flies, from 0 to 1."""

    speed: float = 1.0


@dataclass(slots=True)
class Star:
    """`speed` is at full warp. `streak_ticks` counts down the streak that it threw."""

    x: float
    y: float
    color: Color
    speed: float
    streak_ticks: int = 0
    streak_color: Color = (0, 0, 0)


@dataclass(slots=True)
class StarField:
    """The direction in which the stars fly, and their own random generator."""

    x: float
    y: float
    rng: Random
