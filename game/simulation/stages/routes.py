"""A Raid's map, with the mods' stages on it, and the way through it that a start record names."""

from dataclasses import replace
from itertools import pairwise

from components import BossFight, Bug, Catalogue, Chamber, Hive, Sector
from components.hive import Rows
from game.modes import edition_of
from game.mods.declared import Declared
from game.start import PICKS, Start
from resources.chance import pick, seeded


def hive_of(catalogue: Catalogue, members: list[Declared], start: Start) -> Hive:
    """Whatever a mod names is on every path, unless it is a new stage for the map to draw."""
    edition, mods = edition_of(start), members[1:]
    own = {sector.name: sector for sector in members[0].added("sectors")}
    placed = [(catalogue.sectors[one.name], after) for mod in mods for one, after in mod.sectors]
    drawn = drawn_stages(catalogue, members)
    placed = [(one, after) for one, after in placed if one.name not in drawn]
    rows = [[Chamber(catalogue.sectors.get(one.name, one))] for one in edition.sectors]
    pool = {}
    if edition.hive:
        # A mod's stage takes the place that the map gives to the game's stage of that name.
        pool = {name: row for name, row in catalogue.sectors.items() if name in (*own, *drawn)}
        pool |= {one.name: own[one.name] for one, _ in placed if one.name in own}
        bugs = {bug.name: bug for mod in mods for bug in mod.bugs}
        required = {name for sector, after in placed for name in (sector.name, after) if name}
        required |= {name for bug in bugs.values() for name in bug.lives_in}
        required |= {sector.name for sector in own.values() if sector.boss in bugs}
        rows = edition.hive(replace(catalogue, sectors=pool), start.seed, required)
        rows = [[_arena_for(chamber, bugs) for chamber in row] for row in rows]
    for sector, after in placed:
        rows = _with_sector(rows, sector, after)
    rows = _linked(rows)
    if start.stage_name in pool:
        _put_on_path(rows, pool[start.stage_name], start)
    return locate(rows, start)


def drawn_stages(catalogue: Catalogue, members: list[Declared]) -> set[str]:
    """The mods' new stages that the map draws as it does the game's own. They add no row to it."""
    added = [(one.name, after) for mod in members[1:] for one, after in mod.sectors]
    names = {name for name, _ in added if _is_drawn(catalogue.sectors[name], catalogue)}
    names -= {name for name, after in added if after}
    return names - {sector.name for sector in members[0].added("sectors")}


def _is_drawn(sector: Sector, catalogue: Catalogue) -> bool:
    """Whether it is written as the game's places and bosses are."""
    if boss := catalogue.bugs.get(sector.boss or ""):
        return BossFight in map(type, boss.parts)
    return bool(sector.natives)


def locate(rows: Rows, start: Start) -> Hive:
    """Its row is -1 if the path does not have the record's stage."""
    path, picks = rows[0][:1], iter(start.picks)
    for row in rows[1:]:
        exits = path[-1].exits
        path.append(row[exits[PICKS.index(next(picks, PICKS[0])) if len(exits) > 1 else 0]])
    matches = [
        number
        for number, chamber in enumerate(path)
        if (chamber.sector.name == start.stage_name if start.stage_name else number == start.stage)
    ]
    # A place may come again in a later deck.
    return Hive(rows, path, min(matches, key=lambda row: abs(row - start.stage), default=-1))


def picks_along(path: list[Chamber]) -> str:
    forks = [(one, then) for one, then in pairwise(path) if len(one.exits) > 1]
    return "".join(PICKS[one.exits.index(then.lane)] for one, then in forks)


def _arena_for(chamber: Chamber, mods_bugs: dict[str, Bug]) -> Chamber:
    """The game's arenas are shaped for its own bosses. Another kind gets a plain one."""
    boss = mods_bugs.get(chamber.sector.boss or "")
    if boss and BossFight not in map(type, boss.parts):
        return replace(chamber, sector=replace(chamber.sector, level=None))
    return chamber


def _with_sector(rows: Rows, sector: Sector, after: str | None) -> Rows:
    """Directly after another, or else in its namesake's place, or else last. It takes that deck."""
    names = [row[0].sector.name for row in rows]
    if after not in names or after == sector.name:
        if sector.name in names:
            return [
                [_holding(one, sector) if one.sector.name == sector.name else one for one in row]
                for row in rows
            ]
        place = len(rows)
    else:
        rows = [row for row in rows if row[0].sector.name != sector.name]
        place = [row[0].sector.name for row in rows].index(after) + 1
    added = [_holding(Chamber(one.sector), sector) for one in rows[place - 1]]
    return [*rows[:place], added, *rows[place:]]


def _holding(chamber: Chamber, sector: Sector) -> Chamber:
    return replace(chamber, sector=replace(sector, deck=chamber.sector.deck))


def _linked(rows: Rows) -> Rows:
    """A chamber forks where the next row is wider. One that nothing leads to is left out."""
    widths = [1]
    for row in rows[1:]:
        widths.append(min(len(row), widths[-1] + 1))

    def exits(lane: int, width: int, then: int) -> tuple[int, ...]:
        return (lane, lane + 1) if then > width else (min(lane, then - 1),) * bool(then)

    return [
        [replace(row[lane], lane=lane, exits=exits(lane, width, then)) for lane in range(width)]
        for row, width, then in zip(rows, widths, [*widths[1:], 0], strict=True)
    ]


def _put_on_path(rows: Rows, sector: Sector, start: Start) -> None:
    """Any stage can be asked for by name. Flown alone in that way, it has no elite and no swarm."""
    hive = locate(rows, start)
    number = hive.row
    if number < 0:
        fitting = [n for n, one in enumerate(hive.path) if n and _may_replace(sector, one.sector)]
        fitting = fitting or [len(rows) - 1]
        number = pick(seeded(start.seed, sector.name), fitting)
    chamber = hive.path[number]
    if hive.row < 0:
        job = None if sector.boss else sector.job or chamber.sector.job
        chamber = _holding(chamber, replace(sector, job=job))
    if start.alone and number != start.stage:
        chamber = Chamber(chamber.sector, lane=chamber.lane, exits=chamber.exits)
    rows[number][chamber.lane] = chamber


def _may_replace(sector: Sector, other: Sector) -> bool:
    if sector.boss:
        return bool(other.boss) and other.deck == sector.deck
    return bool(other.job) and other.deck >= sector.deck
