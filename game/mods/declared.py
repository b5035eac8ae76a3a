"""What one mod's `setup` asked for. Leaving a mod's record out undoes the mod."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import esper

from components import (
    Alert,
    Bug,
    Catalogue,
    Family,
    Job,
    Move,
    Sector,
    ShipKind,
    Terrain,
    Trait,
    Upgrade,
)
from game.levels.packs import Pack
from game.mods.mod import Mod, Where
from game.mods.rows.patches import Patch
from game.mods.rows.play import Achievement, PartyGame, PilotKind
from game.mods.store import Store
from resources.pictures import Frames
from resources.scenery import Layer, Scenery
from resources.sound.bank import Bank
from systems.cave.layout import CaveGenerator
from systems.frame.shader import Shader

Phase = Literal["tick", "frame"]
System = type[esper.Processor]
SystemFunction = Callable[[], object] | Callable[[float], object]
GivenSystem = System | esper.Processor | SystemFunction
"""What a mod may give as a system."""
SystemRef = System | SystemFunction | str
Value = bool | int | float | str


@dataclass(eq=False)
class Placement:
    system: System
    phase: Phase
    before: tuple[SystemRef, ...]
    after: tuple[SystemRef, ...]
    where: Where
    upgrade: Upgrade | None = None
    """If it has one, it runs once for each ship that has this upgrade."""


@dataclass
class Swap:
    """A system replaced, or removed if `new` is None."""

    old: SystemRef
    new: System | None
    where: Where


@dataclass
class Setting:
    default: Value
    value: Value
    help: str
    choices: tuple[Value, ...] = ()
    range: tuple[float, float] | None = None
    step: float | None = None


@dataclass
class ModScreen:
    name: str
    build: Callable[[Any], Any]
    description: str
    icon: str
    listed: bool
    before: str
    """The mode before whose runs it opens, if there is one."""


@dataclass(eq=False)
class Declared:
    mod: Mod
    placements: list[Placement] = field(default_factory=list)
    swaps: list[Swap] = field(default_factory=list)
    listeners: list[tuple[type, Callable[[Any], object]]] = field(default_factory=list)
    numbers: dict[str, float] = field(default_factory=dict)
    modes: dict[str, str] = field(default_factory=dict)
    cave: CaveGenerator | None = None
    sprites: dict[str, Frames] = field(default_factory=dict)
    bank: Bank = field(default_factory=Bank)
    scenery: Scenery | None = None
    layers: list[Layer] = field(default_factory=list)
    shaders: list[Shader] = field(default_factory=list)
    star_direction: tuple[float, float] | None = None
    settings: dict[str, Setting] = field(default_factory=dict)
    actions: dict[str, tuple[str, ...]] = field(default_factory=dict)
    action_lines: dict[str, Where] = field(default_factory=dict)
    """Where each action was declared."""
    bugs: list[Bug] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    ships: list[ShipKind] = field(default_factory=list)
    traits: list[Trait] = field(default_factory=list)
    terrains: list[Terrain] = field(default_factory=list)
    alerts: list[Alert] = field(default_factory=list)
    jobs: list[Job] = field(default_factory=list)
    upgrades: list[Upgrade] = field(default_factory=list)
    families: list[Family] = field(default_factory=list)
    bonuses: list[Upgrade] = field(default_factory=list)
    sectors: list[tuple[Sector, str | None]] = field(default_factory=list)
    """Each with the name of the one that it follows."""
    patches: list[Patch] = field(default_factory=list)
    catalogues: Callable[[], Iterator[Catalogue]] = lambda: iter([Catalogue()])
    """Gives the rows that its `setup` can read: the run's so far, and then each edition's."""
    packs: list[Pack] = field(default_factory=list)
    pilots: dict[str, PilotKind] = field(default_factory=dict)
    party_games: dict[str, PartyGame] = field(default_factory=dict)
    achievements: dict[str, Achievement] = field(default_factory=dict)
    table: dict[str, Any] = field(default_factory=dict)
    store: Store = field(default_factory=Store)
    store_after_setup: dict[str, Any] = field(default_factory=dict)
    screens: dict[str, ModScreen] = field(default_factory=dict)
    files: list[Path] = field(default_factory=list)
    """The sprites and tables that it read."""
    warnings: list[str] = field(default_factory=list)
    """What is wrong with its values in settings.toml."""
    failed: bool = False
    drawing_failed: bool = False
    """Whether its frame systems and shaders are left out. Its rules may still run."""
    instances: dict[System, esper.Processor] = field(default_factory=dict)

    def added(self, table: str) -> list[Any]:
        """Its rows for one of the Catalogue's tables."""
        return [row for row, _ in self.sectors] if table == "sectors" else getattr(self, table)
