"""How the pilots do: `python -m benchmarks.pilots classic`, or `raid`."""

from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from itertools import product, repeat
from statistics import median

import click
import esper

from components import TICK_RATE, Hitbox, Position, PowerFailed, ticks
from game.simulation.run import Run
from game.simulation.tick_driver import TickDriver
from game.start import DIFFICULTIES, Start
from systems import ship_position

LONGEST = ticks(40 * 60)
prefix = click.option(
    "--prefix", default="held-out", help="Seeds are PREFIX-0, PREFIX-1 and so on."
)
pilots = click.option("--pilot", "pilots", multiple=True, default=["expert", "steady", "casual"])


def anything_on_screen():
    ship = ship_position()
    return any(
        hitbox.group in ("target", "glob") and abs(at.x - ship.x) < 160 and abs(at.y - ship.y) < 90
        for _, (at, hitbox) in esper.get_components(Position, Hitbox)
    )


def fly(start, pilot):
    """The result, the longest lull, and the seconds to each generator and each phase's end."""
    lull = seen = failed = 0
    spans = {"bays": [], "phases": []}
    with closing(Run(start)) as run:
        driver = TickDriver(run, pilot)
        while run.outcome == "running" and (tick := run.progress.ticks) < LONGEST:
            driver.tick()
            if tick % 6 == 0 and anything_on_screen():
                seen = tick
            lull = max(lull, tick - seen)
            if run.stage and not run.stage.ticks:
                failed = tick
            if any(isinstance(event, PowerFailed) for event in run.events):
                spans["phases" if run.sector.boss else "bays"].append((tick - failed) / TICK_RATE)
                failed = tick
        return run.result() | spans | {"lull": lull / TICK_RATE}


def fly_all(starts, pilot):
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(fly, starts, repeat(pilot)))
    return results, [result for result in results if result["outcome"] == "won"]


def heading(*names):
    print(f"| {' | '.join(names)} |\n|{'---|' * len(names)}")


@click.group()
def main():
    pass


@main.command()
@click.option("--seeds", default=100)
@prefix
@pilots
def classic(seeds, prefix, pilots):
    heading("pilot", "wins", "median run", "pods", "turns", "par", "gold, silver, bronze")
    for pilot in pilots:
        results, wins = fly_all([Start(f"{prefix}-{number}") for number in range(seeds)], pilot)
        length, pods, turns, par = (
            median(result[key] for result in results)
            for key in ("ticks", "pods_destroyed", "turns", "par")
        )
        medals = [result["medal"] for result in results]
        tally = ", ".join(str(medals.count(medal)) for medal in ("gold", "silver", "bronze"))
        print(
            f"| {pilot} | {len(wins)} of {seeds} | {length / TICK_RATE:.0f} s | {pods:.0f} "
            f"| {turns:.0f} | {par:.0f} | {tally} |"
        )


@main.command()
@click.option("--seeds", default=30)
@click.option("--difficulty", "difficulties", multiple=True, default=DIFFICULTIES)
@click.option("--edition", default=0, help="By default, the latest.")
@prefix
@pilots
def raid(seeds, difficulties, edition, prefix, pilots):
    names = "minutes to win: least, median, most", "median bay, phase", "longest lull"
    heading("pilot", "difficulty", "wins", "unfinished", "past sector 1", "median sector", *names)
    for pilot, difficulty in product(pilots, difficulties):
        starts = [Start(f"{prefix}-{n}", "raid", difficulty, edition=edition) for n in range(seeds)]
        results, wins = fly_all(starts, pilot)
        sectors = [result["sector"] for result in results]
        unfinished = sum(result["outcome"] == "running" for result in results)
        minutes = [result["ticks"] / TICK_RATE / 60 for result in wins]
        lengths = ", ".join(f"{of(minutes):.1f}" for of in (min, median, max)) if wins else "-"
        bay, phase = (
            median([span for result in results for span in result[kind]] or [0])
            for kind in ("bays", "phases")
        )
        print(
            f"| {pilot} | {difficulty} | {len(wins)} of {seeds} | {unfinished} "
            f"| {sum(s > 1 for s in sectors)} | {median(sectors):g} | {lengths} "
            f"| {bay:.0f} s, {phase:.0f} s "
            f"| {max(result['lull'] for result in results):.1f} s |",
            flush=True,
        )


if __name__ == "__main__":
    main()
