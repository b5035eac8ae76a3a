"""Records the runs that pin the rules' version: `uv run python scripts/pin_rules.py`."""

from contextlib import closing
from pathlib import Path

import click

from components import ticks
from game.replay.files import read, save
from game.replay.format import RULES
from game.replay.recorder import Recorder
from game.simulation.run import Run
from game.simulation.tick_driver import TickDriver
from game.start import DIFFICULTIES, Start, one_ship
from resources.hive.sectors import SECTORS
from systems.upgrades import UPGRADES

FOLDER = Path(__file__).parents[1] / "tests/fixtures/pinned"
UPGRADE_NAMES = tuple(upgrade.name for upgrade in UPGRADES)
STAGES = len(SECTORS)


def raid(stage):
    """Between them, the stages have every upgrade and every difficulty."""
    upgrades = UPGRADE_NAMES[stage::STAGES]
    start = Start("pinned", "raid", DIFFICULTIES[stage % 3], stage=stage, ships=one_ship(*upgrades))
    return start, "expert", 110 if SECTORS[stage].boss else 50


RUNS = {
    "classic-expert": (Start("pinned"), "expert", 120),
    "training": (Start("training", "training"), "casual", 15),
    **{f"raid-{stage}": raid(stage) for stage in range(STAGES)},
    "classic-casual": (Start("pinned 2"), "casual", 120),
    "classic-practice": (Start("pinned 3", practice=True), "none", 20),
}
"""Each with its pilot, and the most seconds that it lasts."""


def record(start, pilot, seconds):
    with closing(Run(start)) as run:
        driver = TickDriver(run, pilot)
        driver.recorder = Recorder(run, pilot)
        while run.outcome == "running" and driver.recorder.ticks < ticks(seconds):
            driver.tick()
        return driver.recorder.replay()


@click.command()
@click.option("--unreleased", is_flag=True, help="No player has a replay of this version yet.")
def main(unreleased):
    pinned = {read(path).rules for path in FOLDER.glob("*.json")}
    if max(pinned, default=0) >= RULES and not unreleased:
        raise click.ClickException(
            f"Version {RULES} of the rules is pinned already, and players' replays rely on it. "
            "Raise RULES in game/replay/format.py, or give --unreleased."
        )
    replays = {name: record(*run) for name, run in RUNS.items()}
    for path in FOLDER.glob("*.json"):
        path.unlink()
    for name, replay in replays.items():
        save(FOLDER / f"{name}.json", replay)
        click.echo(f"{name}: {replay.result.outcome} at tick {replay.result.ticks}")


if __name__ == "__main__":
    main()
