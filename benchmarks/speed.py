"""Times the game beside its baselines, interleaved. docs/performance.md has the command."""

import os
import subprocess
import sys
import time
from dataclasses import dataclass
from statistics import median

import click


@dataclass
class Row:
    """`most` caps ours, over the baseline if there is one; `faster` is a floor for the reverse."""

    what: str
    probe: str
    baseline: str | None = None
    most: float | None = None
    faster: float | None = None
    unit: str = "ms"
    long: bool = False
    """It takes half a minute or more, and is measured once."""


UPSCALE, EMPTY = "floor.upscale", "commands.launch empty"
CAREFUL_FRAME = "floor.careful frame 1000"
BOSSES = "lock", "prism", "warden", "clock", "echo", "wyrm", "queen"
FIGHTS = {
    "a late Raid, with the busiest full build": "late_raid",
    "a late Raid, with a random full build": "late_raid random",
    **{f"the {name}": f"boss {name}" for name in BOSSES},
    "four ships in swarm": "swarm",
}
PAGES = {
    "the hangar": "raid",
    "the codex": "codex",
    "the Party": "party 1000",
    "the Trials, with 1,000 levels of one's own": "trials 1000",
    "My levels, with 1,000": "my_levels 1000",
    "the editor, on 128x128 cells": "largest.toml",
}
COMMANDS = {
    "`list upgrades`": "0 list upgrades",
    "`list levels`, with 1,000 of one's own": "1000 list levels",
    "`level check`, on 128x128 cells": "0 level check largest.toml",
    "`level code`, on 128x128 cells": "0 level code largest.toml",
    "`sim --mode raid --ticks 1`": "0 sim --mode raid --ticks 1",
    "`sim --mode swarm --ticks 1`": "0 sim --mode swarm --ticks 1",
}
NAMES = {
    "catching_up.simulated classic": "`sim`",
    "catching_up.simulated raid": "`sim`",
    UPSCALE: "bare upscale",
    f"{UPSCALE} 1920x1080": "bare upscale",
    f"{UPSCALE} 3840x2160": "bare upscale",
    EMPTY: "empty window",
    f"{EMPTY} first": "empty window",
    "rules.bullets 1000": "1,000 bullets",
    "rules.bugs 100": "100 bugs",
    "rules.carving 10": "10 holes",
    "screens.cpu playing": "in play",
}
ROWS = [
    Row("a Classic frame", "frames.average classic", UPSCALE, 1.8),
    Row("a frame with 100 bugs and 200 seeking shots", "frames.average crowd", UPSCALE, 2.6),
    *(
        Row(
            f"a frame in the worst second of {what}",
            f"frames.worst_second {scene}",
            UPSCALE,
            2.6,
            long=True,
        )
        for what, scene in FIGHTS.items()
    ),
    Row("a frame of the slowest screen", "screens.slowest", UPSCALE, 2.3),
    Row("a frame of the editor at its busiest", "editor.frames", UPSCALE, 2.3),
    Row("a frame beside a ghost", "replays.ghost_frame", UPSCALE, 2.5),
    Row("a frame of a replay", "replays.watching_frame", UPSCALE, 2.5),
    Row("a frame at 1920x1080", "frames.at_size 1920x1080", f"{UPSCALE} 1920x1080"),
    Row("a frame at 3840x2160", "frames.at_size 3840x2160", f"{UPSCALE} 3840x2160"),
    Row("a frame with 1,000 bullets", "frames.average bullets", CAREFUL_FRAME, faster=6),
    Row("a frame with those all in view", "frames.average bullets in_view", CAREFUL_FRAME),
    Row("Python alone: a Classic frame", "frames.in_python average classic"),
    Row("Python alone: 100 bugs and 200 seeking shots", "frames.in_python average crowd"),
    Row(
        "Python alone: the worst second of a late Raid",
        "frames.in_python worst_second late_raid",
        long=True,
    ),
    Row("a tick with 30 bullets", "rules.bullets 30", "rules.careful_bullets 30", faster=11),
    Row("a tick with 1,000 bullets", "rules.bullets 1000", "rules.careful_bullets 1000", faster=21),
    Row("a tick with 100 bugs and 200 seeking shots", "rules.crowd", "rules.careful_bullets 200"),
    Row("a tick with 10,000 bullets", "rules.bullets 10000", "rules.bullets 1000", 12),
    Row("a tick with 1,000 bugs", "rules.bugs 1000", "rules.bugs 100", 12),
    Row("a tick that carves 100 holes", "rules.carving 100", "rules.carving 10", 12),
    Row("a new cave", "rules.new_cave", "floor.careful new_cave", faster=5),
    Row("a retry, with its first frame", "frames.retry", most=2000 / 60),
    Row("launch to the first frame", "commands.launch game", EMPTY, 1.8),
    Row("launch straight into a Raid", "commands.launch raid", EMPTY),
    Row("the first launch of all", "commands.launch game first", f"{EMPTY} first", 2.5),
    Row("`--help`", "commands.command --help", EMPTY, 1),
    Row("`mods list`", "commands.command mods list", EMPTY, 1),
    Row("`sim --ticks 1`", "commands.command sim --ticks 1", EMPTY, 1),
    Row("`shot`", "commands.command shot out.png --ticks 60", EMPTY),
    Row("a key to changed pixels", "frames.latency", most=1, unit="frame"),
    Row("CPU when paused", "screens.cpu paused", "screens.cpu playing", 0.2, unit="%"),
    Row("CPU when minimised", "screens.cpu minimised", "screens.cpu playing", 0.2, unit="%"),
    Row("verifying a second of Classic", "replays.verify", most=20),
    Row("verifying a second of a Raid", "replays.verify raid"),
    *(
        Row(f"{what} late in {where}", f"catching_up.{probe}", f"catching_up.simulated {mode}", 1.2)
        for mode, where in (("classic", "Classic"), ("raid", "a Raid's sector"))
        for what, probe in (("a rewind", f"rewind {mode}"), ("a seek", f"seek {mode}"))
    ),
    Row("a continue there", "catching_up.continuing raid", "catching_up.simulated raid", 1.2),
    Row("ten seconds as a GIF", "replays.gif", most=10_000),
    Row("a saved mod to its first frame, at worst", "mods.reload", most=500),
    Row("a frame with 50 empty mods", "mods.frame 50", "mods.frame 0", 1.1),
    Row("launch with 50 empty mods", "mods.launch 50", "mods.launch 0", 1.1),
    Row("opening Scores, with 10,000 runs", "screens.opening scores"),
    Row("opening Replays, with 10,000 runs", "screens.opening replays"),
    *(Row(f"opening {what}", f"large_inputs.page {page}") for what, page in PAGES.items()),
    *(Row(what, f"large_inputs.command {words}", EMPTY) for what, words in COMMANDS.items()),
    Row("the slowest frame of a whole Raid", "hitches.slowest", most=3, unit="medians", long=True),
    Row("an hour of play", "endurance.memory", most=250, unit="MB", long=True),
]


def measure(probe, seed):
    """What a probe says on stderr is passed on."""
    command = [sys.executable, "-m", "benchmarks.probes", *probe.split()]
    done = subprocess.run(command, env=os.environ | {"BENCH_SEED": seed}, stdout=subprocess.PIPE)
    if done.returncode:
        raise click.ClickException(f"{probe} failed")
    return float(done.stdout.split()[-1])


def figure(value, unit):
    number = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
    return number + (unit if unit[0] in "x%" else f" {unit}")


def line(row, rounds):
    seeds = [f"bench-{time.time_ns()}-{number}" for number in range(1 if row.long else rounds)]
    probes = list(filter(None, [row.probe, row.baseline]))
    results = [[measure(probe, seed) for probe in probes] for seed in seeds]
    ours, *theirs = (median(side) for side in zip(*results, strict=True))
    beside = ratio = target = ""
    score, unit = ours, row.unit
    if theirs:
        kind = "no mods" if row.probe.startswith("mods") else "careful game"
        beside = f"{NAMES.get(row.baseline, kind)}, {figure(theirs[0], row.unit)}"
        score, unit = ours / theirs[0], "x"
        if "careful" in row.baseline:
            score, unit = 1 / score, "x faster"
        ratio = figure(score, unit)
    if limit := row.faster or row.most:
        met = score >= limit if row.faster else score <= limit
        target = figure(limit, unit) + ("" if met else ": **missed**")
    return f"| {row.what} | {figure(ours, row.unit)} | {beside} | {ratio} | {target} |"


@click.command()
@click.option("--rounds", default=3, help="Each has a new seed; the table gives the medians.")
@click.option("--only", multiple=True, help="Only the rows with this in their names. Repeatable.")
@click.option("--quick", is_flag=True, help="Leave out the rows that take longest.")
def main(rounds, only, quick):
    print("| what | ours | baseline | ratio | target |\n|---|---|---|---|---|")
    for row in ROWS:
        if any(words in row.what for words in only or [""]) and not (quick and row.long):
            print(line(row, rounds), flush=True)


if __name__ == "__main__":
    main()
