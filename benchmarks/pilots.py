"""How the pilots do in Classic: `python -m benchmarks.pilots`."""

from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from itertools import repeat
from statistics import median

import click

from benchmarks.tables import heading, prefix_option, row
from components import TICK_RATE, ticks
from game.simulation.run import Run
from game.simulation.tick_driver import TickDriver
from game.start import Start

LONGEST = ticks(40 * 60)


def fly(seed, pilot):
    with closing(Run(Start(seed))) as run:
        driver = TickDriver(run, pilot)
        while run.outcome == "running" and run.progress.ticks < LONGEST:
            driver.tick()
        return run.result()


@click.command()
@click.option("--seeds", default=100)
@prefix_option
@click.option("--pilot", "pilots", multiple=True, default=["expert", "steady", "casual"])
def main(seeds, prefix, pilots):
    heading("pilot", "wins", "median run", "pods", "turns", "par", "gold, silver, bronze")
    for pilot in pilots:
        with ProcessPoolExecutor() as pool:
            results = list(pool.map(fly, [f"{prefix}-{n}" for n in range(seeds)], repeat(pilot)))
        wins = sum(result["outcome"] == "won" for result in results)
        length, *counts = (
            median(result[key] for result in results)
            for key in ("ticks", "pods_destroyed", "turns", "par")
        )
        medals = [result["medal"] for result in results]
        tally = ", ".join(str(medals.count(medal)) for medal in ("gold", "silver", "bronze"))
        row(pilot, f"{wins} of {seeds}", f"{length / TICK_RATE:.0f} s", *map(round, counts), tally)


if __name__ == "__main__":
    main()
