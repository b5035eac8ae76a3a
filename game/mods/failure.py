"""What went wrong in a mod, in the words that its author needs."""

import re
import struct
import traceback
from dataclasses import dataclass
from pathlib import Path

from game.mods.hints import hint_for
from game.mods.mod import NAMESPACE, Mod, Where

MAX_CAUSE = 300
OWN_FILES = "a mod of several files is a folder with an __init__.py, and uses `from . import name`"
PYTHONS_ADDITIONS = re.compile(r"(?<=') \(.*\.py\).*|\. Did you .*")
"""A module's path, and the guess that Python makes from 3.12 on."""


class ModError(Exception):
    """A fault that the game found in a mod, and its file and line if they are known."""

    def __init__(self, message: str, where: Where | None = None) -> None:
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


def explain(mod: Mod, error: BaseException, fallback: Where | None = None) -> Failure:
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

    cause = " ".join(_cause(mod, error).split())[:MAX_CAUSE]
    # The frames in which the game calls the mod tell its author nothing.
    trace = error.__traceback__
    while trace and not mod.owns(trace.tb_frame.f_code.co_filename):
        trace = trace.tb_next
    lines = traceback.format_exception(type(error), error, trace)
    return Failure(mod.name, file, line, cause, "".join(lines))


def _cause(mod: Mod, error: BaseException) -> str:
    match error:
        case ModError():
            return str(error)
        case SystemExit():
            return "it called sys.exit(): use end_run() to end a run"
        case SyntaxError() | ValueError() if _is_misencoded(error):
            return "it is not UTF-8 text: save it as UTF-8"
        case SyntaxError():
            return f"{type(error).__name__}: {error.msg}"
        case ModuleNotFoundError(name=str(name)) if (
            name.startswith(NAMESPACE + ".") and name.count(".") == 1
        ):
            return f'{name} is not loaded: add NEEDS = ["{name.partition(".")[2]}"]'
        case struct.error() if "canvas.py" in traceback.extract_tb(error.__traceback__)[-1][0]:
            return "a canvas takes numbers, and a colour as (red, green, blue), with alpha apart"
        case ModuleNotFoundError(name=str(name)) if _is_beside(mod, name):
            return f"ModuleNotFoundError: {error}: {OWN_FILES}"
    cause = traceback.format_exception_only(error)[0].removeprefix(mod.module + ".")
    if hint := hint_for(error):
        return f"{PYTHONS_ADDITIONS.sub('', cause.strip())}: {hint}"
    return cause


def _is_misencoded(error: SyntaxError | ValueError) -> bool:
    if isinstance(error, SyntaxError):
        return bool(re.search("null bytes|'utf-8' codec|Non-UTF-8", error.msg))
    # Early releases of Python 3.11 say this of UTF-16 with a ValueError.
    return type(error) is ValueError and str(error.args).startswith("('source code string cannot")


def _is_beside(mod: Mod, module: str) -> bool:
    folder = mod.file.parent
    return (folder / f"{module}.py").is_file() or (mod.is_package and folder.name == module)
