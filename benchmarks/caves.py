"""Surveys many caves: `python -m benchmarks.caves --seeds 1000`."""

import sys
from contextlib import closing

import click
import numpy as np

from game.simulation.run import Run
from game.start import Start
from tests.systems.cave.survey import faults


@click.command()
@click.option("--seeds", default=1000)
@click.option("--prefix", default="survey", help="Seeds are PREFIX-0, PREFIX-1 and so on.")
def main(seeds, prefix):
    caves, faulty = [], 0
    for seed in (f"{prefix}-{number}" for number in range(seeds)):
        with closing(Run(Start(seed))) as run:
            caves.append(run.growth[-1].ravel())
            if found := list(faults()):
                faulty += 1
                print(seed, *found, sep="\n  ")

    signs = np.where(caves, 1, -1).astype(np.float32)
    agreement = signs @ signs.T / signs.shape[1]
    np.fill_diagonal(agreement, -1)
    print(f"{faulty} of {seeds} caves have a fault.")
    print(f"The two that are most alike differ in {(1 - agreement.max()) / 2:.0%} of their cells.")
    sys.exit(faulty > 0)


if __name__ == "__main__":
    main()
