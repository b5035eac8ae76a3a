"""Where the time goes: F3 and `sim --profile` show the same rows."""

from dataclasses import dataclass

from game.simulation.run import Run


@dataclass
class Timing:
    phase: str
    owner: str
    system: str
    milliseconds: float
    """For one tick or frame, on average, with the listeners that it set off."""


def take_timings(run: Run) -> list[Timing]:
    """The schedule in order, then the mods' listeners, with their times since last asked."""
    timings = []
    calls = {
        phase: max((slot.calls for slot in slots), default=0)
        for phase, slots in run.loaded.schedule.items()
    }
    for slot in run.loaded.slots:
        each = slot.seconds / max(calls[slot.phase], 1) * 1000
        timings.append(Timing(slot.phase, slot.owner.mod.name, slot.system.__name__, each))
        slot.seconds, slot.calls = 0.0, 0
    for member in run.loaded.working_mod_members:
        if member.listeners:
            each = run.guard.listening.pop(member.mod.name, 0.0) / max(calls["tick"], 1) * 1000
            timings.append(Timing("event", member.mod.name, "listeners", each))
    return timings


def table(timings: list[Timing]) -> str:
    lines = [f"{'phase':<6} {'owner':<16} {'system':<20} ms a call"]
    for row in timings:
        time = (
            f"{row.milliseconds:9.4f}" if row.milliseconds or row.phase == "tick" else "        -"
        )
        lines.append(f"{row.phase:<6} {row.owner:<16} {row.system:<20} {time}")
    return "\n".join(lines)
