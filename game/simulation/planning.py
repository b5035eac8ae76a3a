"""Combines what the mods declared, and lays the cave out. A mod that prevents it is dropped."""

from dataclasses import asdict
from typing import Any

from msgspec import structs

from components import Alert, Catalogue, Hive, Level, Sector, Tuning
from game import base
from game.modes import RAID, mode_named
from game.modes.rows import RungError
from game.mods.app import App
from game.mods.declared import Declared
from game.mods.failure import ModError
from game.mods.mod import BASE
from game.simulation.loaded_mods import LoadedMods
from game.simulation.routes import cave_seed, hive_of
from game.simulation.spelling import spelled_rightly
from game.simulation.watchdog import long_limit
from game.start import Start
from game.suggest import nearest
from resources.caves.rows import grid_of
from resources.chance import seeded
from systems.cave.bays import lay_out_arena, lay_out_bays
from systems.cave.layout import Layout, lay_out
from systems.cave.short_bays import lay_out_sector

FREE_FLIGHT = 2.0
"""Seconds of open cave ahead of the spawn."""


@long_limit
def plan(loaded: LoadedMods, start: Start) -> tuple[Start, Catalogue, Hive | None, Layout]:
    """The start that it gives back names its stage, and spells each name as its row does."""
    while True:
        members = loaded.members
        start = spelled_rightly(start, _rows_of(members))
        catalogue, hive = catalogue_and_hive(members, start)
        staged = mode_named(start.mode).staged
        if staged and hive.row < 0:
            raise ValueError(f"the Raid has no stage {start.stage_name or start.stage + 1!r}")
        if start.alert > (top := max(catalogue.alerts, default=0)):
            raise RungError(f"there is no alert {start.alert}: the ladder ends at {top}")
        sector = hive.chamber.sector if staged else None
        try:
            for suspect in members:
                _check_rows(suspect, catalogue)
            suspect = _cave_owner(members, sector)
            layout = _lay_out(members, start, catalogue, hive if staged else None)
            named = structs.replace(start, stage_name=sector.name if sector else "")
            return named, catalogue, hive if staged else None, layout
        except (Exception, SystemExit) as error:
            loaded.drop(loaded.raiser_of(error) or suspect, error)
            loaded.arrange()


def tuning_of(members: list[Declared], alert: int = 0) -> Tuning:
    """The mods' numbers, and then the ladder's rules up to this rung."""
    numbers: dict[str, Any] = asdict(Tuning())
    for member in members:
        numbers |= member.numbers
    for rung, rule in _alerts_of(members).items():
        for boost in rule.boosts if rung <= alert else ():
            numbers[boost.number] = boost.applied(numbers[boost.number])
    numbers["hull"] = max(1, numbers["hull"])
    return Tuning(**numbers)


def catalogue_of(members: list[Declared], start: Start) -> Catalogue:
    return catalogue_and_hive(members, start)[0]


def catalogue_and_hive(members: list[Declared], start: Start) -> tuple[Catalogue, Hive]:
    edition = mode_named(start.mode).edition(start.edition)
    catalogue, mods = _rows_of(members), members[1:]
    offered = [*edition.upgrades, *(upgrade.name for mod in mods for upgrade in mod.upgrades)]
    catalogue.offered = list(catalogue.upgrades if edition.open else dict.fromkeys(offered))
    hive = hive_of(_rows_of(members[:1]), mods, start)
    catalogue.route = [chamber.sector for chamber in hive.path]
    return catalogue, hive


def _alerts_of(members: list[Declared]) -> dict[int, Alert]:
    alerts = {alert.rung: alert for member in members for alert in member.alerts}
    return dict(sorted(alerts.items()))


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
    return Catalogue(sectors=sectors, alerts=_alerts_of(members), **rows)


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
    members: list[Declared], start: Start, catalogue: Catalogue, hive: Hive | None
) -> Layout:
    if arena := mode_named(start.mode).edition(start.edition).arena:
        return _given(arena(start))
    if start.level:
        return _given(start.level)
    if hive:
        return _lay_out_stage(hive.chamber.sector, catalogue, cave_seed(hive, start.seed))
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
        job = catalogue.jobs[sector.job]
        layout = lay_out_sector(sector.cave, seed, job, sector.pods, sector.deck)
    else:
        layout = lay_out_bays(sector.cave, seed, sector.bays, sector.pods)
    if sector.terrain:
        scatter = catalogue.terrains[sector.terrain].scatter
        return _given(scatter(seeded(seed, "terrain"), layout.level))
    return layout


def _given(level: Level) -> Layout:
    return Layout(level, [grid_of(level.rows)], [])
