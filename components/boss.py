"""Bosses: bugs that can be hurt only at their weak points."""

from dataclasses import dataclass, field

from components.units import TICK_RATE


@dataclass(frozen=True, slots=True)
class BossPhase:
    """So many weak points of so much `health`, while the boss makes its moves in turn."""

    weak_points: int
    health: int
    moves: tuple[str, ...]
    every: float
    spin: float = 0.0
    """How fast the weak points circle it, in radians a second."""


@dataclass(slots=True)
class Boss:
    """Its weak points look like `sprite`, and keep `spread` from it: in a ring, or as a `tail`."""

    phases: tuple[BossPhase, ...]
    sprite: str
    spread: float
    tail: bool = False
    phases_ended: int = 0
    rest_ticks: int | None = TICK_RATE
    """The ticks until its next phase, or its death. None during a phase."""
    spoke_x: float = 0.0
    spoke_y: float = 1.0
    """The unit vector to the first weak point of its ring."""


@dataclass(slots=True)
class WeakPoint:
    """The part of a boss at this place in its ring or tail."""

    boss: int = field(compare=False)
    place: int
