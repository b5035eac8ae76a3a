"""Records runs of each edition that has none in today's format, for the tests to verify.

Run it last, when an edition is ready for release. It never changes or deletes a pinned run.
"""

import re
from contextlib import closing
from hashlib import sha256
from pathlib import Path

import click

from components import ticks
from components.party import Round
from game.levels.file import read_level
from game.levels.packs import Pack
from game.modes import MODES, TRIALS
from game.modes.trial import WORLDS, trial_start
from game.replay.files import read, save
from game.replay.format import VERSION
from game.replay.recorder import Recorder
from game.simulation.run import Run
from game.simulation.tick_driver import TickDriver
from game.start import DIFFICULTIES, Party, ShipStart, Start, one_ship
from systems import content

FOLDER = Path(__file__).parents[1] / "tests/fixtures/pinned"
LIST = "SHA256SUMS"


def runs_of(mode, edition):
    """Each by name, with its pilot and the most seconds that it lasts."""
    if mode is TRIALS:
        # The first has every terrain and every bug.
        finales = (Pack(*world).files()[-1] for world in WORLDS)
        for path in (FOLDER.parent / f"levels/version-{edition.number}.toml", *finales):
            yield path.stem, trial_start(read_level(path)), "expert", 20
        return
    if mode.party:
        yield from matches_of(mode, edition)
        return
    if mode.staged and edition.files:
        yield from stages_of(mode, edition)
        return
    if not mode.staged:
        cave = {"mode": mode.name, "edition": edition.number}
        yield "expert", Start(f"pinned {mode.name}", **cave), "expert", 20
        yield "practice", Start("pinned", practice=True, **cave), "none", 10
        return
    # Between them, the stages have every upgrade and every difficulty.
    for number, sector in enumerate(edition.sectors):
        start = Start(
            "pinned",
            mode.name,
            DIFFICULTIES[number % len(DIFFICULTIES)],
            edition=edition.number,
            stage=number,
            stage_name=sector.name,
            ships=one_ship(*edition.upgrades[number :: len(edition.sectors)]),
        )
        yield sector.name, start, "expert", 60 if sector.boss else 25


def matches_of(mode, edition):
    """From the first round with four ships, and from the third, a swarm's boss, with two."""
    for count, rounds in ((4, ()), (2, (Round(None, 600),) * 2)):
        kinds = edition.files[content.SHIPS][count:][:count]
        ships = tuple(
            ShipStart(kind, color=seat, pilot="steady") for seat, kind in enumerate(kinds)
        )
        match = {"edition": edition.number, "ships": ships, "party": Party(rounds=rounds)}
        yield f"{count} ships", Start("pinned", mode.name, **match), "steady", 30


def stages_of(mode, edition):
    """A Raid past its first shop and fork. Then each stage, with each ship and upgrade."""
    yield "start", Start("pinned", mode.name, edition=edition.number), "expert", 75
    with closing(Run(Start("pinned", mode.name, edition=edition.number))) as run:
        known = run.catalogue
    for number, name in enumerate(known.sectors):
        own = list(known.upgrades)[number :: len(known.sectors)]
        upgrades = tuple(one for place, one in enumerate(own) for _ in range(1 + place % 3))
        ship = ShipStart(list(known.ships)[number % len(known.ships)], upgrades)
        stage = {"edition": edition.number, "stage_name": name, "ships": (ship,)}
        start = Start(f"pinned {name}", mode.name, alert=number % (len(known.alerts) + 1), **stage)
        yield name, start, "expert", 40


def record(start, pilot, seconds):
    with closing(Run(start)) as run:
        driver = TickDriver(run, pilot)
        recorder = driver.recorder = Recorder(run, pilot)
        while run.outcome == "running" and recorder.ticks < ticks(seconds):
            driver.tick()
        return recorder.replay()


def unpinned(folder):
    pinned = {(one.version, one.mode, one.edition) for one in map(read, folder.glob("*.json"))}
    return [
        (mode, edition)
        for mode in MODES.values()
        for edition in mode.editions
        if not edition.open and (VERSION, mode.name, edition.number) not in pinned
    ]


@click.command()
@click.argument("folder", type=Path, default=FOLDER)
def main(folder):
    missing = unpinned(folder)
    for mode, edition in missing:
        for name, *run in runs_of(mode, edition):
            words = re.findall(r"\w+", f"format {VERSION} {mode.name} {edition.number} {name}")
            path, replay = folder / f"{'-'.join(words)}.json", record(*run)
            save(path, replay)
            with (folder / LIST).open("a", encoding="utf-8", newline="\n") as listed:
                listed.write(f"{sha256(path.read_bytes()).hexdigest()}  {path.name}\n")
            click.echo(f"{path.name}: {replay.result.outcome} at tick {replay.result.ticks}")
    if not missing:
        click.echo("Every edition is pinned. To change a mode's rules, add an edition.")


if __name__ == "__main__":
    main()
