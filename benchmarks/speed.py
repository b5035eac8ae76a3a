"""Times the game beside its baselines, interleaved: `xvfb-run -a python benchmarks/speed.py`."""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import click

PROBES = Path(__file__).with_name("probes.py")


@dataclass
class Row:
    """`most` caps ours over the baseline; `faster` is a floor for the baseline over ours."""

    what: str
    ours: str
    baseline: str
    most: float | None = None
    faster: float | None = None


ROWS = [
    Row("a Classic frame, 1280x720", "frame", "blit", most=2),
    Row("a frame with 1,000 bullets", "frame 1000", "careful frame 1000", faster=6),
    Row("an ordinary tick", "tick", "careful tick", faster=10),
    Row("a tick with 1,000 bullets", "tick 1000", "careful tick 1000", faster=15),
    Row("a new cave", "new_cave", "careful new_cave", faster=5),
]


def measure(probe, seed):
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"BENCH_SEED": seed, "WARPBROOD_HOME": home}
        command = [sys.executable, PROBES, *probe.split()]
        done = subprocess.run(command, env=env, capture_output=True, text=True)
    if done.returncode:
        raise click.ClickException(f"{probe} failed:\n{done.stderr[-2000:]}")
    return float(done.stdout.split()[-1])


@click.command()
@click.option("--rounds", default=3, help="Each has a new seed; the table gives the medians.")
@click.option("--only", default="", help="Only the rows with this in their names.")
def main(rounds, only):
    print("| what | ours, ms | baseline | its ms | ratio | target | met |")
    print("|---|---|---|---|---|---|---|")
    for row in (row for row in ROWS if only in row.what):
        seeds = [f"bench-{time.time_ns()}-{number}" for number in range(rounds)]
        pairs = [(measure(row.ours, seed), measure(row.baseline, seed)) for seed in seeds]
        ours, theirs = (median(side) for side in zip(*pairs, strict=True))
        if row.faster:
            verdict = f"{theirs / ours:.1f}x faster | {row.faster:g}x faster"
            met = theirs / ours >= row.faster
        else:
            verdict = f"{ours / theirs:.2f} | at most {row.most:g}"
            met = ours / theirs <= row.most
        figures = f"{ours:.3g} | {row.baseline} | {theirs:.3g}"
        print(f"| {row.what} | {figures} | {verdict} | {'yes' if met else 'no'} |", flush=True)


if __name__ == "__main__":
    main()
