"""The `app`'s calls for content: bugs, upgrades, ships, stages and the like."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from pathlib import Path

from components import (
    SET_SIZES,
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
from game.mods.app_base import AppBase, E, caller
from game.mods.declared import Placement, Where
from game.mods.mod import BASE
from game.mods.row_checks import (
    check_alert,
    check_bug,
    check_move,
    check_row,
    check_sector,
    check_upgrade,
)
from resources.scenery import read_scenery
from systems import the
from systems.ship.gaining import for_owners


class RowCalls(AppBase):
    def add_bug(self, bug: Bug) -> None:
        """Register a kind of bug, for `spawn_bug` and for sectors. A game's name replaces it."""
        check_bug(bug)
        self._declared.bugs.append(bug)

    def add_move(self, move: Move) -> None:
        """Register a move for an `Attack` to name. A game's name replaces it."""
        check_move(move)
        self._declared.moves.append(move)

    def add_ship(self, kind: ShipKind) -> None:
        """Register a kind of ship. A game's name replaces it."""
        check_row(kind, ShipKind)
        self._declared.ships.append(kind)
        if kind.rule:
            self._add_code_of(kind.rule, self._declared.bonuses, caller())

    def add_trait(self, trait: Trait) -> None:
        """Register a trait for elite bugs. A game's name replaces it."""
        check_row(trait, Trait)
        self._declared.traits.append(trait)

    def add_terrain(self, terrain: Terrain) -> None:
        """Register a terrain for a sector to name. A game's name replaces it."""
        check_row(terrain, Terrain)
        self._declared.terrains.append(terrain)

    def add_job(self, job: Job) -> None:
        """Register a job for a sector to name. A game's name replaces it."""
        check_row(job, Job)
        if not 40 <= job.width <= 400:
            raise ValueError("a job's bay is 40 to 400 cells wide")
        self._declared.jobs.append(job)

    def add_upgrade(self, upgrade: Upgrade) -> None:
        """Register an upgrade, to be offered in a Raid and for `gain`."""
        self._add_code_of(upgrade, self._declared.upgrades, caller())

    def add_family(self, family: Family) -> None:
        """Register a family for upgrades to name, with its bonuses. A game's name replaces it."""
        check_row(family, Family)
        if len(family.bonuses) > len(SET_SIZES):
            raise ValueError("a family has at most two bonuses: for a set of two, and of four")
        self._declared.families.append(family)
        for bonus in family.bonuses:
            self._add_code_of(bonus, self._declared.bonuses, caller())

    def add_alert(self, alert: Alert) -> None:
        """Put a rule on the Raid's ladder. It replaces the one that has its rung."""
        check_alert(alert)
        self._declared.alerts.append(alert)
        for event, listener in alert.on.items() if alert.rung <= self.start.alert else ():
            self.on(event, _unless_replaced(alert, listener))

    def add_sector(self, sector: Sector, after: str | None = None) -> None:
        """Put a stage on the Raid's route: after another, in place of its namesake, or last."""
        check_sector(sector)
        table = sector.scenery and self._file(sector.scenery)
        if table and self._declared.mod is not BASE:
            read_scenery(table)
        self._declared.sectors.append((replace(sector, scenery=table), after))

    def add_levels(self, name: str, folder: str | Path, line: str = "") -> None:
        """Add a pack to the Trials: the level files in a folder beside the mod, in name order."""
        path = self._declared.mod.file.parent / folder
        if self._declared.mod is not BASE and not path.is_dir():
            raise ValueError(f"there is no folder {path}")
        self._declared.packs.append(Pack(str(name), path, str(line)))

    def _add_code_of(self, upgrade: Upgrade, rows: list[Upgrade], where: Where) -> None:
        check_upgrade(upgrade)
        rows.append(upgrade)
        for event, listener in upgrade.on.items():
            self.on(event, for_owners(upgrade, listener))
        placements = self._declared.placements
        for system in map(self._system, upgrade.systems):
            placements.append(Placement(system, "tick", ("Upkeep",), (), where, upgrade))
        for system in map(self._system, upgrade.looks):
            placements.append(Placement(system, "frame", (), ("Gauges",), where, upgrade))


def _unless_replaced(alert: Alert, listener: Callable[[E], object]) -> Callable[[E], None]:
    @wraps(listener)
    def call(event: E) -> None:
        if the(Catalogue).alerts[alert.rung] is alert:
            listener(event)

    return call
