"""`warpbrood level`: checks a level, or prints its share code."""

import click

from components.level import Design
from game.cli.options import load_mods, mod_options
from game.levels.arenas import is_arena
from game.levels.codes import code_of
from game.levels.limits import LevelError
from game.levels.medals import most_turns
from game.mods.mod import Mod
from game.scripting.finding_levels import find_level
from game.simulation.lines import Flown, fly_line
from game.simulation.stages.spelling import UnknownNameError
from game.storage.report import Reporter
from game.words import clock, counted


@click.group(no_args_is_help=False)
def level() -> None:
    """Check a level, or share it. LEVEL is a file, a share code or a name from `list levels`."""


@level.command()
@click.argument("given", metavar="LEVEL", nargs=-1, required=True)
@mod_options
def check(given: tuple[str, ...], named: tuple[str, ...], no_mods: bool) -> None:
    """Read a level and fly its line. Exits 0 if that clears it, or if it is an arena."""
    design, mods = _found(given, named, no_mods)
    if is_arena(design):
        click.echo(f"{design.name}: {len(design.rows[0])}x{len(design.rows)}, an arena.")
        return
    flown = _cleared(design, mods)
    medals = ", ".join(f"{medal} {most}" for medal, most in most_turns(len(design.line)).items())
    click.echo(
        f"{design.name}: {len(design.rows[0])}x{len(design.rows)}, cleared in "
        f"{counted(flown.turns, 'turn')} and {clock(flown.ticks)} ({flown.ticks} ticks). "
        f"Turns for each medal: {medals}."
    )


@level.command()
@click.argument("given", metavar="LEVEL", nargs=-1, required=True)
@mod_options
def code(given: tuple[str, ...], named: tuple[str, ...], no_mods: bool) -> None:
    """Print a level's share code. A Trial's line must clear it."""
    design, mods = _found(given, named, no_mods)
    if not is_arena(design):
        _cleared(design, mods)
    try:
        click.echo(code_of(design))
    except LevelError as error:
        raise click.ClickException(f"{design.name}: {error}") from None


def _found(
    words: tuple[str, ...], named: tuple[str, ...], no_mods: bool
) -> tuple[Design, list[Mod]]:
    """A name, or a code that a chat has wrapped, may come as several words."""
    reporter = Reporter()
    mods = load_mods(reporter, named, no_mods)
    try:
        return find_level(" ".join(words), mods, reporter), mods
    except LevelError as error:
        raise click.ClickException(str(error)) from None


def _cleared(design: Design, mods: list[Mod]) -> Flown:
    if not design.line:
        raise click.ClickException(
            f"{design.name}: it has no line. Clear it in the editor, or write one as for --turns."
        )
    try:
        flown = fly_line(design, mods=mods)
    except UnknownNameError as error:
        raise click.ClickException(f"{design.name}: {error}") from None
    if not flown.cleared:
        end = f"crashes ({flown.killed_by})" if flown.outcome == "crashed" else "still flies"
        raise click.ClickException(
            f"{design.name}: its line does not clear it. At tick {flown.ticks} the ship {end}, "
            f"with {counted(flown.pods_left, 'pod')} left."
        )
    return flown
