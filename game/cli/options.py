"""The options that `play`, `sim` and `shot` share."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from game.cli.finding_levels import find_level
from game.cli.party import match_start
from game.cli.typed import was_typed
from game.input.script import Turn, parse_turns
from game.levels.arenas import is_arena
from game.modes import RAID, TRIALS, mode_named
from game.modes.raid import HARD_ALERT
from game.modes.rows import RungError
from game.modes.trial import trial_start
from game.mods.finding import choose_mods
from game.mods.mod import Mod
from game.names import MAX_SEED, clean_seed, clock_seed, plain_name
from game.pilot import SKILLS
from game.replay.words import sentence
from game.simulation.run import Run
from game.simulation.spelling import UnknownNameError
from game.start import DIFFICULTIES, Difficulty, ShipStart, Start
from game.storage.report import Reporter
from game.storage.settings import Settings
from game.suggest import nearest
from resources import FOLDER as RESOURCES
from systems.raid.ladder import ALERTS

TICKS = click.IntRange(0, 10_000_000)


@dataclass
class Request:
    """The run that the command line asks for."""

    start: Start
    pilot: str
    turns: list[Turn]
    mods: list[Mod]
    reporter: Reporter

    @property
    def is_practice(self) -> bool:
        """Whether it asks for what a player must otherwise earn."""
        return (
            self.start.head_start
            or bool(self.start.alert)
            or self.start.ships[0].kind != ShipStart().kind
        )

    def check_mode(self, run: Run) -> None:
        run.loaded.report(self.reporter)
        if self.start.mode not in (modes := run.loaded.modes):
            error = click.ClickException if run.loaded.failures else click.UsageError
            mode = self.start.mode[:40]
            advice = nearest(mode, modes)
            raise error(f"There is no mode {mode!r}: {advice}{'' if '?' in advice else '.'}")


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
        default="classic",
        show_default=True,
        help="classic, daily, raid, dogfight, swarm, or a mod's.",
    )
    @click.option(
        "--difficulty",
        type=click.Choice(DIFFICULTIES, case_sensitive=False),
        default="normal",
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
        type=click.Choice(["none", *SKILLS], case_sensitive=False),
        default="none",
        help="Let the computer fly.",
    )
    @click.option(
        "--turns", default="", metavar="30L,45R", help="Turn when so many ticks have passed."
    )
    @mod_options
    @wraps(command)
    def with_request(
        mode: str,
        difficulty: Difficulty,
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
        if seed is not None and len(seed) > MAX_SEED:
            raise click.UsageError(f"A seed may be {MAX_SEED} letters long, not {len(seed)}.")
        try:
            script = parse_turns(turns)
        except ValueError as error:
            raise click.UsageError(f"--turns: {error}.") from None
        mode = plain_name(mode)
        reporter = Reporter()
        mods = load_mods(reporter, named, no_mods)
        design = None if level is None else find_level(level, mods, reporter)
        arena = design if design and is_arena(design) else None
        if not arena:
            _check_level(level, mode)
        if stage is not None:
            if was_typed("mode") and not mode_named(mode).staged:
                raise click.UsageError("--stage is for the Raid: leave --mode out.")
            if not stage.strip():
                raise click.UsageError(
                    "--stage takes a name from `warpbrood list places` or `bosses`."
                )
        if seed is None:
            seed = (mode_named(mode).seed_today or clock_seed)()
        flown = ShipStart(ShipStart().kind if ship is None else ship, upgrades)
        start = Start(clean_seed(seed), mode, difficulty, ships=(flown,))
        if stage:
            start = replace(start, mode=RAID.name, stage_name=stage, alone=True)
        if alert is not None:
            start = _at_alert(start, alert)
        if arena or players is not None or mode_named(mode).party:
            start, pilot = match_start(start, players, pilot, arena), "none"
        elif design:
            start = trial_start(design)
        try:
            command(Request(start, pilot, script, mods, reporter), **others)
        except (UnknownNameError, RungError) as error:
            raise click.UsageError(sentence(str(error)).replace("?.", "?")) from None

    return with_request


def _at_alert(start: Start, alert: int) -> Start:
    if was_typed("mode") and not mode_named(start.mode).staged:
        raise click.UsageError("--alert is for the Raid: leave --mode out.")
    rungs = {"easy": "below alert 0", "normal": "alert 0", "hard": f"alert {HARD_ALERT}"}
    rung = rungs[start.difficulty]
    if was_typed("difficulty") and rung != f"alert {alert}":
        raise click.UsageError(
            f"--difficulty {start.difficulty} is {rung}, not alert {alert}: leave one of them out."
        )
    return replace(start, mode=RAID.name, alert=alert)


def _check_level(level: str | None, mode: str) -> None:
    if level is None:
        if mode == TRIALS.name:
            raise click.UsageError("Choose a Trial with --level: `warpbrood list levels` has them.")
        return
    fixed = {"ship", "alert", "stage", "upgrades", "players"}
    if mode != TRIALS.name:
        fixed.add("mode")
    for option in click.get_current_context().command.params:
        if option.name in fixed and was_typed(option.name):
            raise click.UsageError(f"A level has its own rules: leave {option.opts[0]} out.")


def inputs_of(run: Run) -> list[Path]:
    """The files and folders that the run reads, which no output may replace."""
    code = [mod.file.parent if mod.is_package else mod.file for mod in run.mods]
    art = [file for member in run.loaded.members for file in member.files]
    return [*code, *art, RESOURCES]


def load_mods(reporter: Reporter, named: tuple[str, ...] = (), no_mods: bool = False) -> list[Mod]:
    settings = Settings()
    try:
        return choose_mods(settings, named, no_mods)
    except LookupError as error:
        raise click.ClickException(str(error)) from None
    finally:
        for problem in settings.problems:
            reporter.tell(problem)
