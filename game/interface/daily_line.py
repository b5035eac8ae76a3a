"""A Daily's first attempt, as one line to paste to friends."""

from game.interface.widgets import Ui
from game.storage.scores import Entry, Scores
from game.words import clock


def daily_line(entry: Entry, streak: int) -> str:
    how = f"{entry.medal} medal" if entry.medal else entry.outcome
    parts = [f"{entry.score:,} points", f"{entry.pods} pods in {clock(entry.ticks)}", how]
    parts += [entry.league] * (entry.league != "standard") + [f"streak {streak}"] * (streak > 1)
    return f"Warpbrood Daily {entry.seed}: {', '.join(parts)}"


def share(ui: Ui, scores: Scores, first: Entry) -> None:
    line = daily_line(first, scores.streak(first.seed))
    ui.copy(line)
    ui.notice(f"Copied: {line}")
