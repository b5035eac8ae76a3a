"""Shows that each upgrade alone changes a pilot's run: `python -m benchmarks.upgrades`."""

from contextlib import closing
from functools import cache

from components import ticks
from game.simulation.planning import stock_catalogue
from game.simulation.run import Run
from game.simulation.tick_driver import TickDriver
from game.start import Start, one_ship

SEEDS = [f"upgrades-{number}" for number in range(8)]
SHOWN = ("ticks", "score", "turns", "kills", "hull")


@cache
def fly(seed, *upgrades):
    """A minute of the second deck. The checksum is left out, as it would tell any upgrade apart."""
    with closing(Run(Start(seed, "raid", stage=4, ships=one_ship(*upgrades)))) as run:
        driver = TickDriver(run, "casual")
        while run.outcome == "running" and run.progress.ticks < ticks(60):
            driver.tick()
        result = run.result()
    return [result[name] for name in SHOWN]


if __name__ == "__main__":
    print(f"| upgrade | first seed changed | {', '.join(SHOWN)} | without |\n|---|---|---|---|")
    for name in (upgrade.name for upgrade in stock_catalogue().upgrades.values()):
        seed = next((seed for seed in SEEDS if fly(seed, name) != fly(seed)), None)
        print(
            f"| {name} | {seed} | {seed and fly(seed, name)} | {seed and fly(seed)} |", flush=True
        )
