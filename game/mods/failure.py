"""What went wrong in a mod, in the words that its author needs."""

import traceback
from dataclasses import dataclass
from pathlib import Path

from game.mods.mod import Mod

MAX_CAUSE = 300


class ModError(Exception):
    """A fault that the game found in a mod, and its file and line if they are known."""

    def __init__(self, message: str, where: tuple[str, int] | None = None) -> None:
        super().__init__(message)
        self.where = where


class GameError(BaseException):
    """The game's own code failed in a modded run. A mod's `except Exception` cannot hide it."""


@dataclass(frozen=True)
class Failure:
    mod: str
    file: str
    line: int
    cause: str
    traceback: str

    def __str__(self) -> str:
        return f"mod {self.mod} failed at {self.file}:{self.line}: {self.cause}"

    def brief(self) -> str:
        return f"Mod {self.mod} failed at {Path(self.file).name}:{self.line}: {self.cause}"


def explain(mod: Mod, error: BaseException, fallback: tuple[str, int] | None = None) -> Failure:
    """Blame the last line of the mod's own that was running."""
    places = [
        (frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno or 1))
    if isinstance(error, ModError) and error.where:
        places.append(error.where)
    places = [(str(mod.file), 1), *([fallback] if fallback else []), *places]
    file, line = next(place for place in reversed(places) if mod.owns(place[0]))

    if isinstance(error, ModError):
        cause = str(error)
    elif isinstance(error, SystemExit):
        cause = "it called sys.exit(): use end_run() to end a run"
    elif isinstance(error, SyntaxError):
        cause = f"{type(error).__name__}: {error.msg}"
    else:
        cause = traceback.format_exception_only(error)[0].removeprefix(mod.module + ".")
    cause = " ".join(cause.split())[:MAX_CAUSE]
    return Failure(mod.name, file, line, cause, "".join(traceback.format_exception(error)))


def defined_at(function: object) -> tuple[str, int] | None:
    code = getattr(function, "__code__", None)
    return (code.co_filename, code.co_firstlineno) if code else None
