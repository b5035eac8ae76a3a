import time
from concurrent.futures import ProcessPoolExecutor

import click

from benchmarks.depth import builds, comparisons, raids
from benchmarks.depth.survey import Survey
from benchmarks.tables import prefix_option, quick_option

TABLES = {
    "raids": raids.whole_raids,
    "ships": comparisons.ships,
    "families": comparisons.families,
    "bare": comparisons.bare_ships,
    "habits": comparisons.habits,
    "alerts": comparisons.alerts,
    "wave": builds.one_wave,
    "upgrades": builds.each_upgrade,
}


@click.command()
@click.option("--table", "tables", multiple=True, type=click.Choice(TABLES), help="Default: all.")
@quick_option
@prefix_option
def main(tables, scale, prefix):
    """Each figure has its 90% interval. A row misses only if that excludes its target."""
    began = time.monotonic()
    with ProcessPoolExecutor() as pool:
        survey = Survey(pool, prefix, scale)
        for name in tables or TABLES:
            TABLES[name](survey)
            print()
    print(f"\n{(time.monotonic() - began) / 60:.0f} minutes, on seeds that begin {prefix}-")


if __name__ == "__main__":
    main()
