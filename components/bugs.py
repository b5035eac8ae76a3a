"""What bugs are made of. Speeds are in pixels a second, and times in seconds.

A part whose class has `defence = True` works even while its bug sleeps, if `sleep_guard` is tuned.
"""

from dataclasses import dataclass
from typing import ClassVar

from components.units import TICK_RATE


@dataclass(slots=True)
class Creature:
    """A bug, of the kind registered under this name."""

    kind: str


@dataclass(slots=True)
class Asleep:
    """Holds a bug's behaviour until a ship comes near."""

    parts: list[object]


@dataclass(slots=True)
class Arming:
    """A threat that has just appeared, and cannot hurt for this many ticks."""

    ticks: int = TICK_RATE


@dataclass(slots=True)
class Chase:
    """Flies towards the ship, or away from it, until it is `distance` off."""

    speed: float
    distance: float = 0.0


@dataclass(slots=True)
class Crawl:
    """Creeps along the rock towards the ship."""

    speed: float


@dataclass(slots=True)
class Armour:
    """Shots at its front glance off. It walks that way, and turns to the ship in steps."""

    defence: ClassVar[bool] = True
    speed: float
    turn_time: float
    heading: int = 0
    ticks: int = 0


@dataclass(slots=True)
class Burrow:
    """Carves the rock that is in its way."""

    radius: float


@dataclass(slots=True)
class Mine:
    """Lit by a wound or by the ship passing. When its fuse runs out it wounds all in `radius`."""

    defence: ClassVar[bool] = True
    radius: float
    fuse_ticks: int | None = None


@dataclass(slots=True)
class Attack:
    """After each `every` with the ship in `reach`: a second's warning, then its next move."""

    moves: tuple[str, ...]
    every: float
    reach: float = 140.0
    waited: float = 0.0
    warning_ticks: int = 0
    made: int = 0
    aim_x: float = 0.0
    aim_y: float = 0.0

    def __post_init__(self) -> None:
        # ("spit") is a string, where ("spit",) was meant.
        self.moves = (self.moves,) if isinstance(self.moves, str) else tuple(self.moves)

    @property
    def move(self) -> str:
        return self.moves[self.made % len(self.moves)]


@dataclass(slots=True)
class Dash:
    """In a leap or a charge: nothing steers it until the ticks run out or it meets rock."""

    ticks: int


@dataclass(slots=True)
class Glob:
    """Spit. It hurts the ship, dies on rock, and cannot be shot."""


@dataclass(slots=True)
class Knot:
    """A part of the web centred on this place. Cutting one knot brings it all down."""

    web: tuple[float, float]
