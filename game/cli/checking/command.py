"""The command line of `warpbrood mods check`."""

import sys
from contextlib import redirect_stdout

import click

from game.mods.finding import choose_mods, find_mod, known_mods
from game.names import plain_name
from game.storage.settings import Settings


@click.command()
@click.argument("path")
@click.option(
    "--mode", help="By default Classic, each mode that it adds, and Raid if it adds to that."
)
@click.option("--seed", default="check", help="Any text.")
@click.option(
    "--ticks", "limit", type=click.IntRange(1, 1_000_000), default=1200, show_default=True
)
def check(path: str, mode: str | None, seed: str, limit: int) -> None:
    """Fly a pilot with a mod twice: report errors, cost, and whether the runs differed.

    PATH may also be a mod's name. Exits 1 if the mod fails or the runs differ.
    """
    from game.cli.checking.verdict import verdict  # Slow to import.

    settings = Settings()
    try:
        name = find_mod(path, known_mods(settings), settings).name
        chosen = choose_mods(settings, [path], only_named=True)
    except LookupError as error:
        raise click.ClickException(str(error)) from None
    for problem in dict.fromkeys(settings.problems):
        click.echo(f"warpbrood: {problem}", err=True)
    mod = next(mod for mod in chosen if mod.name == name)
    with redirect_stdout(sys.stderr):
        lines, passed = verdict(mod, chosen, mode and plain_name(mode), seed, limit)
    click.echo("\n".join(lines))
    sys.exit(0 if passed else 1)
