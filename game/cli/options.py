"""The options that `play`, `sim` and `shot` share."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from game.input.script import parse_script
from game.levels.limits import LevelError
from game.modes import mode_named
from game.modes.raid import HARD_ALERT
from game.modes.rows import RungError
from game.mods.finding import choose_mods
from game.mods.mod import Mod
from game.names import plain_name
from game.scripting.options import OptionError, RunOptions, start_for
from game.scripting.request import Request
from game.simulation.stages.spelling import MissingNameError, UnknownNameError
from game.start import DIFFICULTIES, Difficulty
from game.storage.report import Reporter
from game.storage.settings import Settings
from game.words import sentence
from systems.raid.ladder import ALERTS

TICKS = click.IntRange(0, 10_000_000)
FILE = click.Path(path_type=Path, readable=False)

record_option = click.option(
    "--record", type=FILE, metavar="FILE", help="Save a replay of the run in this file."
)


def mod_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds `--mod` and `--no-mods`, as `named` and `no_mods`."""
    also = "Also load this mod, by path or by name. Repeatable."
    only = "Load no mod but those given with --mod."
    command = click.option("--no-mods", is_flag=True, help=only)(command)
    return click.option("--mod", "named", multiple=True, metavar="PATH", help=also)(command)


def run_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the shared options, and passes them on as one Request."""

    @click.option(
        "--mode",
        help="classic (the default), daily, raid, dogfight, swarm, or a mod's.",
    )
    @click.option(
        "--difficulty",
        type=click.Choice(DIFFICULTIES, case_sensitive=False),
        help="Of a Raid.",
    )
    @click.option("--ship", metavar="NAME", help="Fly one from `list ships`, as practice.")
    @click.option(
        "--alert",
        type=click.IntRange(0, 99),
        metavar="N",
        help=f"The Raid's rung, from 0 to {len(ALERTS)}. Normal is 0, and hard is {HARD_ALERT}.",
    )
    @click.option("--stage", metavar="NAME", help="Fly this place or boss alone, as practice.")
    @click.option(
        "--upgrade",
        "upgrades",
        multiple=True,
        metavar="NAME",
        help="Start with it, as practice. Repeatable.",
    )
    @click.option(
        "--level", metavar="LEVEL", help="Fly a file, a share code or a name from `list levels`."
    )
    @click.option(
        "--players",
        metavar="person,expert,...",
        help="A Party's two to four seats: each is a person, or one from `list pilots`.",
    )
    @click.option("--seed", help="Any text. By default, the clock picks one.")
    @click.option(
        "--pilot",
        default="none",
        metavar="NAME",
        help="Let the computer fly: casual, steady, expert, or another from `list pilots`.",
    )
    @click.option(
        "--turns",
        default="",
        metavar="30L,45R",
        help="Turn when so many ticks have passed. 50:NAME taps an action; 50-90:NAME holds it.",
    )
    @mod_options
    @wraps(command)
    def with_request(
        mode: str | None,
        difficulty: Difficulty | None,
        ship: str | None,
        alert: int | None,
        stage: str | None,
        upgrades: tuple[str, ...],
        level: str | None,
        players: str | None,
        seed: str | None,
        pilot: str,
        turns: str,
        named: tuple[str, ...],
        no_mods: bool,
        **others: Any,
    ) -> None:
        try:
            script = parse_script(turns)
        except ValueError as error:
            raise click.UsageError(f"--turns: {error}.") from None
        reporter, pilot = Reporter(), plain_name(pilot)
        mods = load_mods(reporter, named, no_mods)
        seats = None if players is None else players.split(",")
        flier = None if pilot == "none" else pilot
        options = RunOptions(
            mode, difficulty, ship, alert, stage, upgrades or None, level, seats, seed, flier
        )
        try:
            start = start_for(options, mods, reporter)
            pilot = "none" if mode_named(start.mode).party else pilot
            command(Request(start, pilot, script, mods, reporter), **others)
        except OptionError as error:
            raise click.UsageError(str(error)) from None
        except LevelError as error:
            raise click.ClickException(str(error)) from None
        except (UnknownNameError, RungError) as error:
            kind = click.ClickException if isinstance(error, MissingNameError) else click.UsageError
            raise kind(sentence(str(error)).replace("?.", "?")) from None

    return with_request


def load_mods(reporter: Reporter, named: tuple[str, ...] = (), no_mods: bool = False) -> list[Mod]:
    settings = Settings()
    try:
        return choose_mods(settings, named, no_mods)
    except LookupError as error:
        raise click.ClickException(str(error)) from None
    finally:
        for problem in settings.problems:
            reporter.tell(problem)
