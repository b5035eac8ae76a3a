"""Tells the player about a problem, once: on the terminal, on the screen and in the log."""

import sys
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.home import home
from game.mods.failure import GameError
from game.run import Run

NOTICE_TIME = 8.0


class Reporter:
    def __init__(self) -> None:
        self.told: set[str] = set()
        self.notices: dict[str, float] = {}
        """What the screen shows, and for how many more seconds."""

    def notice(self, text: str, seconds: float = NOTICE_TIME) -> None:
        self.notices[text] = seconds

    def tell(self, text: str, brief: str | None = None, details: str | None = None) -> None:
        if text not in self.told:
            self.told.add(text)
            log = write_log(f"{text}\n{details}") if details else None
            print(f"warpbrood: {text}" + (f" (see {log})" if log else ""), file=sys.stderr)
            self.notice(brief or text)

    def forget(self) -> None:
        """After an edit, the same problem is news again."""
        self.told.clear()
        self.notices.clear()

    def review(self, run: Run) -> None:
        """Report what has gone wrong with a run's mods."""
        for failure in run.roster.failures:
            self.tell(str(failure), failure.brief(), failure.traceback)
        for member in run.roster.members:
            for warning in member.warnings:
                self.tell(f"settings.toml: {warning}")

    def game_error(self, error: GameError) -> None:
        self.told.discard(str(error))
        self.tell(str(error), details="".join(traceback.format_exception(error)))


def write_log(text: str) -> Path | None:
    """Add to the log and say where it is. None if the folder cannot be written."""
    path = home() / "log.txt"
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} {text}\n")
        return path
    return None
