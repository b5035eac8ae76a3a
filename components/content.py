"""Content as data: rows that the base game and mods register through `app`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, Literal

from components.raid_events import Attacked
from components.ships import Handling
from components.units import Color


@dataclass(frozen=True)
class Bug:
    """A kind of bug. Each one gets its own copy of `parts`, the components of its behaviour."""

    name: str
    sprite: str
    parts: Sequence[object] = ()
    health: int = 1
    worth: int = 150
    radius: float = 4.0
    glow: Color = (200, 60, 110)
    home: Literal["air", "wall"] = "air"
    pack: int = 1
    """How many are placed together."""
    lives_in: Mapping[str, int] = field(default_factory=dict)
    """Packs to add to each bay of the sectors named."""
    line: str = ""
    """What it does, for the player."""
    counter: str = ""
    """What to do about it."""


@dataclass(frozen=True)
class Move:
    """What an Attack does once it has warned. `make` gets the event, this row and the unit aim."""

    name: str
    make: Callable[[Attacked, "Move", tuple[float, float]], object]
    speed: float = 0.0
    """Of its spit, or of its dash."""
    volley: tuple[int, ...] = ()
    """The directions of its spit, in steps of 15 degrees from the aim. The warning shows each."""
    warning_length: float = 44.0
    dash_time: float = 0.0
    """If it has one, the bug holds still while it warns, and the warning shows a lane."""
    leads: bool = False
    """Whether it aims at where the ship will be."""
    needs_sight: bool = False
    """Whether rock in between holds it back."""


@dataclass(frozen=True)
class Boost:
    """Each level of an upgrade changes a number of Tuning, for its own ship alone."""

    number: str
    times: float = 1
    plus: float = 0


@dataclass(frozen=True)
class Upgrade:
    """Its listeners hear their events only while the ship has it, and `Gained` only for itself."""

    name: str
    line: str
    icon: str
    on: Mapping[type, Callable[[Any], object]] = field(default_factory=dict)
    levels: int = 1
    """How far `raise_level` can take it."""
    boosts: Sequence[Boost] = ()
    systems: Sequence[type] = ()
    """Tick systems, run before Upkeep once for each ship that has it."""
    looks: Sequence[type] = ()
    """Frame systems, run after Gauges in the same way."""


@dataclass(frozen=True)
class ShipKind:
    """Its sprite has a frame for each heading."""

    name: str
    sprite: str
    handling: Handling = field(default_factory=Handling)


@dataclass(frozen=True)
class Sector:
    """A stage of the Raid: `bays` in a row with a generator and a door each, or a boss's arena."""

    name: str
    idea: str
    cave: Callable[[Random, int, int], Iterable[Any]]
    scenery: str | Path | None = None
    bays: int = 2
    pods: int = 18
    bugs: Mapping[str, int] = field(default_factory=dict)
    """How many packs of each kind in each bay, as `pods` is for pods."""
    hatching: bool = True
    boss: str | None = None
    music: str = "classic"


@dataclass
class Catalogue:
    """All that is registered for this run, by name; `sectors` are in the order of flying."""

    bugs: dict[str, Bug] = field(default_factory=dict)
    upgrades: dict[str, Upgrade] = field(default_factory=dict)
    sectors: dict[str, Sector] = field(default_factory=dict)
    moves: dict[str, Move] = field(default_factory=dict)
    ships: dict[str, ShipKind] = field(default_factory=dict)
    offered: list[str] = field(default_factory=list)
    """The upgrades that a choice or a crate may give."""
