"""Tells the player about a problem, once: on the terminal, on the screen and in the log."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from datetime import datetime
from pathlib import Path
from typing import TextIO

from game.storage.home import home
from game.storage.versions import installed

NOTICE_TIME = 8.0
MAX_LOG_BYTES = 1_000_000


class Process:
    is_ours = False
    """Whether this is a `warpbrood` command, and not a script, which must not write to the log."""


class Reporter:
    def __init__(self) -> None:
        self.told: set[str] = set()
        self.notices: dict[str, float] = {}
        """What the screen shows, and for how many more seconds."""

    def notice(self, text: str, seconds: float = NOTICE_TIME) -> None:
        """On the screen only."""
        # A new dictionary, since another thread may call this while a frame reads the old one.
        self.notices = self.notices | {text: seconds}

    def tell(self, text: str, brief: str | None = None, details: str | None = None) -> None:
        """The screen shows `brief` if there is one. With `details`, the log gets both."""
        if text not in self.told:
            self.told.add(text)
            log = write_log(f"{text}\n{details}") if details else None
            _print(f"warpbrood: {text}" + (f" (see {log})" if log else ""))
            self.notice(brief or text)

    def forget(self) -> None:
        """After an edit, a problem that comes back is reported again."""
        self.told.clear()
        self.notices.clear()

    def game_error(self, error: BaseException) -> None:
        self.told.discard(str(error))
        self.tell(str(error), details="".join(traceback.format_exception(error)))


def report_crash(error: BaseException) -> None:
    """An error that nothing expected. The terminal gets one line, unless there can be no log."""
    facts = [
        f"command: {sys.argv[1:]}",
        *(f"{label}: {text}" for label, text in installed().items()),
    ]
    details = "\n".join([*facts, "".join(traceback.format_exception(error))])
    cause = " ".join(traceback.format_exception_only(error)[0].split())[:200]
    log = write_log(f"crashed with {cause}\n{details}")
    where = f"The log, for a bug report, is {log}" if log else f"No log can be written.\n{details}"
    _print(f"warpbrood: crashed with {cause}. {where}")


def log_path() -> Path:
    return home().absolute() / "log.txt"


def write_log(text: str) -> Path | None:
    """Add to the log and say where it is. None if the folder cannot be written."""
    with suppress(OSError):
        with _opened_log() as log:
            log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} {text}\n")
        return log_path()
    return None


@contextmanager
def open_log() -> Iterator[TextIO | None]:
    """The log, or else the terminal, for a writer that needs it open. An empty log is removed."""
    path, log, had_folder = log_path(), None, True
    with suppress(OSError):
        had_folder = path.parent.is_dir()
        log = _opened_log() if Process.is_ours else None
    with log or nullcontext():
        yield log or sys.__stderr__
    with suppress(OSError):
        if log and path.is_file() and not path.stat().st_size:
            path.unlink()
            if not had_folder:
                path.parent.rmdir()


def _opened_log() -> TextIO:
    path = log_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    # Windows does not rename a file that is open.
    with suppress(OSError):
        if path.is_file() and path.stat().st_size > MAX_LOG_BYTES:
            path.replace(path.with_name("log.old.txt"))
    return path.open("a", encoding="utf-8", errors="backslashreplace")


def _print(line: str) -> None:
    # The terminal may have been closed, and the run must still be stored.
    with suppress(OSError):
        print(line, file=sys.stderr)
