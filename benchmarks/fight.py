"""What a Raid's stages are like to fly: `python -m benchmarks.fight`. See docs/performance.md.

Each stage is flown alone, with a random build of the size that its deck sees.
"""

import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from itertools import cycle, islice, product
from random import Random
from statistics import median

import click

from benchmarks.flights import fly, fly_at_boss, fly_sector
from benchmarks.tables import heading, prefix, row
from components import SET_SIZES, TICK_RATE
from game.modes.raid import SECOND_EDITION
from game.simulation.run import Run
from game.start import Start, one_ship

ROWS = "quiet", "bugs", "kills", "hits", "blind", "aim", "top"
SECTOR_ROWS = {"expert": {"quiet", "bugs", "kills"}, "steady": {"quiet", "bugs", "hits", "top"}}
LEVELS_BY_DECK = 2, 9, 16
"""About what a pilot has bought by the middle of each."""
FULL_BUILD = 24
"""The levels that the blind pilots have."""
BLIND = "hold", "mash"


def full_set(chance, catalogue, family):
    """Any four of a family's upgrades."""
    own = [name for name, one in catalogue.upgrades.items() if one.family == family]
    return tuple(chance.sample(own, SET_SIZES[-1]))


def build(seed, catalogue, levels):
    """Four upgrades of each of two families, or as many as there are levels for."""
    chance, upgrades = Random(seed), []
    for family in chance.sample(list(catalogue.families), 2):
        upgrades += full_set(chance, catalogue, family)
    return one_ship(*islice(cycle(upgrades), levels))


def raid(seed, **more):
    return Start(seed, "raid", edition=SECOND_EDITION.number, **more)


def catalogue_of(seed):
    with closing(Run(raid(seed))) as run:
        return run.catalogue


def start_at(seed, sector, catalogue, **where):
    ships = build(f"{seed} {sector.name}", catalogue, LEVELS_BY_DECK[sector.deck])
    return raid(seed, alone=True, ships=ships, **where)


def tally(counts):
    return ", ".join(f"{name} {count}" for name, count in counts.most_common()) or "none"


def sector_rows(rows, flights):
    """`flights` has each pilot's."""
    every = [flight for own in flights.values() for flight in own]
    looks = f"{len(every)} sectors, by {' and '.join(flights)}"
    if "quiet" in rows:
        quiet = sum(one.quiet for one in every) / sum(len(one.bugs) for one in every)
        row(
            "a sector's time with no threat on screen",
            f"{quiet:.1%}",
            looks,
            "under 10%",
            met=quiet < 0.1,
        )
    for deck, name, least in [(0, "first", 6), (2, "third", 12)] if "bugs" in rows else ():
        if own := [one for one in every if one.deck == deck]:
            bugs = median(count for one in own for count in one.bugs)
            what = f"bugs on the median screen, in the {name} deck"
            row(what, f"{bugs:g}", f"{len(own)} sectors", least, met=bugs >= least)
    if "kills" in rows:
        own = flights["expert"]
        rate = sum(one.kills for one in own) / sum(one.ticks for one in own) * TICK_RATE * 60
        row(
            "the expert's kills a minute",
            f"{rate:.0f}",
            f"{len(own)} sectors",
            150,
            met=rate >= 150,
        )
    if "hits" in rows:
        hits = sum((one.hits for one in flights["steady"]), Counter())
        by_bugs = sum(count for cause, count in hits.items() if cause.startswith("bug"))
        share, what = by_bugs / max(1, hits.total()), "`steady`'s hits from bugs and their attacks"
        row(
            what, f"{share:.0%}", f"{hits.total()} hits: {tally(hits)}", "over 40%", met=share > 0.4
        )
    if "top" in rows:
        own = flights["steady"]
        share = sum(one.reached_top_speed for one in own) / len(own)
        what = "sectors in which `steady` reaches top speed"
        row(what, f"{share:.0%}", f"{len(own)} sectors", "30 to 60%", met=0.3 <= share <= 0.6)


def aim_row(flights):
    turns = [on for one in flights for on in one.turns_on_spot]
    moments = [on for one in flights for on in one.moments_on_spot]
    aimed, chance = sum(turns) / len(turns), sum(moments) / len(moments)
    what = "`casual`'s turns that are on a weak spot, against a turn at any moment"
    sample = f"{len(turns)} turns in {len(flights)} fights"
    row(what, f"{aimed:.1%} against {chance:.1%}", sample, "twice", met=aimed >= 2 * chance > 0)


def blind_row(boss, difficulty, flights):
    """`flights` are by pilot. The target holds for the better one."""
    wins = {key: sum(one.outcome == "won" for one in own) for key, own in flights.items()}
    progress = {key: [one.progress for one in own] for key, own in flights.items()}
    best = max(flights, key=lambda key: (wins[key], sum(progress[key])))
    count, total = len(flights[best]), sum(map(len, flights.values()))
    measured = (
        f"{sum(wins.values())} wins; `{best}` does better: {wins[best]} of {count}, "
        f"and {max(progress[best]):.0%} of the hits at most"
    )
    easy = difficulty == "easy"
    met = wins[best] < count / 10 if easy else not wins[best]
    what = f"`hold` and `mash` against {boss}, on {difficulty}"
    row(what, measured, f"{total} fights", "under 1 in 10" if easy else "none", met=met)


def by_stage(flights):
    """How each pilot fared in each place, job and boss."""
    groups = defaultdict(list)
    for pilot, own in flights:
        for one in own:
            for name in {one.stage, one.job} - {"boss"}:
                groups[name != one.stage, one.job == "boss", name, pilot].append(one)
    print()
    heading("stage or job", "pilot", "won, lost, unfinished", "median", "hits")
    for (_, _, name, pilot), own in sorted(groups.items()):
        ends = [sum(one.outcome == end for one in own) for end in ("won", "crashed", "running")]
        seconds = median(one.ticks for one in own) / TICK_RATE
        hits = tally(sum((one.hits for one in own), Counter()))
        print(f"| {name} | {pilot} | {', '.join(map(str, ends))} | {seconds:.0f} s | {hits} |")
    for pilot, own in flights:
        for one in (one for one in own if one.outcome == "running"):
            print(f"unfinished: {pilot} in {one.stage} ({one.job}), seed {one.seed}")


@click.command()
@click.option("--row", "rows", multiple=True, type=click.Choice(ROWS), help="By default, all.")
@click.option("--stage", "stages", multiple=True, help="Only this place or boss. Repeatable.")
@click.option("--seeds", default=10, help="For each stage.")
@prefix
@click.option("--by-stage", "detail", is_flag=True, help="Add a table by stage and by job.")
def main(rows, stages, seeds, prefix, detail):
    rows, began = set(rows or ROWS), time.monotonic()
    catalogues = {seed: catalogue_of(seed) for seed in (f"{prefix}-{n}" for n in range(seeds))}
    known = next(iter(catalogues.values()))
    if unknown := set(stages) - set(known.sectors):
        raise click.BadParameter(f"there is no stage {unknown.pop()!r}", param_hint="--stage")
    wanted = stages or known.sectors
    bosses = [one for one in known.sectors.values() if one.boss and one.name in wanted]
    sectors = [
        start_at(seed, stage, catalogue, stage=number)
        for seed, catalogue in catalogues.items()
        for number, stage in enumerate(catalogue.route)
        if not stage.boss and stage.name in wanted
    ]

    heading("what", "measured", "sample", "target")
    with ProcessPoolExecutor() as pool:

        def flown(how, starts, pilot):
            return list(pool.map(how, starts, [pilot] * len(starts)))

        pilots = [pilot for pilot, own in SECTOR_ROWS.items() if own & rows and sectors]
        flights = {pilot: flown(fly_sector, sectors, pilot) for pilot in pilots}
        if flights:
            sector_rows(rows, flights)
        if "aim" in rows and bosses:
            starts = [
                start_at(seed, boss, known, stage_name=boss.name)
                for seed, boss in product(catalogues, bosses)
            ]
            flights["casual"] = flown(fly_at_boss, starts, "casual")
            aim_row(flights["casual"])
        for boss, difficulty in product(bosses if "blind" in rows else (), ("normal", "easy")):
            starts = [
                raid(seed, difficulty=difficulty, stage_name=boss.name, alone=True, ships=ships)
                for seed in catalogues
                for ships in [build(f"{seed} {boss.name}", known, FULL_BUILD)]
            ]
            blind_row(boss.name, difficulty, {pilot: flown(fly, starts, pilot) for pilot in BLIND})
    if detail:
        by_stage(list(flights.items()))
    print(f"\n{time.monotonic() - began:.0f} s, on seeds {prefix}-0 to {prefix}-{seeds - 1}")


if __name__ == "__main__":
    main()
