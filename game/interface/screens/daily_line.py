"""A Daily's first attempt, as one line to paste to friends."""

from typing import TYPE_CHECKING

from game.interface.screens.widgets import clock
from game.storage.scores import Entry

if TYPE_CHECKING:
    from game.interface.shell import Shell


def daily_line(entry: Entry, streak: int) -> str:
    how = f"{entry.medal} medal" if entry.medal else entry.outcome
    parts = [f"{entry.score:,} points", f"{entry.pods} pods in {clock(entry.ticks)}", how]
    parts += [entry.league] * (entry.league != "standard") + [f"streak {streak}"] * (streak > 1)
    return f"Warpbrood Daily {entry.seed}: {', '.join(parts)}"


def share(shell: "Shell", first: Entry) -> None:
    line = daily_line(first, shell.player.scores.streak(first.seed))
    shell.copy(line)
    shell.reporter.notice(f"Copied: {line}", 4.0)
