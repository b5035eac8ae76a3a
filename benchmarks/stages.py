"""Surveys every stage of many Raids: `python -m benchmarks.stages --seeds 300`.

Each stage is checked as it stands, and then flown for a few seconds. One stage of each Raid, in
rotation, is flown for long enough to see its job, or its boss's phases, to the end.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from itertools import count

import click

from components import ticks
from game.simulation.run import Run
from game.start import Start
from tests.systems.raid.survey import faults
from tests.systems.raid.watch import flight_faults

SHORT_FLIGHT, LONG_FLIGHT = ticks(2), ticks(50)
ENTRANCE = ticks(4)
"""Added for a boss."""


def survey(number, prefix, edition, fly_all):
    seed, found = f"{prefix}-{number}", []
    for stage in count():
        with closing(Run(Start(seed, "raid", "hard", edition=edition, stage=stage))) as run:
            stages, name = len(run.route), run.route[stage].name
            flight = LONG_FLIGHT if fly_all or stage == number % stages else SHORT_FLIGHT
            own = list(faults())
            if edition > 1:
                own += flight_faults(run, flight + ENTRANCE * bool(run.route[stage].boss))
        found += [f"{seed}, {name}: {fault}" for fault in dict.fromkeys(own)]
        if stage == stages - 1:
            break
    return found


@click.command()
@click.option("--seeds", default=300)
@click.option("--prefix", default="survey", help="Seeds are PREFIX-0, PREFIX-1 and so on.")
@click.option("--edition", default=2, help="The first is only checked as it stands.")
@click.option("--fly-all", is_flag=True, help="Give every stage the long flight.")
def main(seeds, **options):
    with ProcessPoolExecutor() as pool:
        faulty = list(filter(None, pool.map(partial(survey, **options), range(seeds))))
    for found in faulty:
        print(*found, sep="\n")
    print(f"{len(faulty)} of {seeds} Raids have a fault.")
    sys.exit(bool(faulty))


if __name__ == "__main__":
    main()
