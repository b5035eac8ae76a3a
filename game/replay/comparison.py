"""Says how a replay differs from a new recording of its inputs. None means that it does not."""

from bisect import bisect_left
from collections.abc import Sequence

from game.replay.format import CHECK_EVERY, NO_CHECKSUM, Replay
from game.replay.private_stores import has_stand_ins
from game.replay.recorder import Recorder
from game.simulation.checksum import checksum
from game.start import Start

RESULT = ("outcome", "score", "turns", "pods_destroyed", "medal", "winner")
CARRIED = ("stage", "ships", "score", "tables", "dropped", "party")
TALLIED = (
    *("ticks", "turns", "shots", "shots_landed", "kills", "pods_destroyed"),
    *("generators_destroyed", "bosses_destroyed", "top_speed"),
)
"""The fields of Start and of Tally that every replay has. One added later would be missing."""


def first_difference(replay: Replay, ours: Recorder) -> str | None:
    """In the tick that has just been recorded."""
    tick, run = ours.ticks, ours.run
    over = tick >= replay.result.ticks
    if ours.cut and not (over and replay.cut):
        return str(run.failures[-1]) if run.failures else ours.cut
    if how := _mark(tick, "a kill", replay.kills, ours.kills):
        return how
    for theirs, seat in zip(replay.seats, ours.seats, strict=True):
        if how := _mark(tick, "a hit", theirs.hits, seat.hits):
            return how
    if how := _stage(replay, ours):
        return how
    number, since = divmod(tick, CHECK_EVERY)
    if since == 0 and replay.sums[number] not in (ours.sums[number], NO_CHECKSUM):
        return f"the checksum is {ours.sums[number]}, not {replay.sums[number]}"
    if not over and run.outcome != "running":
        return "the run is over, and the recording goes on"
    if over and replay.result.checksum not in (None, found := checksum()):
        return f"the checksum is {found}, not {replay.result.checksum}"
    return None


def result_difference(replay: Replay, ours: Recorder) -> str | None:
    """Once every tick has matched."""
    for name in RESULT:
        claimed, found = getattr(replay.result, name), getattr(ours.result, name)
        if claimed != found:
            return f"{name} is {claimed} in the file, and {found} in the run"
    claimed_marks = [replay.kills, *(seat.hits for seat in replay.seats)]
    if list(map(list, claimed_marks)) != [ours.kills, *(seat.hits for seat in ours.seats)]:
        return "the file lists kills or hits that the run does not have"
    return None


def _mark(tick: int, what: str, claimed: Sequence[int], found: list[int]) -> str | None:
    place = bisect_left(claimed, tick)
    in_file, in_run = tick in claimed[place : place + 1], tick in found[-1:]
    if in_file == in_run:
        return None
    return f"only the {'file' if in_file else 'run'} has {what} there"


def _stage(replay: Replay, ours: Recorder) -> str | None:
    count, found = len(ours.starts), ours.starts[-1]
    if count < len(replay.starts) and replay.tick_of(replay.starts[count]) <= ours.ticks:
        return "only the file begins a stage there"
    if count == 1 or replay.tick_of(found) != ours.ticks:
        return None
    if count > len(replay.starts):
        return "only the run begins a stage there"
    if name := _other_field(replay.starts[count - 1], found):
        return f"the new stage's record differs in its {name}"
    return None


def _other_field(claimed: Start, found: Start) -> str | None:
    # Format 1 gives a stage no name.
    named = ("stage_name", "picks") if claimed.stage_name else ()
    # Each stage numbers its stand-ins anew, and a run makes the text itself.
    stores = () if has_stand_ins(claimed.stores) else ("stores",)
    for theirs, ours, names in (
        (claimed, found, (*CARRIED, *named, *stores)),
        (claimed.tally, found.tally, TALLIED),
    ):
        for name in names:
            if getattr(theirs, name) != getattr(ours, name):
                return name
    return None
