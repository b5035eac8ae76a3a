"""Combines what the mods declared, and lays the cave out. A mod that prevents it is dropped."""

from dataclasses import asdict
from typing import Any

from msgspec import structs

from components import Bug, Catalogue, Hive, Job, Sector, Terrain, Tuning
from game.modes import RAID, edition_of, mode_named
from game.modes.rows import RungError
from game.mods.combining import first_mistake, rows_of
from game.mods.declared import Declared
from game.mods.failure import ModError
from game.mods.rows.kinds import KINDS, named_by, no_such
from game.mods.rows.patches import EVERY
from game.simulation.editions import base_for, every_editions_rows, raid_base
from game.simulation.faults.watchdog import long_limit
from game.simulation.loaded_mods import LoadedMods
from game.simulation.stages.layouts import lay_out_stage, layout_of_level
from game.simulation.stages.routes import hive_of
from game.simulation.stages.spelling import MissingNameError, UnknownNameError, spelled_rightly
from game.start import Start
from systems.cave.layout import Layout, lay_out

FREE_FLIGHT = 2.0
"""Seconds of open cave ahead of the spawn."""


@long_limit
def plan(loaded: LoadedMods, start: Start) -> tuple[Start, Catalogue, Hive | None, Layout]:
    """The start that it gives back names its stage, and spells each name as its row does."""
    while True:
        members = loaded.members
        if mistake := first_mistake(members, every_editions_rows):
            loaded.drop(*mistake)
            loaded.arrange()
            continue
        catalogue = rows_of(members)
        start = _spelled(start, catalogue, loaded)
        hive = _complete(catalogue, members, start)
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


def _spelled(start: Start, catalogue: Catalogue, loaded: LoadedMods) -> Start:
    """No run will be there to report a mod's failure, which may be why a name is unknown."""
    try:
        return spelled_rightly(start, catalogue)
    except UnknownNameError as error:
        if not loaded.failures:
            raise
        unknown = str(error).partition(": ")[0]
        raise MissingNameError(f"{unknown}, and {loaded.failures[0]}") from None


def tuning_of(members: list[Declared], alert: int = 0) -> Tuning:
    """The mods' numbers, and then the ladder's rules up to this rung."""
    numbers: dict[str, Any] = asdict(Tuning())
    for member in members:
        numbers |= member.numbers
    for rung, rule in rows_of(members).alerts.items() if alert else ():
        for boost in rule.boosts if rung <= alert else ():
            numbers[boost.number] = boost.applied(numbers[boost.number])
    numbers["hull"] = max(1, numbers["hull"])
    return Tuning(**numbers)


def catalogue_of(members: list[Declared], start: Start) -> Catalogue:
    return catalogue_and_hive(members, start)[0]


def catalogue_and_hive(members: list[Declared], start: Start) -> tuple[Catalogue, Hive]:
    catalogue = rows_of(members)
    return catalogue, _complete(catalogue, members, start)


def _complete(catalogue: Catalogue, members: list[Declared], start: Start) -> Hive:
    """Gives a catalogue its offers and its route."""
    edition, mods = edition_of(start), members[1:]
    offered = [*edition.upgrades, *(upgrade.name for mod in mods for upgrade in mod.upgrades)]
    catalogue.offered = list(catalogue.upgrades if edition.files else dict.fromkeys(offered))
    hive = hive_of(catalogue, members, start)
    catalogue.route = [chamber.sector for chamber in hive.path]
    return hive


def raid_catalogue(mods: list[Declared], seed: str = "") -> Catalogue:
    """That of a new Raid with mods that another run has loaded, for a menu to show."""
    return catalogue_of([raid_base(), *mods], Start(seed, RAID.name))


def stock_catalogue(mode: str = RAID.name, edition: int = 0) -> Catalogue:
    """The game's own rows, by default in a mode's latest edition. It needs no run."""
    start = Start("", mode, edition=edition)
    return catalogue_of([base_for(start)], start)


def _check_rows(member: Declared, catalogue: Catalogue) -> None:
    """A row that only the newest edition has may be named by whatever this run will not fly."""

    def check(kind: type, name: str, flown: bool = False, file: str = "") -> None:
        if name not in KINDS[kind].rows(catalogue) and (
            flown or name not in KINDS[kind].rows(every_editions_rows()[0])
        ):
            raise ModError(f"{file}: " * bool(file) + no_such(kind, name, catalogue))

    route = [sector.name for sector in catalogue.route]
    for sector, after in member.sectors:
        for kind, name in (*named_by(sector), *([(Sector, after)] if after else [])):
            check(kind, name, sector.name in route)
    for kind, name in (one for bug in member.bugs for one in named_by(bug)):
        check(kind, name)
    for pack in (pack for pack in member.packs if pack.from_mod):
        for path, design in pack.levels([]).items():
            for kind, letters in ((Bug, design.bugs), (Terrain, design.terrain)):
                for _, name in letters:
                    check(kind, name, file=path.name)


def _cave_owner(members: list[Declared], sector: Sector | None) -> Declared:
    """The mod to blame if no cave can be made: the last to add to the stage, or to tune."""
    if sector:
        rows = (Sector, sector.name), (Job, sector.job), (Terrain, sector.terrain)
        givers = [one for one in members if any(_changes(one, *row) for row in rows)]
    else:
        givers = [member for member in members[1:] if member.cave]
        givers = givers or [member for member in members if member.numbers]
    return (givers or members[:1])[-1]


def _changes(member: Declared, kind: type, name: str | None) -> bool:
    added = any(row.name == name for row in member.added(KINDS[kind].tables[0]))
    return added or any(one.kind is kind and one.key in (name, EVERY) for one in member.patches)


def _lay_out(
    members: list[Declared], start: Start, catalogue: Catalogue, hive: Hive | None
) -> Layout:
    if arena := edition_of(start).arena:
        return layout_of_level(arena(start))
    if start.level:
        return layout_of_level(start.level)
    if hive:
        return lay_out_stage(hive.chamber.sector, hive, catalogue, start.seed)
    tuning = tuning_of(members)
    generator = next(member.cave for member in reversed(members) if member.cave)
    size, runway = (tuning.cave_width, tuning.cave_height), tuning.ship_speed * FREE_FLIGHT
    return lay_out(generator, start.seed, *size, tuning.pods, runway)
