"""A visit for each row that the mods add, patch or ask after."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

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
from game.cli.checking import fights, scripts, stand_in
from game.cli.checking.visit import Visit, in_groups
from game.modes import mode_named
from game.mods.declared import Declared
from game.mods.rows.kinds import KINDS
from game.mods.rows.patches import EVERY
from game.start import ShipStart, Start

ORDER = Sector, Job, Terrain, Bug, Move, Trait, Upgrade, Family, ShipKind, Alert
MENTIONED = Sector, Bug, Upgrade
"""A mod that asks after one of these by name has code for it."""


def rows_changed_by(member: Declared, catalogue: Catalogue) -> Iterator[Any]:
    """The rows that a mod adds or patches, as the run has them."""
    for kind, about in KINDS.items():
        keys = [getattr(row, about.key) for table in about.tables for row in member.added(table)]
        keys += [patch.key for patch in member.patches if patch.kind is kind]
        yield from (row for key, row in about.rows(catalogue).items() if {key, EVERY} & {*keys})


class RowVisits:
    """Each row is visited in the first mode that has it. A mod may add one in one mode alone."""

    def __init__(self, mentioned: Collection[str]) -> None:
        self.mentioned = mentioned
        self.planned: set[tuple[type, str]] = set()

    def in_mode(
        self, start: Start, catalogue: Catalogue, members: Sequence[Declared]
    ) -> Iterator[Visit]:
        rows = [row for member in members for row in rows_changed_by(member, catalogue)]
        for kind in MENTIONED:
            rows += [
                row for row in KINDS[kind].rows(catalogue).values() if row.name in self.mentioned
            ]
        staged, upgrades = mode_named(start.mode).staged, []
        for row in sorted(rows, key=lambda row: ORDER.index(type(row))):
            holder = _holder_of(row, catalogue, staged)
            keys = {(type(one), one.name) for one in (row, holder)}
            visit = _visit_to(holder, start, staged)
            if isinstance(holder, Upgrade) and row.name in catalogue.upgrades:
                upgrades += [] if keys & self.planned else [row.name]
            elif not visit:
                continue
            elif not keys & self.planned:
                yield visit
            self.planned |= keys
        for names in in_groups(upgrades):
            yield Visit("upgrade", ", ".join(names), start, partial(scripts.gain_upgrades, names))


def _holder_of(row: Any, catalogue: Catalogue, staged: bool) -> Any:
    """A boss is met in its stage, and a bonus through its family or its ship."""
    holders: list[object] = []
    if isinstance(row, Bug) and staged:
        holders += [one for one in catalogue.sectors.values() if one.boss == row.name]
    elif isinstance(row, Upgrade) and row.name not in catalogue.upgrades:
        families = catalogue.families.values()
        holders += [one for one in families if row.name in (bonus.name for bonus in one.bonuses)]
        holders += [
            one for one in catalogue.ships.values() if one.rule and one.rule.name == row.name
        ]
    return next(iter(holders), row)


def _visit_to(row: Any, start: Start, staged: bool) -> Visit | None:
    name, kind = row.name, KINDS[type(row)].word
    match row:
        case Sector() if staged:
            return Visit("stage", name, replace(start, stage_name=name), scripts.explore)
        case Job() | Terrain() if staged:
            there = replace(start, stage_name=stand_in.STAGE)
            return Visit(kind, name, there, scripts.explore, {kind: name})
        case Alert(rung) if staged:
            return Visit(kind, f"{rung}, {name}", replace(start, alert=rung), scripts.play_through)
        case Family() if staged:
            return Visit(kind, name, start, partial(scripts.gain_family, name))
        case Upgrade(boon=True):
            with_it = replace(start, ships=(ShipStart(boons=(name,)),))
            return Visit("boon", name, with_it, scripts.play_through)
        case ShipKind():
            return Visit(kind, name, replace(start, ships=(ShipStart(name),)), scripts.play_through)
        case Bug():
            return Visit(kind, name, start, partial(fights.meet_bug, name))
        case Move():
            return Visit(kind, name, start, partial(fights.meet_move, name))
        case Trait():
            return Visit(kind, name, start, partial(fights.meet_elite, name))
    return None
