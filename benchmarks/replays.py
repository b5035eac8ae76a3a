"""Records runs across modes, pilots and example mods, and verifies them with any Python.

python benchmarks/replays.py record FOLDER
uv run --isolated --python 3.13 python benchmarks/replays.py check FOLDER
"""

import os
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

import click
from msgspec.structs import replace

from components import ticks
from game.levels.file import read_level
from game.modes import mode_named
from game.modes.trial import trial_start
from game.mods.finding import choose_mods, known_mods
from game.pilot import SKILLS
from game.replay.files import read, save
from game.replay.format import ReplayError
from game.replay.playback import verify
from game.replay.recorder import Recorder
from game.simulation.run import Run
from game.simulation.stages.planning import stock_catalogue
from game.simulation.tick_driver import TickDriver
from game.start import DIFFICULTIES, Party, ShipStart, Start
from game.storage.settings import Settings

KINDS = "raid", "any", "trial", "party", "any"
"""Taken in turn. "any" is any mode for one ship, mods' included."""


def some_store(rng):
    """Its text is private, so `check`, which has another folder, flies with stand-ins."""
    levels = {name: rng.randrange(4) for name in ("barrel", "coolant", "fuse")}
    return {"coins": rng.randrange(500), "levels": levels, "a private key": "a private value"}


def some_trial(rng, packs):
    """A level of the campaign, flown by its line."""
    level = read_level(rng.choice(rng.choice(packs).files()))
    return trial_start(level), level.line


def some_match(rng, seed, pilot):
    """With no pilot, seat 1 is a person's."""
    pilots = ["" if pilot == "none" else pilot, *rng.choices(list(SKILLS), k=rng.randint(1, 3))]
    seats = tuple(ShipStart(color=seat, pilot=name) for seat, name in enumerate(pilots))
    return Start(seed, rng.choice(["dogfight", "swarm"]), ships=seats, party=Party(target=2))


def from_the_hangar(rng, start):
    """Any ship on any rung, with scrap for the shops. Pilots shop, and pick their way."""
    ship = ShipStart(rng.choice(sorted(stock_catalogue().ships)), scrap=rng.randrange(400))
    return replace(start, ships=(ship,), alert=rng.choice([0, rng.randint(1, 12)]))


@click.group()
def main():
    pass


@main.command()
@click.argument("folder", type=Path)
@click.option("--runs", default=200)
@click.option("--seconds", default=150, help="The most that a run lasts; every 50th has no limit.")
def record(folder, runs, seconds):
    rng, examples = Random(6), list(known_mods(Settings()))
    for number in range(runs):
        names = rng.sample(examples, rng.choice([0, 0, 1, 1, 3, len(examples)]))
        mods = choose_mods(Settings(), names)
        with closing(Run(Start(""), mods)) as run:
            modes = sorted(set(run.loaded.modes) - {"trials"})
            modes = [name for name in modes if not mode_named(name).party]
            kind = KINDS[number % len(KINDS)]
            mode = "raid" if kind == "raid" else rng.choice(modes)
            stages, packs = len(stock_catalogue().route), run.loaded.packs
        start = Start(
            f"sweep-{number}",
            "raid" if number % 50 == 0 else mode,
            rng.choice(DIFFICULTIES),
            practice=rng.random() < 0.1,
            stage=rng.randrange(stages) if mode == "raid" and number % 50 else 0,
            stores={"outfitter": some_store(rng)} if "outfitter" in names else {},
        )
        pilot = rng.choice(["casual", "expert", "expert", "none"] if number % 50 else ["expert"])
        line = ()
        if kind == "raid" and number % 50:
            start = from_the_hangar(rng, start)
        elif kind == "trial":
            (start, line), pilot = some_trial(rng, packs), "none"
        elif kind == "party":
            start = some_match(rng, start.seed, pilot)
        with closing(Run(start, mods)) as run:
            actions = [name for member in run.loaded.members for name in member.actions]
            driver = TickDriver(run, pilot, line)
            recorder = driver.recorder = Recorder(run, pilot)
            for _ in range(ticks(seconds if number % 50 else 1200)):
                if pilot == "none" and not line and rng.random() < 0.05:
                    driver.controls.press("", rng.choice(["left", "right", *actions]), 0)
                    driver.controls.held.clear()
                if run.outcome == "running":
                    driver.tick()
            save(folder / f"{number:03}.json", recorder.replay())


@main.command()
@click.argument("folder", type=Path)
def check(folder):
    paths, failed, seconds, largest = sorted(folder.glob("*.json")), 0, 0, 0
    for path in paths:
        try:
            verify(replay := read(path))
        except ReplayError as error:
            print(f"{path}: {error}")
            failed += 1
            continue
        seconds += replay.result.ticks / 60
        if replay.mode == "classic" and not replay.mods:
            largest = max(largest, path.stat().st_size)
    version = sys.version.split()[0]
    print(
        f"Python {version}: {len(paths) - failed} of {len(paths)} verify, {seconds:.0f} s of play"
    )
    print(f"The largest Classic replay with no mods has {largest} bytes.")
    sys.exit(failed > 0 or not paths)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["WARPBROOD_HOME"]:
        main()
