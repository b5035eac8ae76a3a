"""The command line of `warpbrood mods check`."""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path

import click

from game.cli.checking.report import Report, Request
from game.mods.finding import choose_mods, find_mod, known_mods
from game.mods.mod import Mod
from game.names import clean_seed, plain_name
from game.storage.settings import Settings


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option("--mode", help="Visit this mode alone.")
@click.option("--seed", default="check", help="Any text.")
@click.option(
    "--ticks",
    "limit",
    type=click.IntRange(1, 1_000_000),
    default=1200,
    show_default=True,
    help="Of the pilot's flight in each mode. Fewer also hurry the other visits.",
)
@click.option("--strict", is_flag=True, help="Fail on a warning too.")
@click.option("--once", is_flag=True, help="Fly once, in this process, where a debugger works.")
@click.option("--flight", type=click.Path(path_type=Path), hidden=True)
def check(
    paths: tuple[str, ...],
    mode: str | None,
    seed: str,
    limit: int,
    strict: bool,
    once: bool,
    flight: Path | None,
) -> None:
    """Visit all that mods add or patch, twice: report errors, slips, cost, and any difference.

    PATH may also be a mod's name. Several are checked together. Exits 1 if a mod fails or the
    runs differ.
    """
    # These are slow to import, and the other `mods` commands do without them.
    from game.cli.checking import comparing, processes
    from game.cli.checking.source import Source
    from game.cli.checking.verdict import verdict

    settings = Settings()
    try:
        files = [find_mod(path, known_mods(settings), settings).file for path in paths]
        mods = choose_mods(settings, paths, only_named=True)
    except LookupError as error:
        raise click.ClickException(str(error)) from None
    named = [mod for mod in mods if mod.file in files]
    if flight:
        _fly(processes.read_request(flight), named, mods, partial(processes.save_report, flight))
        return
    for problem in dict.fromkeys(settings.problems):
        click.echo(f"warpbrood: {problem}", err=True)
    request = Request(paths, clean_seed(seed), limit, mode and plain_name(mode))
    if once:
        report, same = _fly(request, named, mods, lambda report: None), set[str]()
    else:
        report, same = comparing.fly_twice(request, Source(named))
    if report.misuse:
        raise click.UsageError(report.misuse)
    failing = ("PROBLEM", "warning") if strict else ("PROBLEM",)
    passed = not any(finding.severity in failing for finding in report.findings)
    click.echo("\n".join(verdict(named, report, same, passed)))
    sys.exit(0 if passed else 1)


def _fly(
    request: Request, named: list[Mod], mods: list[Mod], save: Callable[[Report], None]
) -> Report:
    from game.cli.checking.fly_tour import fly_tour  # Slow to import.

    with redirect_stdout(sys.stderr):
        return fly_tour(request, named, mods, save)
