"""`warpbrood list`: the names that other commands take, and each one's numbers."""

import json
import sys
from collections.abc import Callable, Iterable
from contextlib import closing, redirect_stdout
from dataclasses import asdict
from typing import Any

import click

from components import Catalogue, Sector
from components.pilots import Reflexes
from game.cli.options import load_mods, mod_options
from game.levels.building import build
from game.levels.file import line_text
from game.modes import RAID
from game.scripting.finding_levels import every_level
from game.simulation.run import Run
from game.start import Start
from game.storage.report import Reporter
from game.words import printable

Row = dict[str, Any]
"""Each has a `name` and a `line`."""


def _fields(row: object, names: str) -> Row:
    return {name: getattr(row, name) for name in ("name", *names.split())}


def _ships(catalogue: Catalogue) -> Iterable[Row]:
    for kind in catalogue.ships.values():
        yield _fields(kind, "line") | asdict(kind.handling)


def _upgrades(catalogue: Catalogue) -> Iterable[Row]:
    for upgrade in catalogue.upgrades.values():
        yield _fields(upgrade, "line family price levels cards") | {
            "boosts": list(map(asdict, upgrade.boosts))
        }


def _bugs(catalogue: Catalogue) -> Iterable[Row]:
    bosses = {sector.boss for sector in catalogue.sectors.values()}
    for bug in catalogue.bugs.values():
        if bug.name not in bosses:
            yield _fields(bug, "line counter health worth radius fodder")


def _stage(sector: Sector) -> Row:
    return {"name": sector.name, "line": sector.idea, "deck": sector.deck + 1}


def _bosses(catalogue: Catalogue) -> Iterable[Row]:
    for sector in sorted(catalogue.sectors.values(), key=lambda sector: sector.deck):
        if sector.boss:
            bug = catalogue.bugs[sector.boss]
            phases = max((len(getattr(part, "phases", ())) for part in bug.parts), default=0)
            yield _stage(sector) | {"bug": bug.name, "phases": phases, "worth": bug.worth}


def _places(catalogue: Catalogue) -> Iterable[Row]:
    for sector in sorted(catalogue.sectors.values(), key=lambda sector: sector.deck):
        if not sector.boss:
            bugs = [*sector.natives, *sector.bugs]
            yield _stage(sector) | {"terrain": sector.terrain, "pods": sector.pods, "bugs": bugs}


def _pilots(run: Run) -> Iterable[Row]:
    for name, kind in run.loaded.pilots.items():
        row = {"name": name, "line": kind.line}
        if isinstance(reflexes := kind.steer, Reflexes):
            row["line"] = (
                f"{kind.line} Decides every {reflexes.interval} s, "
                f"with a timing error of {reflexes.timing_error} s."
            ).lstrip()
            row |= asdict(reflexes)
        yield row


def _levels(run: Run, reporter: Reporter) -> Iterable[Row]:
    problems: list[str] = []
    for pack, design in every_level(run, problems):
        level = build(design)
        yield {
            "name": design.name,
            "pack": pack.name,
            "hint": design.hint,
            "line": line_text(design.line),
            "turns": len(design.line),
            "width": len(design.rows[0]),
            "height": len(design.rows),
            "pods": len(level.pods),
            "terrain": sorted({feature.terrain for feature in level.features}),
            "bugs": sorted({bug.kind for bug in level.bugs}),
        }
    for problem in problems:
        reporter.tell(printable(problem))


KINDS: dict[str, Callable[[Catalogue], Iterable[Row]]] = {
    "ships": _ships,
    "upgrades": _upgrades,
    "bugs": _bugs,
    "bosses": _bosses,
    "places": _places,
}


@click.command("list")
@click.argument("kind", type=click.Choice([*KINDS, "pilots", "levels"], case_sensitive=False))
@click.option("--json", "as_json", is_flag=True, help="Print an array, with each one's numbers.")
@mod_options
def listing(kind: str, as_json: bool, named: tuple[str, ...], no_mods: bool) -> None:
    """List the Raid's content, the pilots or the levels, mods' included."""
    reporter = Reporter()
    mods = load_mods(reporter, named, no_mods)
    with (
        redirect_stdout(sys.stderr),
        closing(Run(Start("list", RAID.name), mods)) as run,
    ):
        run.loaded.report(reporter)
        if kind in KINDS:
            rows = list(KINDS[kind](run.catalogue))
        else:
            rows = list(_levels(run, reporter) if kind == "levels" else _pilots(run))
    if as_json:
        click.echo(json.dumps(rows))
    else:
        width = max((len(row["name"]) for row in rows), default=0)
        for row in rows:
            about = f"{row['pack']:<10}  {row['hint']}" if kind == "levels" else row["line"]
            click.echo(printable(f"{row['name']:<{width}}  {about}".rstrip()))
    sys.exit(1 if run.failures else 0)
