"""Prints how a few whole runs end. Every machine and every Python must print the same."""

from contextlib import closing

from components import ticks
from game.simulation.run import Run
from game.simulation.tick_driver import TickDriver
from game.start import Start

for mode, seeds in (("classic", 4), ("raid", 2)):
    for number in range(seeds):
        with closing(Run(Start(f"everywhere-{number}", mode))) as run:
            driver = TickDriver(run, "expert")
            while run.outcome == "running" and run.progress.ticks < ticks(20 * 60):
                driver.tick()
            print(run.result())
