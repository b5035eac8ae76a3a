"""Each stage is flown alone, with a random build of the size that its deck sees."""

import time
from concurrent.futures import ProcessPoolExecutor
from itertools import product

import click

from benchmarks.fight.flying import fly, fly_at_boss, fly_sector
from benchmarks.fight.rows import (
    aim_row,
    blind_row,
    bugs_rows,
    by_stage,
    hits_row,
    kills_row,
    quiet_row,
    top_speed_row,
)
from benchmarks.raid_runs import FULL_BUILD, build, catalogue_of, raid
from benchmarks.tables import heading, prefix_option

SECTOR_ROWS = {
    "quiet": quiet_row,
    "bugs": bugs_rows,
    "kills": kills_row,
    "hits": hits_row,
    "top": top_speed_row,
}
ROWS = *SECTOR_ROWS, "blind", "aim"
NEEDED_FOR = {"expert": {"quiet", "bugs", "kills"}, "steady": {"quiet", "bugs", "hits", "top"}}
"""The rows for which each pilot has to fly the sectors."""
LEVELS_BY_DECK = 2, 9, 16
"""About what a pilot has bought by the middle of each."""
BLIND = "hold", "mash"
"""The pilots that see nothing. They get a full build."""


def start_at(seed, sector, catalogue, **where):
    ships = build(f"{seed} {sector.name}", catalogue, LEVELS_BY_DECK[sector.deck])
    return raid(seed, alone=True, ships=ships, **where)


@click.command()
@click.option("--row", "rows", multiple=True, type=click.Choice(ROWS), help="By default, all.")
@click.option("--stage", "stages", multiple=True, help="Only this place or boss. Repeatable.")
@click.option("--seeds", default=10, help="For each stage.")
@prefix_option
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

        pilots = [pilot for pilot, own in NEEDED_FOR.items() if own & rows and sectors]
        flights = {pilot: flown(fly_sector, sectors, pilot) for pilot in pilots}
        for name, print_row in SECTOR_ROWS.items():
            if flights and name in rows:
                print_row(flights)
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
        by_stage(flights)
    print(f"\n{time.monotonic() - began:.0f} s, on seeds {prefix}-0 to {prefix}-{seeds - 1}")


if __name__ == "__main__":
    main()
