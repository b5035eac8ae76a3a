"""Content as data: rows that the base game and mods register through `app`."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, Literal

from components.boost import Boost
from components.handling import Handling
from components.ladder import Alert
from components.level import Bay, Feature, Level
from components.raid_events import Attacked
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
    fodder: bool = False
    """Whether waves bring it in formations. Any other bug comes alone, or as a pack."""


@dataclass(frozen=True)
class Trait:
    """What makes a bug an elite. `give` changes a bug that has just been spawned."""

    name: str
    line: str
    counter: str
    give: Callable[[int], object]
    brief: str = ""
    """Its line in two or three words, for the map."""


@dataclass(frozen=True)
class Terrain:
    """`spawn` makes one feature of a level. `scatter` adds features to a sector's level.

    It returns the new level, or yields it as it grows.
    """

    name: str
    line: str
    spawn: Callable[[Feature], object]
    scatter: Callable[[Random, Level], Level | Iterator[Level]]
    counter: str = ""
    """What to do about it."""


@dataclass(frozen=True)
class Job:
    """What a sector's last bay asks. `stock` gets that bay, and its generator once that exists."""

    name: str
    line: str
    stock: Callable[[Bay, int], object]
    width: int = 64
    """Of the bay, in cells."""
    hall: bool = False
    """Whether the bay is one open screen."""
    generator_first: bool = False
    """Whether the generator stands near the bay's entry, and not near its door."""
    counter: str = ""
    """How best to do it."""
    brief: str = ""
    """Its line in three or four words, for the map."""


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
class Upgrade:
    """Its listeners hear their events only while the ship has it, and `Gained` only for itself."""

    name: str
    line: str
    icon: str
    on: Mapping[type, Callable[[Any], object]] = field(default_factory=dict)
    levels: int = 1
    """How far `raise_level` can take it."""
    boosts: Sequence[Boost] = ()
    systems: Sequence[Callable[..., object]] = ()
    """Tick systems, run before Upkeep once for each ship that has it."""
    looks: Sequence[Callable[..., object]] = ()
    """Frame systems, run after Gauges in the same way."""
    family: str = ""
    price: int = 40
    """In scrap, for its first level."""
    cards: Sequence[str] = ()
    """In numbers: what its first level does, and then what each further level adds."""
    boon: bool = False
    """If so, only `offer` and `gain` give it. It takes no slot, and cannot be sold."""


SET_SIZES = (2, 4)
"""How many different upgrades of a family give each of its bonuses."""


@dataclass(frozen=True)
class Family:
    """A bonus is an upgrade that takes no slot. A ship has it while it has a set of the family."""

    name: str
    line: str
    icon: str
    color: Color
    bonuses: Sequence[Upgrade] = ()
    """For a set of two, and for a set of four."""


@dataclass(frozen=True)
class ShipKind:
    """Its sprite has a frame for each heading."""

    name: str
    sprite: str
    handling: Handling = field(default_factory=Handling)
    line: str = ""
    rule: Upgrade | None = None
    """Whatever else sets it apart. Each ship of this kind has it, as a bonus."""
    locked: str = ""
    """While it has any text, the hangar refuses the ship, and shows this as the way to open it."""


@dataclass(frozen=True)
class Sector:
    """A stage of the Raid: `bays` in a row with a generator and a door each, or a boss's arena."""

    name: str
    idea: str
    cave: Callable[[Random, int, int], Iterable[Any]] | None = None
    scenery: str | Path | None = None
    bays: int = 2
    pods: int = 18
    bugs: Mapping[str, int] = field(default_factory=dict)
    """How many packs of each kind in each bay, as `pods` is for pods."""
    hatching: bool = True
    boss: str | None = None
    music: str = "classic"
    deck: int = 0
    """From 0: the earliest deck for a place, and the only one for a boss."""
    job: str | None = None
    """With one, it is two short bays. The map gives one to each place that it draws."""
    natives: Sequence[str] = ()
    """The bugs that its waves are drawn from."""
    terrain: str | None = None
    level: Callable[[Random], Level] | None = None
    """Gives a boss's arena whole, in place of `cave`."""


@dataclass
class Catalogue:
    """All that is registered for this run, by name."""

    bugs: dict[str, Bug] = field(default_factory=dict)
    upgrades: dict[str, Upgrade] = field(default_factory=dict)
    sectors: dict[str, Sector] = field(default_factory=dict)
    moves: dict[str, Move] = field(default_factory=dict)
    ships: dict[str, ShipKind] = field(default_factory=dict)
    traits: dict[str, Trait] = field(default_factory=dict)
    terrains: dict[str, Terrain] = field(default_factory=dict)
    jobs: dict[str, Job] = field(default_factory=dict)
    families: dict[str, Family] = field(default_factory=dict)
    bonuses: dict[str, Upgrade] = field(default_factory=dict)
    """The families' bonuses, each ShipKind's `rule`, and the boons."""
    alerts: dict[int, Alert] = field(default_factory=dict)
    """The ladder, by rung."""
    route: list[Sector] = field(default_factory=list)
    """The stages of this Raid, in order. At a fork that is yet to be picked, it has the left."""
    offered: list[str] = field(default_factory=list)
    """The upgrades that a choice or a crate may give."""
    replaced: list[Upgrade | Alert] = field(default_factory=list)
    """The rows whose places later ones have taken. Their code does not run."""

    def is_replaced(self, row: Upgrade | Alert) -> bool:
        return id(row) in map(id, self.replaced)

    def upgrade_or_bonus(self, name: str) -> Upgrade | None:
        return self.upgrades.get(name) or self.bonuses.get(name)

    def boons(self, names: Iterable[str]) -> list[Upgrade]:
        """The rows of those names that are boons."""
        return [row for row in map(self.bonuses.get, names) if row and row.boon]
