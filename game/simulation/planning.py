"""Combines what the mods declared, and lays the cave out. A mod that prevents it is dropped."""

from typing import Any

from components import Catalogue, Sector, Tuning
from game import base
from game.modes import RAID, mode_named
from game.mods.app import App
from game.mods.declared import Declared
from game.mods.failure import ModError
from game.mods.mod import BASE
from game.simulation.loaded_mods import LoadedMods
from game.start import Start
from game.suggest import nearest
from resources.caves.rows import grid_of
from systems.cave.bays import lay_out_arena, lay_out_bays
from systems.cave.layout import Layout, lay_out

FREE_FLIGHT = 2.0
"""Seconds of open cave ahead of the spawn."""


def plan(loaded: LoadedMods, start: Start) -> tuple[Catalogue, Sector | None, Layout]:
    while True:
        members = loaded.members
        catalogue, sector = catalogue_of(members, start), None
        if mode_named(start.mode).staged:
            sector = _sector(catalogue, start)
        try:
            for suspect in members:
                _check_rows(suspect, catalogue)
            suspect = _cave_owner(members, sector)
            return catalogue, sector, _lay_out(members, start, sector)
        except (Exception, SystemExit) as error:
            loaded.drop(suspect, error)
            loaded.arrange()


def _sector(catalogue: Catalogue, start: Start) -> Sector:
    route = list(catalogue.sectors)
    if start.stage_name not in route if start.stage_name else start.stage >= len(route):
        raise ValueError(f"the Raid has no stage {start.stage_name or start.stage + 1!r}")
    return catalogue.sectors[start.stage_name or route[start.stage]]


def tuning_of(members: list[Declared]) -> Tuning:
    numbers: dict[str, Any] = {}
    for member in members:
        numbers |= member.numbers
    return Tuning(**numbers)


def catalogue_of(members: list[Declared], start: Start) -> Catalogue:
    """A later row takes the place of an earlier one of the same name."""
    route: dict[str, Sector] = {}
    for sector, after in (placed for member in members for placed in member.sectors):
        if after in route:
            rows = [row for row in route.items() if row[0] != sector.name or row[0] == after]
            rows.insert([name for name, _ in rows].index(after) + 1, (sector.name, sector))
            route = dict(rows)
        route[sector.name] = sector
    offered = list(mode_named(start.mode).edition(start.edition).upgrades)
    offered += [upgrade.name for member in members[1:] for upgrade in member.upgrades]
    return Catalogue(
        {bug.name: bug for member in members for bug in member.bugs},
        {upgrade.name: upgrade for member in members for upgrade in member.upgrades},
        route,
        {move.name: move for member in members for move in member.moves},
        {kind.name: kind for member in members for kind in member.ships},
        list(dict.fromkeys(offered)),
    )


def stock_catalogue(mode: str = RAID.name) -> Catalogue:
    """The game's own rows, in a mode's latest edition. It needs no run."""
    declared, start = Declared(BASE), Start("", mode)
    base.setup(App(declared, start))
    return catalogue_of([declared], start)


def _check_rows(member: Declared, catalogue: Catalogue) -> None:
    bugs = [name for sector, _ in member.sectors for name in (*sector.bugs, sector.boss) if name]
    sectors = [after for _, after in member.sectors if after]
    sectors += [name for bug in member.bugs for name in bug.lives_in]
    for kind, names, known in (
        ("bug", bugs, catalogue.bugs),
        ("sector", sectors, catalogue.sectors),
    ):
        for name in (name for name in names if name not in known):
            raise ModError(f"there is no {kind} {name!r}: {nearest(name, known)}")


def _cave_owner(members: list[Declared], sector: Sector | None) -> Declared:
    """The mod to blame if no cave can be made: the one that gave the generator, or tuned last."""
    if sector:
        return next(member for member in members if any(s is sector for s, _ in member.sectors))
    givers = [member for member in members[1:] if member.cave]
    return (givers or [member for member in members if member.numbers] or members[:1])[-1]


def _lay_out(members: list[Declared], start: Start, sector: Sector | None) -> Layout:
    if start.level:
        return Layout(start.level, [grid_of(start.level.rows)], [])
    if sector:
        seed = f"{start.seed} {sector.name}"
        if sector.boss:
            return lay_out_arena(sector.cave, seed)
        return lay_out_bays(sector.cave, seed, sector.bays, sector.pods)
    tuning = tuning_of(members)
    generator = next(member.cave for member in reversed(members) if member.cave)
    size, runway = (tuning.cave_width, tuning.cave_height), tuning.ship_speed * FREE_FLIGHT
    return lay_out(generator, start.seed, *size, tuning.pods, runway)
