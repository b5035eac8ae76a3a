"""Combines what the mods declared, and lays the cave out. A mod that prevents it is dropped."""

from dataclasses import replace
from typing import Any

from msgspec import structs

from components import BossFight, Bug, Catalogue, Level, Sector, Tuning
from game import base
from game.modes import RAID, mode_named
from game.mods.app import App
from game.mods.declared import Declared
from game.mods.failure import ModError
from game.mods.mod import BASE
from game.simulation.loaded_mods import LoadedMods
from game.simulation.spelling import spelled_rightly
from game.start import Start
from game.suggest import nearest
from resources.caves.rows import grid_of
from resources.chance import seeded
from systems.cave.bays import lay_out_arena, lay_out_bays
from systems.cave.layout import Layout, lay_out
from systems.cave.short_bays import lay_out_sector

FREE_FLIGHT = 2.0
"""Seconds of open cave ahead of the spawn."""


def plan(loaded: LoadedMods, start: Start) -> tuple[Start, Catalogue, Sector | None, Layout]:
    """The start that it gives back names its stage, and spells each name as its row does."""
    while True:
        members = loaded.members
        start = spelled_rightly(start, _rows_of(members))
        catalogue, sector = catalogue_of(members, start), None
        if mode_named(start.mode).staged:
            sector = _sector(catalogue, start)
        try:
            for suspect in members:
                _check_rows(suspect, catalogue)
            suspect = _cave_owner(members, sector)
            layout = _lay_out(members, start, catalogue, sector)
            return (
                structs.replace(start, stage_name=sector.name if sector else ""),
                catalogue,
                sector,
                layout,
            )
        except (Exception, SystemExit) as error:
            loaded.drop(suspect, error)
            loaded.arrange()


def _sector(catalogue: Catalogue, start: Start) -> Sector:
    for number, sector in enumerate(catalogue.route):
        if sector.name == start.stage_name if start.stage_name else number == start.stage:
            return sector
    raise ValueError(f"the Raid has no stage {start.stage_name or start.stage + 1!r}")


def tuning_of(members: list[Declared]) -> Tuning:
    numbers: dict[str, Any] = {}
    for member in members:
        numbers |= member.numbers
    return Tuning(**numbers)


def catalogue_of(members: list[Declared], start: Start) -> Catalogue:
    edition = mode_named(start.mode).edition(start.edition)
    catalogue, mods = _rows_of(members), members[1:]
    offered = [*edition.upgrades, *(upgrade.name for mod in mods for upgrade in mod.upgrades)]
    catalogue.offered = list(catalogue.upgrades if edition.open else dict.fromkeys(offered))

    placed = [placement for mod in mods for placement in mod.sectors]
    route = list(edition.sectors)
    if edition.route:
        stock, bugs = _rows_of(members[:1]), {bug.name: bug for mod in mods for bug in mod.bugs}
        required = {name for sector, after in placed for name in (sector.name, after) if name}
        required |= {name for bug in bugs.values() for name in bug.lives_in}
        required |= {sector.name for sector in stock.sectors.values() if sector.boss in bugs}
        route = edition.route(stock, start.seed, {*required, start.stage_name})
        route = [_arena_for(sector, bugs.get(sector.boss or "")) for sector in route]
    for sector, after in placed:
        route = _with_sector(route, sector, after)
    catalogue.route = route
    return catalogue


def _arena_for(sector: Sector, mods_boss: Bug | None) -> Sector:
    """The game's arenas are shaped for its own bosses. Another kind gets a plain one."""
    if mods_boss and BossFight not in map(type, mods_boss.parts):
        return replace(sector, level=None)
    return sector


def _rows_of(members: list[Declared]) -> Catalogue:
    """A later row takes the place of an earlier one of the same name."""

    def by_name(kind: str) -> dict[str, Any]:
        return {row.name: row for member in members for row in getattr(member, kind)}

    kinds = (
        "bugs",
        "upgrades",
        "moves",
        "ships",
        "traits",
        "terrains",
        "jobs",
        "families",
        "bonuses",
    )
    rows: dict[str, Any] = {kind: by_name(kind) for kind in kinds}
    sectors = {sector.name: sector for member in members for sector, _ in member.sectors}
    return Catalogue(sectors=sectors, **rows)


def _with_sector(route: list[Sector], sector: Sector, after: str | None) -> list[Sector]:
    """Directly after another, or else in its namesake's place, or else last. It takes that deck."""
    names = [one.name for one in route]
    if after in names and after != sector.name:
        route = [one for one in route if one.name != sector.name]
        place = [one.name for one in route].index(after) + 1
        return [*route[:place], replace(sector, deck=route[place - 1].deck), *route[place:]]
    if sector.name in names:
        return [replace(sector, deck=one.deck) if one.name == sector.name else one for one in route]
    return [*route, replace(sector, deck=route[-1].deck)]


def raid_catalogue(mods: list[Declared], seed: str = "") -> Catalogue:
    """That of a new Raid with mods that another run has loaded, for a menu to show."""
    start = Start(seed, RAID.name)
    return catalogue_of([_base_for(start), *mods], start)


def _base_for(start: Start) -> Declared:
    declared = Declared(BASE)
    base.setup(App(declared, start))
    return declared


def stock_catalogue(mode: str = RAID.name, edition: int = 0) -> Catalogue:
    """The game's own rows, by default in a mode's latest edition. It needs no run."""
    start = Start("", mode, edition=edition)
    return catalogue_of([_base_for(start)], start)


def _check_rows(member: Declared, catalogue: Catalogue) -> None:
    bugs = [
        name
        for sector, _ in member.sectors
        for name in (*sector.bugs, *sector.natives, sector.boss)
        if name
    ]
    sectors = [after for _, after in member.sectors if after]
    sectors += [name for bug in member.bugs for name in bug.lives_in]
    for kind, names, known in (
        ("bug", bugs, catalogue.bugs),
        ("sector", sectors, catalogue.sectors),
        ("job", [one.job for one, _ in member.sectors if one.job], catalogue.jobs),
        ("terrain", [one.terrain for one, _ in member.sectors if one.terrain], catalogue.terrains),
    ):
        for name in (name for name in names if name not in known):
            raise ModError(f"there is no {kind} {name!r}: {nearest(name, known)}")


def _cave_owner(members: list[Declared], sector: Sector | None) -> Declared:
    """The mod to blame if no cave can be made: the one that gave the generator, or tuned last."""
    if sector:
        return [one for one in members if any(row.name == sector.name for row, _ in one.sectors)][
            -1
        ]
    givers = [member for member in members[1:] if member.cave]
    return (givers or [member for member in members if member.numbers] or members[:1])[-1]


def _lay_out(
    members: list[Declared], start: Start, catalogue: Catalogue, sector: Sector | None
) -> Layout:
    if start.level:
        return _given(start.level)
    if sector:
        return _lay_out_stage(sector, catalogue, f"{start.seed} {sector.name}")
    tuning = tuning_of(members)
    generator = next(member.cave for member in reversed(members) if member.cave)
    size, runway = (tuning.cave_width, tuning.cave_height), tuning.ship_speed * FREE_FLIGHT
    return lay_out(generator, start.seed, *size, tuning.pods, runway)


def _lay_out_stage(sector: Sector, catalogue: Catalogue, seed: str) -> Layout:
    if sector.level:
        return _given(sector.level(seeded(seed, "arena")))
    if sector.boss:
        return lay_out_arena(sector.cave, seed)
    if sector.job:
        layout = lay_out_sector(sector.cave, seed, catalogue.jobs[sector.job], sector.pods)
    else:
        layout = lay_out_bays(sector.cave, seed, sector.bays, sector.pods)
    if sector.terrain:
        scatter = catalogue.terrains[sector.terrain].scatter
        return _given(scatter(seeded(seed, "terrain"), layout.level))
    return layout


def _given(level: Level) -> Layout:
    return Layout(level, [grid_of(level.rows)], [])
