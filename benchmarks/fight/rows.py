"""The rows of the fight's tables, each beside its target."""

from collections import Counter, defaultdict
from itertools import chain
from statistics import median

from benchmarks.tables import heading, row
from components import TICK_RATE


def tally(counts):
    return ", ".join(f"{name} {count}" for name, count in counts.most_common()) or "none"


def quiet_row(flights):
    """Here and in the next four, `flights` are sectors, by the pilot that flew them."""
    every = list(chain(*flights.values()))
    quiet = sum(one.quiet for one in every) / sum(len(one.bugs) for one in every)
    what = "a sector's time with no threat on screen"
    sample = f"{len(every)} sectors, by {' and '.join(flights)}"
    row(what, f"{quiet:.1%}", sample, "under 10%", met=quiet < 0.1)


def bugs_rows(flights):
    for deck, name, least in (0, "first", 6), (2, "third", 12):
        if own := [one for one in chain(*flights.values()) if one.deck == deck]:
            bugs = median(count for one in own for count in one.bugs)
            what = f"bugs on the median screen, in the {name} deck"
            row(what, f"{bugs:g}", f"{len(own)} sectors", least, met=bugs >= least)


def kills_row(flights):
    own = flights["expert"]
    rate = sum(one.kills for one in own) / sum(one.ticks for one in own) * TICK_RATE * 60
    row("the expert's kills a minute", f"{rate:.0f}", f"{len(own)} sectors", 150, met=rate >= 150)


def hits_row(flights):
    hits = sum((one.hits for one in flights["steady"]), Counter())
    by_bugs = sum(count for cause, count in hits.items() if cause.startswith("bug"))
    share, sample = by_bugs / max(1, hits.total()), f"{hits.total()} hits: {tally(hits)}"
    what = "`steady`'s hits from bugs and their attacks"
    row(what, f"{share:.0%}", sample, "over 40%", met=share > 0.4)


def top_speed_row(flights):
    own = flights["steady"]
    share = sum(one.reached_top_speed for one in own) / len(own)
    what = "sectors in which `steady` reaches top speed"
    row(what, f"{share:.0%}", f"{len(own)} sectors", "30 to 60%", met=0.3 <= share <= 0.6)


def aim_row(flights):
    turns = [on for one in flights for on in one.turns_on_spot]
    moments = [on for one in flights for on in one.moments_on_spot]
    aimed, chance = sum(turns) / len(turns), sum(moments) / len(moments)
    what = "`casual`'s turns that are on a weak spot, against a turn at any moment"
    sample = f"{len(turns)} turns in {len(flights)} fights"
    row(what, f"{aimed:.1%} against {chance:.1%}", sample, "twice", met=aimed >= 2 * chance > 0)


def blind_row(boss, difficulty, flights):
    """`flights` are by pilot. The target holds for the better one."""
    wins = {key: sum(one.outcome == "won" for one in own) for key, own in flights.items()}
    progress = {key: [one.progress for one in own] for key, own in flights.items()}
    best = max(flights, key=lambda key: (wins[key], sum(progress[key])))
    count, total = len(flights[best]), sum(map(len, flights.values()))
    measured = (
        f"{sum(wins.values())} wins; `{best}` does better: {wins[best]} of {count}, "
        f"and {max(progress[best]):.0%} of the hits at most"
    )
    easy = difficulty == "easy"
    met = wins[best] < count / 10 if easy else not wins[best]
    what = f"`hold` and `mash` against {boss}, on {difficulty}"
    row(what, measured, f"{total} fights", "under 1 in 10" if easy else "none", met=met)


def by_stage(flights):
    """How each pilot fared in each place, job and boss."""
    groups = defaultdict(list)
    for pilot, own in flights.items():
        for one in own:
            for name in {one.stage, one.job} - {"boss"}:
                groups[name != one.stage, one.job == "boss", name, pilot].append(one)
    print()
    heading("stage or job", "pilot", "won, lost, unfinished", "median", "hits")
    for (_, _, name, pilot), own in sorted(groups.items()):
        ends = [sum(one.outcome == end for one in own) for end in ("won", "crashed", "running")]
        seconds = median(one.ticks for one in own) / TICK_RATE
        hits = tally(sum((one.hits for one in own), Counter()))
        row(name, pilot, ", ".join(map(str, ends)), f"{seconds:.0f} s", hits)
    for pilot, own in flights.items():
        for one in (one for one in own if one.outcome == "running"):
            print(f"unfinished: {pilot} in {one.stage} ({one.job}), seed {one.seed}")
