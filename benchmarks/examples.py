"""The expert flies each example mod, and then all at once: `python -m benchmarks.examples`."""

import os
import tempfile
from contextlib import closing
from statistics import median

import click

from benchmarks.flashes import frames, headless_painter
from components import DT
from game.mods.finding import choose_mods, known_mods
from game.simulation.run import Run
from game.simulation.tick_driver import TickDriver
from game.start import Start
from game.storage.settings import Settings
from tests.flashes import flashing_share


@click.command()
@click.option("--seeds", default=8)
@click.option("--seconds", default=15, help="Of one flight, to meter for flashes.")
def main(seeds, seconds):
    names, painter = list(known_mods(Settings())), headless_painter()
    print("| mod | wins | median seconds | failures | flashing share |\n|---|---|---|---|---|")
    for chosen in [[], *([name] for name in names), names]:
        mods = choose_mods(Settings(), chosen)
        mode = {("time_attack",): "time_attack", ("ice_hold",): "raid"}.get(
            tuple(chosen), "classic"
        )
        starts = [Start(f"mods-{n}", mode, stage=int(mode == "raid")) for n in range(seeds)]
        wins, lengths, failures = 0, [], 0
        for start in starts:
            with closing(Run(start, mods)) as run:
                driver = TickDriver(run, "expert")
                while run.outcome == "running" and not run.stop and run.progress.ticks < 18000:
                    driver.tick()
                wins += run.outcome == "won" or bool(run.stop)
                lengths.append(run.progress.ticks * DT)
                failures += len(run.failures)
        name = chosen[0] if len(chosen) == 1 else len(chosen)
        share = flashing_share(frames(painter, start, seconds, mods))
        print(f"| {name} | {wins}/{seeds} | {median(lengths):.0f} | {failures} | {share:.0%}+ |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["WARPBROOD_HOME"]:
        main()
