"""How one stage of a Raid, or one round of a Party, leads to the next."""

import json
from functools import partial

import esper
import msgspec

from components import (
    Catalogue,
    Damage,
    Hive,
    Hull,
    Junction,
    Progress,
    Score,
    Scrap,
    Sector,
    Stage,
    Upgrades,
)
from components.party import Match
from game.modes import mode_named
from game.mods.combining import rows_of
from game.mods.declared import Declared
from game.mods.failure import ModError
from game.simulation.loaded_mods import LoadedMods
from game.simulation.stages.planning import catalogue_of
from game.simulation.stages.routes import drawn_stages, picks_along
from game.start import MOST, ShipStart, Start, Tally
from systems import find, ships, the, upgrade_level


def stage_of(hive: Hive, alone: bool) -> Stage:
    flown, sector = hive.path[: hive.row + 1], hive.chamber.sector
    number = max(1, sum(not chamber.sector.boss for chamber in flown))
    last = alone or len(flown) == len(hive.path)
    return Stage(sector.name, sector.idea, number, last, job=job_of(sector), deck=sector.deck)


def job_of(sector: Sector) -> str:
    """A sector that names no job is a plain sabotage."""
    return "boss" if sector.boss else sector.job or "sabotage"


def carried_over(start: Start, loaded: LoadedMods, keep_hull: bool) -> Start:
    """What this stage passes to the next. A mod whose table or store is not JSON fails here."""
    progress, tables, stores = the(Progress), {}, {}
    for member in (member for member in loaded.working if member.table):
        try:
            # By way of JSON, so that a run that goes on and one that is continued are the same.
            tables[member.mod.name] = json.loads(json.dumps(member.table, allow_nan=False))
        except (TypeError, ValueError, RecursionError) as error:
            loaded.record_failure(
                member.mod, ModError(f"app.table may hold only JSON data: {error}")
            )
            member.failed = True
    for member in (member for member in loaded.working if member.store):
        try:
            stores[member.mod.name] = member.store.snapshot()
        except ModError as error:
            loaded.record_failure(member.mod, error)
            member.failed = True
    flown = tuple(map(partial(_ship_now, keep_hull), start.ships, ships()))
    if mode_named(start.mode).party:
        match = the(Match)
        party = msgspec.structs.replace(start.party, rounds=tuple(match.rounds))
        start = msgspec.structs.replace(start, party=party)
        flown = start.ships if match.versus else flown
    else:
        start = msgspec.structs.replace(start, picks=_picks_now())
    return msgspec.structs.replace(
        start,
        score=the(Score).points,
        ships=flown,
        tally=Tally(**{name: getattr(progress, name) for name in Tally.__struct_fields__}),
        tables=tables,
        stores=stores,
    )


def start_after(
    start: Start, flown: list[Sector], were: list[Declared], are: list[Declared]
) -> Start:
    """The record of the stage after those flown. The members `were` those, and now `are` these."""
    catalogue = catalogue_of(are, msgspec.structs.replace(start, stage_name=""))
    route, names = [sector.name for sector in catalogue.route], [one.mod.name for one in are]
    keep_rows = {*catalogue.sectors, *drawn_stages(rows_of(were), were)}
    stage = min(sum(sector.name in keep_rows for sector in flown), len(route) - 1)
    party = mode_named(start.mode).party
    return msgspec.structs.replace(
        start,
        stage=len(start.party.rounds) if party else stage,
        stage_name="" if party else route[stage],
        ships=tuple(_without_missing(ship, catalogue) for ship in start.ships),
        dropped=(*start.dropped, *(one.mod.name for one in were if one.mod.name not in names)),
    )


def _picks_now() -> str:
    hive = the(Hive)
    picked = [one.chambers[one.picked or 0] for _, one in esper.get_component(Junction)]
    return picks_along(hive.path[: hive.row + 1] + picked)


def _ship_now(keep_hull: bool, started: ShipStart, ship: int) -> ShipStart:
    owned = esper.component_for_entity(ship, Upgrades)
    repeated = [name for name in owned.names for _ in range(upgrade_level(name, ship))]
    hull = max(1, int(esper.component_for_entity(ship, Hull).points))
    scrap, damage = find(ship, Scrap) or Scrap(), find(ship, Damage) or Damage()
    return ShipStart(
        started.kind,
        tuple(repeated),
        hull if keep_hull else None,
        _counted(scrap.amount),
        {source: _counted(amount) for source, amount in sorted(damage.by_source.items())},
        started.color,
        started.pilot,
        tuple(boon.name for boon in the(Catalogue).boons(owned.bonuses)),
    )


def _counted(number: float) -> int:
    """As a record can hold it, whatever a mod has made of it."""
    return int(min(max(0, number), MOST))


def _without_missing(ship: ShipStart, catalogue: Catalogue) -> ShipStart:
    kind = ship.kind if ship.kind in catalogue.ships else ShipStart().kind
    upgrades = tuple(name for name in ship.upgrades if name in catalogue.upgrades)
    boons = tuple(boon.name for boon in catalogue.boons(ship.boons))
    return msgspec.structs.replace(ship, kind=kind, upgrades=upgrades, boons=boons)
