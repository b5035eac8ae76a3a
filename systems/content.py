"""Bugs, upgrades and ships are one file each, with a `setup(app)` as a mod has."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Literal, Protocol, TypeVar

from esper import Processor

from components import Bug, Move, ShipKind, Upgrade

BUGS, UPGRADES, SHIPS = "systems.bugs.kinds", "systems.upgrades", "systems.ship.kinds"
"""The packages that hold them. A file is named after its row, with _ for a space."""

E = TypeVar("E")


class Registry(Protocol):
    """The calls of a mod's `app` that content uses. `systems` may not import `game.App` itself."""

    def add_bug(self, bug: Bug) -> None: ...
    def add_move(self, move: Move) -> None: ...
    def add_ship(self, kind: ShipKind) -> None: ...
    def add_upgrade(self, upgrade: Upgrade) -> None: ...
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


def set_up(app: Registry, package: str, name: str) -> None:
    import_module(f"{package}.{name.replace(' ', '_')}").setup(app)
