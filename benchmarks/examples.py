"""Checks each example and each recipe of the docs, and verifies a replay of each.

`python -m benchmarks.examples [NAME...]`. It exits 1 if any fails, warns or does not verify.
"""

import os
import re
import subprocess
import sys
import tempfile
from contextlib import chdir, closing, redirect_stdout
from pathlib import Path
from time import perf_counter

import click

from benchmarks.flashes import frames
from components import Sector, ShipKind, Upgrade, ticks
from game import start_run
from game.cli.checking.row_visits import rows_changed_by
from game.desktop.offscreen import offscreen_painter
from game.mods.finding import known_mods
from game.own_command import own_command
from game.storage.settings import Settings
from scripts.recipes import FILES, MODS
from tests.flashes import flashing_share


def command(*words):
    """Its result, and the seconds that it took: on the clock, and of processor time."""
    began, worked = perf_counter(), os.times().children_user
    done = subprocess.run(own_command(*words), capture_output=True, text=True)
    return done, perf_counter() - began, os.times().children_user - worked


def options_for(paths):
    """For a run that has what these mods add."""
    with closing(start_run(*paths, mode="raid", record=False)) as opened:
        members = [opened.run.loaded.members[-1]] if len(paths) == 1 else []
        rows = [row for member in members for row in rows_changed_by(member, opened.run.catalogue)]
        upgrades = opened.run.catalogue.upgrades
    options = {"pilot": "expert"}
    for member in members:
        for name in member.pilots:
            options["pilot"] = name
        for name in (*member.modes, *member.party_games):
            options["mode"] = name
        for pack in member.packs:
            return options | {"level": next(iter(pack.levels([]).values())).name}
    for row in rows:
        options.setdefault("mode", "raid")
        if isinstance(row, Sector):
            options["stage"] = row.name
        elif isinstance(row, ShipKind):
            options["ship"] = row.name
        elif isinstance(row, Upgrade) and row.name in upgrades:
            options["upgrades"] = row.name
    return options


def verified(paths, options, seconds):
    """Recorded here, and verified in another process."""
    with closing(start_run(*paths, seed="examples", **options)) as flown:
        flown.fly(ticks(seconds))
        flown.save_replay("flown.replay")
    mods = [word for path in paths for word in ("--mod", path)]
    done, *_ = command("replay", "flown.replay", "--verify", *mods)
    return "verifies" if done.returncode == 0 else done.stderr.strip()


def flashing(painter, paths, options, seconds):
    with closing(start_run(*paths, seed="examples", **options)) as opened:
        start, mods = opened.run.start, opened.run.mods
    return f"{flashing_share(frames(painter, start, seconds, mods)):.0%}+"


@click.command()
@click.argument("names", nargs=-1)
@click.option("--seconds", default=20, help="Of each replay.")
@click.option(
    "--flashes", type=click.IntRange(2), help="Also meter so many seconds of each for flashes."
)
def main(names, seconds, flashes):
    for name, text in FILES.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, "utf-8")
    examples, painter, passed = list(known_mods(Settings())), flashes and offscreen_painter(), True
    subjects = {name: [name] for name in (*examples, *MODS)} | {"all examples": examples}
    print(
        "| mod | check | found | seconds | processor seconds | replay |"
        + " flashing |" * bool(flashes)
    )
    print("|---" * (6 + bool(flashes)) + "|")
    for name in names or subjects:
        paths = subjects[name]
        done, waited, worked = command("mods", "check", "--strict", *paths)
        found = re.search(r"^found: (.*)", done.stdout, re.MULTILINE)
        with redirect_stdout(sys.stderr):
            options = options_for(paths)
            replay = verified(paths, options, seconds)
        row = [
            name,
            "FAILED" if done.returncode else "OK",
            found and found[1],
            f"{waited:.1f}",
            f"{worked:.1f}",
            replay,
        ]
        row += [flashing(painter, paths, options, flashes)] if flashes else []
        print("|", " | ".join(map(str, row)), "|", flush=True)
        if not found or found[1] != "nothing":
            print(done.stdout[found.start() if found else 0 :], done.stderr, file=sys.stderr)
        passed &= not done.returncode and replay == "verifies"
    sys.exit(not passed)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["WARPBROOD_HOME"] = str(Path(folder, "home"))
        main()
