"""The second edition's hive: three decks, each of which widens row by row and closes on a boss."""

from dataclasses import replace
from random import Random
from typing import TypeVar

from components import Catalogue, Chamber, Job, Sector
from components.hive import MOST_DANGER, Rows
from resources.chance import pick, sample, seeded
from systems.raid.rewards import REWARDS

WIDTHS = ((1, 2, 3), (2, 3, 4), (2, 3, 4))
"""How many chambers each row of each deck has. Lane n leads to lanes n and n + 1."""
FIRST, LAST = "shuttle bay", "queen's chamber"
"""The first place, and one that comes only in the last row."""
FIRST_JOB = "sabotage"

Named = TypeVar("Named", Sector, Job)
Spot = tuple[int, int]
"""A deck, and a row of it."""
LAST_SPOT = len(WIDTHS) - 1, len(WIDTHS[-1]) - 1


def hive(catalogue: Catalogue, seed: str, required: set[str]) -> Rows:
    """Each required stage is on every path, once: a place then fills a row."""
    rng, sectors = seeded(seed, "hive"), catalogue.sectors
    places = [one for one in sectors.values() if not one.boss and one.name != FIRST]
    fixed = _fixed_rows(rng, [place for place in places if place.name in required])
    free = [place for place in places if place.name not in required]
    rows = [[Chamber(replace(sectors[FIRST], job=sectors[FIRST].job or FIRST_JOB))]]
    for deck, widths in enumerate(WIDTHS):
        for step, width in enumerate(widths):
            if (spot := (deck, step)) != (0, 0):
                allowed = [fixed[spot]] if spot in fixed else _allowed(free, spot)
                rows.append(_row(rng, catalogue, rows, allowed, deck, width))
        bosses = [one for one in sectors.values() if one.boss and one.deck == deck]
        named = [boss for boss in bosses if boss.name in required]
        drawn = sample(seeded(seed, f"boss {deck}"), bosses, 1)
        rows += [[Chamber(boss)] for boss in named or drawn]
    return rows


def _fixed_rows(rng: Random, places: list[Sector]) -> dict[Spot, Sector]:
    """The places of the latest decks choose first, since they fit the fewest rows."""
    spots = [(deck, step) for deck, widths in enumerate(WIDTHS) for step in range(len(widths))][1:]
    fixed: dict[Spot, Sector] = {}
    for place in sorted(places, key=lambda place: -place.deck)[: len(spots)]:
        left = [spot for spot in spots if spot not in fixed]
        fixed[pick(rng, [spot for spot in left if _fits(place, spot)] or left)] = place
    return fixed


def _fits(place: Sector, spot: Spot) -> bool:
    return spot == LAST_SPOT if place.name == LAST else place.deck <= spot[0]


def _allowed(places: list[Sector], spot: Spot) -> list[Sector]:
    return [place for place in places if _fits(place, spot)] or places


def _row(
    rng: Random, catalogue: Catalogue, rows: Rows, places: list[Sector], deck: int, width: int
) -> list[Chamber]:
    """Neighbours are offered together, so they differ in place, in job and in danger."""
    row: dict[int, Chamber] = {}
    # The middle lanes have the most chambers behind them, and so the least choice.
    for lane in sorted(range(width), key=lambda lane: abs(2 * lane + 1 - width) + rng.random()):
        beside = [row[other] for other in (lane - 1, lane + 1) if other in row]
        earlier = _leading_to(rows, lane)
        behind = [one for chambers in earlier for one in chambers]
        same_deck = [one for one in behind if one.sector.deck == deck]
        place = _least_used(rng, places, "name", same_deck, beside, behind, list(row.values()))
        job = _least_used(rng, list(catalogue.jobs.values()), "job", beside, earlier[0], same_deck)
        dangers = set(range(1, MOST_DANGER + 1)) - {one.danger for one in beside}
        # One way out of the first chamber is always safe.
        danger = min(dangers) if beside and len(rows) == 1 else pick(rng, sorted(dangers))
        elite = pick(rng, list(catalogue.traits)) if danger > 1 else ""
        sector = replace(place, deck=deck, job=place.job or job.name)
        row[lane] = Chamber(sector, danger, elite, pick(rng, REWARDS[danger]))
    return [row[lane] for lane in range(width)]


def _leading_to(rows: Rows, lane: int) -> Rows:
    """Of each row, the nearest first, the chambers on any way to a lane of the next row."""
    found, first, last = [], lane, lane
    for row in reversed(rows):
        first = max(0, min(first - 1, len(row) - 1))
        found.append(row[first : last + 1])
        if len(row) == 1:
            first, last = 0, max(map(max, WIDTHS))
    return found


def _least_used(rng: Random, rows: list[Named], field: str, *avoided: list[Chamber]) -> Named:
    """The row whose name is in this field of the fewest chambers. An earlier list counts first."""
    names = [[getattr(chamber.sector, field) for chamber in chambers] for chambers in avoided]
    counts = [[used.count(row.name) for used in names] for row in rows]
    return pick(rng, [row for row, count in zip(rows, counts, strict=True) if count == min(counts)])
