"""How the pilots do: `python benchmarks/pilots.py --seeds 100 --prefix held-out`."""

from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from statistics import median

import click

from components import TICK_RATE, ticks
from game.flight import Flight
from game.run import Run
from game.start import Start

LONGEST = ticks(10 * 60)


def fly(start, pilot):
    run = Run(start)
    flight = Flight(run, pilot)
    while run.outcome == "running" and run.progress.ticks < LONGEST:
        flight.tick()
    result = run.result()
    run.close()
    return result


@click.command()
@click.option("--seeds", default=100)
@click.option("--prefix", default="held-out", help="Seeds are PREFIX-0, PREFIX-1 and so on.")
@click.option("--pilot", "pilots", multiple=True, default=["expert", "casual"])
def main(seeds, prefix, pilots):
    starts = [Start(f"{prefix}-{number}") for number in range(seeds)]
    print("| pilot | wins | median run | median pods | median turns | par | gold, silver, bronze |")
    print("|---|---|---|---|---|---|---|")
    for pilot in pilots:
        with ProcessPoolExecutor() as pool:
            results = list(pool.map(fly, starts, repeat(pilot)))
        wins = sum(result["outcome"] == "won" for result in results)
        length, pods, turns, par = (
            median(result[key] for result in results)
            for key in ("ticks", "pods_destroyed", "turns", "par")
        )
        medals = [result["medal"] for result in results]
        tally = ", ".join(str(medals.count(medal)) for medal in ("gold", "silver", "bronze"))
        print(
            f"| {pilot} | {wins} of {seeds} | {length / TICK_RATE:.0f} s | {pods:.0f} "
            f"| {turns:.0f} | {par:.0f} | {tally} |"
        )


if __name__ == "__main__":
    main()
