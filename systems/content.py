"""Each bug, boss, upgrade, job, place and the like is one file, with a `setup(app)` as in a mod."""

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType
from typing import Literal, Protocol, TypeVar

from esper import Processor

from components import Alert, Bug, Family, Job, Move, Sector, ShipKind, Terrain, Trait, Upgrade
from resources.sound.tone import Tone

BUGS, UPGRADES, SHIPS = "systems.bugs.kinds", "systems.upgrades", "systems.ship.kinds"
FAMILIES = "systems.families"
PACKAGES = (
    "systems.parts",
    SHIPS,
    BUGS,
    "systems.bugs.traits",
    UPGRADES,
    "systems.terrain.kinds",
    "systems.jobs",
    "systems.places",
    "systems.bosses.kinds",
)
"""Those that hold content, in order. A file has its row's name, with _ for a space."""

Files = Mapping[str, tuple[str, ...]]
"""Rows' names, by package."""
E = TypeVar("E")


class Registry(Protocol):
    """The calls of a mod's `app` that content uses. `systems` may not import `game.App` itself."""

    def add_bug(self, bug: Bug) -> None: ...
    def add_move(self, move: Move) -> None: ...
    def add_ship(self, kind: ShipKind) -> None: ...
    def add_upgrade(self, upgrade: Upgrade) -> None: ...
    def add_family(self, family: Family) -> None: ...
    def add_trait(self, trait: Trait) -> None: ...
    def add_terrain(self, terrain: Terrain) -> None: ...
    def add_job(self, job: Job) -> None: ...
    def add_alert(self, alert: Alert) -> None: ...
    def add_sector(self, sector: Sector) -> None: ...
    def add_sound(self, name: str, *source: Tone) -> None: ...
    def on(self, event: type[E], listener: Callable[[E], object]) -> None: ...
    def add_system(
        self,
        cls: type[Processor],
        *,
        before: type[Processor] | str = ...,
        after: type[Processor] | str = ...,
        phase: Literal["tick", "frame"] = ...,
    ) -> None: ...


@cache
def names_in(package: str) -> tuple[str, ...]:
    """The name of each row that has a file there."""
    files = iter_modules(import_module(package).__path__)
    return tuple(sorted(file.name.replace("_", " ") for file in files))


def every_file() -> Files:
    return {package: names_in(package) for package in (*PACKAGES, FAMILIES)}


def module_of(package: str, name: str) -> ModuleType:
    return import_module(f"{package}.{name.replace(' ', '_')}")


def set_up(app: Registry, package: str, name: str) -> None:
    module_of(package, name).setup(app)


def set_up_families(app: Registry, files: Files) -> None:
    """Apart from the other content, since only some editions give their bonuses."""
    for name in files[FAMILIES]:
        set_up(app, FAMILIES, name)
