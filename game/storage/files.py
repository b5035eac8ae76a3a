"""Writes a file whole or not at all, and never over something that the player would miss."""

import os
import re
import stat
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from io import BytesIO
from itertools import count
from pathlib import Path
from typing import BinaryIO, NamedTuple

DRAFT = re.compile(r"\.draft-[0-9a-f]{32}|\.settings-[0-9]+\.tmp")
"""The names of our temporary files, in this release and in 0.1.0."""
DRAFT_LIFE = 60
"""Seconds. A draft that is older was left by a process that was killed."""
LOOKED_AT = 1_000_000
"""How many bytes of a file are read to tell its kind."""


class Kind(NamedTuple):
    """A kind of file, and a regular expression that matches how such a file begins."""

    name: str
    beginning: bytes


PNG = Kind("a PNG picture", rb"\x89PNG\r\n")
GIF = Kind("a GIF", rb"GIF8[79]a")
REPLAY = Kind("a replay", rb'(?s)(\xef\xbb\xbf)?\s*\{.*"format"\s*:\s*"warpbrood replay"')


class WriteError(OSError):
    """A file was not written, and whatever was there is unchanged."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"cannot write {path}: {cause}")
        self.cause = cause


def check_output(path: Path, kind: Kind | None = None, inputs: Iterable[Path] = ()) -> None:
    """Raises WriteError unless the path is free, or holds a file that may be replaced.

    That is a writable file, empty or of this kind, which is none of `inputs` and in none of them.
    """
    with _as_write_error(path):
        target = Path(os.path.realpath(path))
        try:
            status = target.stat()
        except FileNotFoundError:
            return
        if not stat.S_ISREG(status.st_mode):
            raise WriteError(path, "it is not an ordinary file")
        places = target, *target.parents
        if any(each.exists() and any(map(each.samefile, places)) for each in inputs):
            raise WriteError(path, "this command also reads it, so choose another name")
        # Root may write anything, but a file that is marked read-only is meant to stay.
        if not (os.access(target, os.W_OK) and status.st_mode & 0o222):
            raise WriteError(path, "it is read-only")
        if kind and status.st_size:
            with target.open("rb") as file:
                if not re.match(kind.beginning, file.read(LOOKED_AT)):
                    raise WriteError(path, f"it is not {kind.name}, so choose another name")


@contextmanager
def writing(
    path: Path, kind: Kind | None = None, inputs: Iterable[Path] = (), private: bool = False
) -> Iterator[BinaryIO]:
    """A file in memory, which takes the path's place if the block ends without an error.

    The folder is made if need be. A file that is replaced keeps its permissions, and a symbolic
    link stays one. Only its owner can read a new file that is `private`. Raises WriteError.
    """
    inputs = list(inputs)
    check_output(path, kind, inputs)
    content = BytesIO()
    yield content
    # Making a GIF takes long enough for a file to appear meanwhile.
    check_output(path, kind, inputs)
    with _as_write_error(path):
        _replace(Path(os.path.realpath(path)), content.getvalue(), 0o600 if private else 0o666)


def first_free(paths: Iterable[Path]) -> Path:
    """The first that nothing has, not even a broken link."""
    return next(path for path in paths if not os.path.lexists(path))


def damaged_name(path: Path, why: str = "damaged") -> Path:
    """A free name under which to keep a damaged file: scores.damaged-1.db for scores.db."""
    return first_free(path.with_stem(f"{path.stem}.{why}-{number}") for number in count(1))


def cause_of(error: Exception) -> str:
    """Why a file could not be used, without its path or an error number."""
    return getattr(error, "cause", None) or getattr(error, "strerror", None) or str(error)


def _replace(target: Path, content: bytes, new_mode: int) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    _remove_old_drafts(target.parent, int(time.time() // DRAFT_LIFE))
    old_mode = stat.S_IMODE(target.stat().st_mode) if target.exists() else None
    draft = target.with_name(f".draft-{os.urandom(16).hex()}")
    try:
        draft.touch(new_mode if old_mode is None else 0o600)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if old_mode is not None:
            # FAT and some network drives have no permissions to set.
            with suppress(OSError):
                draft.chmod(old_mode)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


@lru_cache
def _remove_old_drafts(folder: Path, period: int) -> None:
    """Cached, so that thousands of frames in one folder list it only once in each period."""
    with suppress(OSError), os.scandir(folder) as entries:
        for draft in (Path(entry) for entry in entries if DRAFT.fullmatch(entry.name)):
            with suppress(OSError):
                if time.time() - draft.stat().st_mtime > DRAFT_LIFE:
                    draft.unlink()


@contextmanager
def _as_write_error(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise WriteError(path, cause_of(error)) from None
