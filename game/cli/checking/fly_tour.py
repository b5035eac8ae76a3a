"""One flight of the whole tour, in this process."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, nullcontext

from game.cli.checking.fly_visit import VisitFlight, blame
from game.cli.checking.mistakes import Mistakes
from game.cli.checking.report import Finding, Report, Request
from game.cli.checking.source import Source
from game.cli.checking.tour import Tour, modes_of, starts_in
from game.modes import RAID
from game.mods.declared import Declared
from game.mods.failure import GameError
from game.mods.mod import Mod
from game.simulation.run import Run
from game.start import Start
from game.suggest import nearest

MOST_FAILURES = 6
"""After so many visits have failed, the rest would only say the same."""


def fly_tour(
    request: Request, named: Sequence[Mod], mods: Sequence[Mod], save: Callable[[Report], object]
) -> Report:
    """`mods` are those named and those that they need. It saves often, in case one kills it."""
    report, mistakes = Report(), Mistakes(Source(named))
    tour = Tour(mistakes.uses, mods, request.ticks)
    with mistakes.uses.watching() if request.drawn else nullcontext():
        try:
            _plan(request, mods, tour, mistakes, report)
        except (Exception, SystemExit, GameError) as error:
            text, trace = blame(error, mods)
            report.add(Finding("PROBLEM", text, traceback=trace))
        for visit in tour.visits[: request.rehearsed]:
            VisitFlight(visit, request, mistakes).fly(mods, lambda: save(report))
        for visit in tour.visits[: request.visits]:
            if sum(one.failed for one in report.visited) >= MOST_FAILURES:
                report.add(Finding("note", f"it stopped once {MOST_FAILURES} visits had failed"))
                break
            flight = VisitFlight(visit, request, mistakes)
            report.flying = flight.visited.title
            save(report)
            flight.fly(mods, lambda: save(report))
            report.visited.append(flight.visited)
            for finding in flight.findings:
                report.add(finding)
    if request.drawn:
        _add_mistakes(mistakes, report, whole=not request.mode)
    report.flying = ""
    save(report)
    return report


def _plan(
    request: Request, mods: Sequence[Mod], tour: Tour, mistakes: Mistakes, report: Report
) -> None:
    """Nothing is flown in a mode that the mods cannot even start."""
    with closing(Run(Start(request.seed), mods)) as run:
        loaded, known = _own(run, tour), starts_in(run)
    modes = modes_of(loaded)
    if request.mode and request.mode not in known and len(loaded) == len(tour.source.mods):
        report.misuse = f"There is no mode {request.mode!r}: {nearest(request.mode, known)}"
        return
    # The Raid is first, since a row that every mode has is best met there.
    for mode in [request.mode] if request.mode else sorted(modes, key=RAID.name.__ne__):
        start = known.get(mode, Start(request.seed, mode))
        with closing(Run(start, mods)) as run:
            mistakes.read(run)
            for member in _own(run, tour):
                _describe(member, report)
            if len(run.loaded.members) > len(mods):
                tour.add_mode(start, run, asked_for=bool(request.mode))
                continue
            for failure in run.failures:
                report.add(Finding("PROBLEM", str(failure), "", failure.traceback))
    order = list(dict.fromkeys([*modes, *(visit.start.game for visit in tour.visits)]))
    tour.visits.sort(key=lambda visit: order.index(visit.start.game))
    for problem in tour.problems:
        report.add(problem)


def _own(run: Run, tour: Tour) -> list[Declared]:
    return [member for member in run.loaded.members if member.mod in tour.source.mods]


def _describe(member: Declared, report: Report) -> None:
    offers = report.offers.setdefault(member.mod.name, [])
    offers += [offer for offer in _offers(member) if offer not in offers]
    for warning in member.warnings:
        report.add(Finding("warning", f"settings.toml: {warning}"))


def _offers(member: Declared) -> Iterator[tuple[str, str]]:
    for name, setting in member.settings.items():
        yield "setting", f"{name} = {setting.value!r}  {setting.help}"
    for name, controls in member.actions.items():
        yield "action", f"{name}  {', '.join(controls)}"


def _add_mistakes(mistakes: Mistakes, report: Report, whole: bool) -> None:
    source, failures = mistakes.source, [one.text for one in report.findings]
    systems = mistakes.frame_systems.items()
    report.frame_systems = [f"{source.place(where)} has {name}" for name, where in systems]
    if len(report.offers) < len(source.mods):
        return  # A mod did not load, so every name that it would have added is unknown.
    for where, text in mistakes.found():
        if not any(text.partition(":")[0] in failure for failure in failures):
            report.add(Finding("warning", f"{source.place(where)}: {text}"))
    for name in source.unused():
        report.add(Finding("note", f"{name} is never used: should setup add it?"))
    if whole and not any(one.failed for one in report.visited):
        for text in mistakes.untried():
            report.add(Finding("note", text))
