"""Meters whole flights against WCAG 2.3.1: `python -m benchmarks.flashes --seeds 5`."""

import os
import sys
import tempfile

import click

from components import DT, ticks
from game.desktop.offscreen import offscreen_painter
from game.interface.shell import Shell
from game.start import Start
from game.storage.report import Reporter
from tests.flashes import LIMIT, flashing_share


def frames(painter, start, seconds, mods=()):
    shell = Shell(mods, Reporter(), "expert")
    shell.painter = painter
    shell.play(start)
    with shell.session.closing:
        for _ in range(ticks(seconds)):
            shell.show(DT)
            yield painter.snapshot(1)


@click.command()
@click.option("--seeds", default=5)
@click.option("--seconds", default=60)
@click.option("--mode", default="classic")
@click.option("--stage", "stages", multiple=True, default=[0], help="Of a Raid. Repeatable.")
def main(seeds, seconds, mode, stages):
    painter = offscreen_painter()
    print(f"| stage | seed | flashing share of a region (limit {LIMIT:.0%}) |\n|---|---|---|")
    shares = []
    for stage in stages:
        for seed in (f"flashes-{number}" for number in range(seeds)):
            shares.append(flashing_share(frames(painter, Start(seed, mode, stage=stage), seconds)))
            print(f"| {stage} | {seed} | {shares[-1]:.0%}+ |", flush=True)
    sys.exit(max(shares) >= LIMIT)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["WARPBROOD_HOME"]:
        main()
