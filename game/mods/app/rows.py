"""The `app`'s calls for content: bugs, upgrades, ships, stages and the like."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import Any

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
from game.mods.app.base import AppBase, E, caller
from game.mods.declared import Placement
from game.mods.mod import BASE, Where
from game.mods.rows.kinds import KINDS
from resources.scenery import read_scenery
from systems import emit, the
from systems.ship.gaining import for_owners

CALLED_IN_FLIGHT = {"make", "give", "spawn", "stock"}


class RowCalls(AppBase):
    def add_bug(self, bug: Bug) -> None:
        """Register a kind of bug, for `spawn_bug` and for sectors. A game's name replaces it."""
        self._check(Bug, bug)
        self._declared.bugs.append(bug)

    def add_move(self, move: Move) -> None:
        """Register a move for an `Attack` to name. A game's name replaces it."""
        self._check(Move, move)
        self._declared.moves.append(self._with_guards(move))

    def add_ship(self, kind: ShipKind) -> None:
        """Register a kind of ship. A game's name replaces it."""
        self._check(ShipKind, kind)
        self._declared.ships.append(kind)
        if kind.rule:
            self._add_code_of(kind.rule, self._declared.bonuses, caller())

    def add_trait(self, trait: Trait) -> None:
        """Register a trait for elite bugs. A game's name replaces it."""
        self._check(Trait, trait)
        self._declared.traits.append(self._with_guards(trait))

    def add_terrain(self, terrain: Terrain) -> None:
        """Register a terrain for a sector to name. A game's name replaces it."""
        self._check(Terrain, terrain)
        self._declared.terrains.append(self._with_guards(terrain))

    def add_job(self, job: Job) -> None:
        """Register a job for a sector to name. A game's name replaces it."""
        self._check(Job, job)
        self._declared.jobs.append(self._with_guards(job))

    def add_upgrade(self, upgrade: Upgrade) -> None:
        """Register an upgrade, to be offered in a Raid and for `gain`."""
        self._check(Upgrade, upgrade)
        rows = self._declared.bonuses if upgrade.boon else self._declared.upgrades
        self._add_code_of(upgrade, rows, caller())

    def add_family(self, family: Family) -> None:
        """Register a family for upgrades to name, with its bonuses. A game's name replaces it."""
        self._check(Family, family)
        self._declared.families.append(family)
        for bonus in family.bonuses:
            self._add_code_of(bonus, self._declared.bonuses, caller())

    def add_alert(self, alert: Alert) -> None:
        """Put a rule on the Raid's ladder. It replaces the one that has its rung."""
        self._check(Alert, alert)
        self._declared.alerts.append(alert)
        self._add_listeners_of(alert)

    def add_sector(self, sector: Sector, after: str | None = None) -> None:
        """Put a stage on the Raid's route: after another, in place of its namesake, or last.

        With no `after`, one that has `natives` or a BossFight is drawn for its deck, as ours are.
        """
        self._check(Sector, sector)
        table = self._sky_table(sector.scenery)
        self._declared.sectors.append((replace(sector, scenery=table), after))

    def add_levels(self, name: str, folder: str | Path, line: str = "") -> None:
        """Add a pack to the Trials: the level files in a folder beside the mod, in name order."""
        path = self._declared.mod.file.parent / folder
        from_mod = self._declared.mod is not BASE
        if from_mod and not path.is_dir():
            raise ValueError(f"there is no folder {path}")
        self._declared.packs.append(Pack(str(name), path, str(line), from_mod))

    def _check(self, kind: type, row: object) -> None:
        """The game's own rows are set up at every stage, so a test checks those instead."""
        if self._declared.mod is not BASE:
            KINDS[kind].check(row)

    def _sky_table(self, name: str | Path | None) -> Path | None:
        """Its path. A mod's is read now, so that a mistake in it has the line of this call."""
        table = self._file(name) if name else None
        if table and self._declared.mod is not BASE:
            read_scenery(table)
        return table

    def _with_guards(self, row: Any) -> Any:
        return row if self._declared.mod is BASE else replace(row, **self._guarded(vars(row)))

    def _guarded(self, fields: Mapping[str, Any]) -> dict[str, Callable[..., object]]:
        """Replacements for those of a row's functions that the game calls in flight."""
        return {name: self._as_listener(fields[name]) for name in CALLED_IN_FLIGHT & fields.keys()}

    def _as_listener(self, function: Callable[..., object]) -> Callable[..., object]:
        """It is called through an event, so that it is timed, and fails, as its mod's code."""

        class Call(list[object]):
            """The function's arguments."""

        self.on(Call, wraps(function)(lambda arguments: function(*arguments)))
        return wraps(function)(lambda *arguments: emit(Call(arguments)))

    def _add_listeners_of(self, alert: Alert) -> None:
        for event, listener in alert.on.items() if alert.rung <= self.start.alert else ():
            self.on(event, _unless_replaced(alert, listener))

    def _add_code_of(self, upgrade: Upgrade, rows: list[Upgrade], where: Where) -> None:
        """Add it to `rows`, with listeners and systems that run only for the ships that have it."""
        self._check(Upgrade, upgrade)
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
        if not the(Catalogue).is_replaced(alert):
            listener(event)

    return call
