"""The state of a Raid."""

from dataclasses import dataclass, field

from components.level import Bay


@dataclass(slots=True)
class Stage:
    """The sector or boss being flown. `sector` counts from 1, and a boss shares its sector's."""

    name: str
    idea: str
    sector: int
    last: bool
    ticks: int = 0
    job: str = ""
    """The name of the sector's job, or "boss"."""
    deck: int = 0
    """From 0."""
    goal: str = ""
    """What to do now, in a few words for the HUD."""
    quiet_ticks: int = 0
    """The ticks since a target was last in view."""
    cleared_ticks: int | None = None
    """The ticks since it was cleared."""
    stop: str = ""
    """After the clear, what now waits for an `Input.choice`: "offer", "shop" or "map"."""
    offer: tuple[str, ...] = ()
    """The upgrades among which `Input.choice` now picks."""
    over: bool = False
    """Set to go on to the next stage at the end of the tick."""


@dataclass(slots=True)
class Offer:
    """A choice of upgrades that waits for the stage's end."""

    names: tuple[str, ...]


@dataclass(slots=True)
class JobBay:
    """The sector's last bay. A job's systems, which run last, may change `Stage.goal`."""

    bay: Bay
    generator: int = field(compare=False)
    left: float
    """The x at which it begins."""
    begun: bool = False
    """Whether a ship has come into it."""
    occupied: bool = False
    """Whether a ship is in it now."""


@dataclass(slots=True)
class Bulkhead:
    """A wall across the hive, with its doorway at this Position and a cable from its generator."""

    circuit: int
    cable: tuple[tuple[float, float], ...]


@dataclass(slots=True)
class Crate:
    """Gives an upgrade to the ship that touches it."""
