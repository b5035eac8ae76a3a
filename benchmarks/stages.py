"""Surveys every stage of many Raids: `python -m benchmarks.stages --seeds 300`."""

import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing

import click

from game.modes.first_route import SECTORS
from game.simulation.run import Run
from game.start import Start
from tests.systems.raid.survey import faults


def survey(seed):
    found = []
    for stage, sector in enumerate(SECTORS):
        with closing(Run(Start(seed, "raid", "hard", stage=stage))):
            found += [f"{seed}, {sector.name}: {fault}" for fault in faults()]
    return found


@click.command()
@click.option("--seeds", default=300)
@click.option("--prefix", default="survey", help="Seeds are PREFIX-0, PREFIX-1 and so on.")
def main(seeds, prefix):
    with ProcessPoolExecutor() as pool:
        faulty = list(filter(None, pool.map(survey, [f"{prefix}-{n}" for n in range(seeds)])))
    for found in faulty:
        print(*found, sep="\n")
    print(f"{len(faulty)} of {seeds} Raids have a fault.")
    sys.exit(bool(faulty))


if __name__ == "__main__":
    main()
