"""The state of a Raid."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Stage:
    """The sector or boss being flown. `sector` counts from 1, and a boss shares its sector's."""

    name: str
    idea: str
    sector: int
    last: bool
    ticks: int = 0
    cleared_ticks: int | None = None
    """The ticks since it was cleared."""
    offer: tuple[str, ...] = ()
    """The upgrades among which `Input.choice` now picks."""
    over: bool = False
    """Set to go on to the next stage at the end of the tick."""


@dataclass(slots=True)
class Upgrades:
    """What the ship has gained, in order."""

    names: list[str] = field(default_factory=list)
