"""Raid's content as data: rows that the base game and mods register through `app`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, Literal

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


@dataclass(frozen=True)
class Upgrade:
    """Its listeners hear their events only while the ship has it, and `Gained` only for itself."""

    name: str
    line: str
    icon: str
    on: Mapping[type, Callable[[Any], object]]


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
