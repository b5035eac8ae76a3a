"""What a player reads on the screen: where it will hurt, and which shot will wound.

The rules act on these, one look draws each, and the pilots know no more than they say.
"""

from dataclasses import dataclass, field
from typing import ClassVar

from components.units import TICK_RATE


@dataclass(slots=True)
class Danger:
    """All within `radius` of the line from its Position to (dx, dy) further on hurts a ship."""

    radius: float
    dx: float = 0.0
    dy: float = 0.0
    warning_ticks: int = TICK_RATE
    """Until it hurts."""
    active_ticks: int | None = 6
    """How long it then hurts. With None, until it is despawned."""
    cause: str = "blast"
    """What the result names as the cause, if it wrecks a ship."""
    drawn: bool = True
    """False if its owner draws it."""
    swing: int = 0
    """At each turn, its owner swings it about its Position by so many steps of 15 degrees."""


@dataclass(slots=True)
class Opening:
    """Only a shot that meets all of these terms wounds this target. Any other glances off."""

    defence: ClassVar[bool] = True
    open: bool = True
    headings: tuple[int, ...] = ()
    """If there are any, the shot must fly along one of them."""
    side: int = 0
    """If it is LEFT or RIGHT, the shot must come from such a turn."""
    least_speed: float = 0.0
    """The ship must have had this speed as it fired."""
    mirrored: bool = False
    """Whether the shot must have come off a mirror."""
    aimed: bool = False
    """Whether it must be a turn's own shot, and not one that an upgrade added."""
    penalised: bool = False
    """Whether a turn's own shot that glances off it sets the player back."""


@dataclass(slots=True)
class Shot:
    """How a ship's bullet came to be fired. `side` is 0 if that was not in a turn."""

    side: int
    ship_speed: float
    aimed: bool
    mirrored: bool = False


@dataclass(slots=True)
class Elite:
    """A bug that has this trait."""

    trait: str


@dataclass(slots=True)
class BossFight:
    """A boss of the second edition. `phases` has the hits on weak spots that each one takes.

    Its first tick multiplies them by `boss_health`.
    """

    phases: tuple[int, ...]
    entrance_ticks: int = 3 * TICK_RATE
    rest_ticks: int = 2 * TICK_RATE
    death_ticks: int = 4 * TICK_RATE
    state: str = "entering"
    """Then "fighting", "resting" between phases, and "dying"."""
    ticks: int = 0
    """In this state. A system that runs before Movement sees each state begin at 0."""
    phase: int = 0
    hits: int = 0
    """In this phase."""
    safe_death: bool = True
    """Whether nothing can hurt a ship while it is dying."""
    size: float = 38.0
    """The camera keeps this much round its Position in view."""

    @property
    def phases_left(self) -> float:
        """The phase that is being fought counts by its share of hits."""
        return len(self.phases) - self.phase - min(1.0, self.hits / max(1, self.phases[self.phase]))

    @property
    def hurt(self) -> float:
        """From 0, when it is whole, to 1."""
        return 1 - self.phases_left / len(self.phases)

    @property
    def entrance_share(self) -> float:
        """How much of its entrance is over, from 0 to 1."""
        return self.ticks / self.entrance_ticks if self.state == "entering" else 1.0

    @property
    def death_share(self) -> float:
        """How much of its death is over, from 0 to 1."""
        return self.ticks / self.death_ticks if self.state == "dying" else 0.0


@dataclass(slots=True)
class PartOf:
    """It goes when this entity does."""

    whole: int = field(compare=False)


@dataclass(slots=True)
class WeakSpot:
    """A wound here is a hit on the boss that it is PartOf. It then takes none for a moment."""

    guard_ticks: int = 0
    hits: int = 0
    """How many it has taken."""
