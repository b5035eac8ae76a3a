"""Flies the tour twice. If the two differ, two more flights show why."""

from msgspec.structs import replace

from game.cli.checking.processes import FIRST_SEED, fly_at_once, second_seed
from game.cli.checking.report import Finding, Report, Request, Visited
from game.cli.checking.source import Source

MOST_LINES = 5


def fly_twice(request: Request, source: Source) -> tuple[Report, set[str]]:
    """The first flight's report, with what the second adds; and the modes that flew the same."""
    unseen = replace(request, drawn=False)
    again = replace(unseen, rehearsed=True)
    reports = fly_at_once([(request, FIRST_SEED), (again, second_seed(source))], source)
    first, second = reports[0], reports[-1]
    if second.problems:
        first.add(second.problems[0])
        return first, set()
    pairs = list(zip(first.visited, second.visited, strict=False))
    differing = [
        n for n, (one, other) in enumerate(pairs) if not (one.failed or one.repeats(other))
    ]
    if differing:
        number = differing[0]
        flights = [(replace(one, visits=number + 1), FIRST_SEED) for one in (unseen, again)]
        others = [report.visited[number:] for report in fly_at_once(flights, source)]
        cause = _cause(first, first.visited[number], [one[0] for one in others if one], source)
        first.add(Finding("PROBLEM", f"the two runs differed{cause}", pairs[number][0].title))
    return first, {one.mode for one, _ in pairs} - {pairs[number][0].mode for number in differing}


def _cause(report: Report, drawn: Visited, others: list[Visited], source: Source) -> str:
    """The others have the first flight's hash seed and are not drawn. One follows a rehearsal."""
    steady = len(others) == 2 and others[0].repeats(others[1])
    if steady and not drawn.repeats(others[0]):
        return f": a frame system changes the rules' state{_listed(report.frame_systems)}"
    if steady:
        sets = [f"{source.place(where)} has one" for where in dict.fromkeys(source.sets())]
        advice = "a set of strings has another order in each process, so sort it"
        return f", so replays will not play: {advice}{_listed(sets)}"
    if others and drawn.repeats(others[0]) and not source.unsteady_lines():
        return ", so replays will not play: it keeps something from an earlier run, outside itself"
    advice = "take chance from rng() and time from the(Progress).ticks"
    return f", so replays will not play: {advice}{_listed(source.unsteady_lines())}"


def _listed(lines: list[str]) -> str:
    return "".join(f"; {line}" for line in lines[:MOST_LINES])
