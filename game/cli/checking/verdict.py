"""What `warpbrood mods check` says."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from textwrap import indent, wrap

import click

from components import DT
from game.cli.checking.report import Finding, Report, Visited
from game.mods.mod import Mod
from game.words import counted

COLORS = {"note": "cyan", "warning": "yellow", "PROBLEM": "red"}
"""In the order of printing, so that the worst is nearest to the prompt."""
ENDINGS = {"won": "a win", "crashed": "a crash"}
WIDTH = 100
MARGIN = " " * 12


def verdict(
    mods: Sequence[Mod], report: Report, same: Collection[str], passed: bool
) -> Iterator[str]:
    """`same` has the modes that flew the same twice."""
    for mod in mods:
        yield click.style(f"{mod.name}: {mod.description}".rstrip(": "), bold=True)
        yield f"  {mod.file}"
        yield from (_line(label, text) for label, text in report.offers.get(mod.name, ()))
    for mode, visits in groupby(report.visited, lambda visited: visited.mode):
        yield from _mode(mode, list(visits), mode in same)
    counts = Counter(finding.severity.lower() for finding in report.findings)
    found = [counted(count, name) for name, count in sorted(counts.items())]
    yield click.style(f"found: {', '.join(found) or 'nothing'}", bold=True)
    for finding in sorted(report.findings, key=lambda one: list(COLORS).index(one.severity)):
        yield from _finding(finding)
    if not passed:
        yield click.style("FAILED", "red", bold=True)
    elif counts["warning"]:
        yield click.style(
            f"It runs, with {counted(counts['warning'], 'warning')}", "yellow", bold=True
        )
    else:
        yield click.style("OK", "green", bold=True)


def _mode(mode: str, visits: list[Visited], same: bool) -> Iterator[str]:
    first = visits[0]
    length = f"{counted(first.ticks, 'tick')}, {'failed' if first.failed else first.outcome}"
    yield click.style(f"{mode}: {length}" if first.kind == "flight" else f"{mode}:", bold=True)
    for visited in visits:
        if visited.kind == "flight":
            tick = visited.tick_seconds / max(visited.ticks, 1)
            frame = visited.frame_seconds / max(visited.ticks, 1)
            cost = f"{tick * 1000:.3f} ms a tick, {frame * 1000:.3f} ms a frame"
            yield _line("cost", f"{cost}: {(tick + frame) / DT:.1%} of 1/60 s")
        else:
            lines = wrap(_story(visited), WIDTH - len(MARGIN))
            yield _line(visited.kind, f"\n{MARGIN}".join(lines))
    if same:
        yield _line("runs", f"the same twice, checksum {first.checksum}")


def _story(visited: Visited) -> str:
    ending = "FAILED" if visited.failed else ENDINGS.get(visited.outcome)
    done = ", ".join(part for part in (*visited.done, ending) if part and part != visited.name)
    return ": ".join(filter(None, (visited.name, done)))


def _finding(finding: Finding) -> Iterator[str]:
    yield _line(finding.severity, finding.text)
    if finding.met_in:
        yield f"{MARGIN}met in {finding.met_in}"
    if "\n" in finding.traceback.strip():
        yield click.style(indent(finding.traceback.rstrip(), MARGIN), dim=True)


def _line(label: str, text: str) -> str:
    return f"  {click.style(f'{label:<9}', COLORS.get(label))} {text}".rstrip()
