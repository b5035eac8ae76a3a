"""What upgrades add to the ship and its shots."""

from dataclasses import dataclass


@dataclass(slots=True)
class Rebounds:
    """The bounces off rock that a shot has left."""

    left: int


@dataclass(slots=True)
class Returning:
    """A shot that turns round when this many ticks have passed."""

    ticks: int


@dataclass(slots=True)
class Charge:
    """The ticks that the ship has flown straight, of the `full` that charge a shot."""

    full: int
    ticks: int = 0


@dataclass(slots=True)
class LastTurn:
    """Its side, and the tick of the run at which it came."""

    side: int = 0
    tick: int = 0


@dataclass(slots=True)
class Spin:
    """The turns in a row to one side: positive to the left."""

    turns: int = 0


@dataclass(slots=True)
class Bumper:
    """Rock does no harm from this tick of the run on."""

    ready_at: int = 0


@dataclass(slots=True)
class Ember:
    """Wounds the first target that touches it."""


@dataclass(slots=True)
class Satellite:
    """Circles the ship at this offset. After a wound it rests for some ticks."""

    x: float
    y: float
    rest_ticks: int = 0


@dataclass(slots=True)
class Bomb:
    """Goes off when a target comes near."""
