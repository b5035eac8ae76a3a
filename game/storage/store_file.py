"""A mod's store on the disk. docs/files.md describes the file."""

import json
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from hashlib import blake2b
from pathlib import Path
from typing import Literal

import msgspec

from game.storage.files import damaged_name, writing
from game.storage.home import home
from game.storage.store_data import Data, checked

VERSION = 1
MOST_FILE_BYTES = 10_000_000
LOCK_PATIENCE = 2.0
"""Seconds."""


class Saved(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    version: Literal[1] = 1
    data: Data


class DamagedError(ValueError):
    """The file is no store. The message says why."""


def path_of(mod: str) -> Path:
    """A name that is not a plain word gives a digest, so that it can name no other file."""
    if not re.fullmatch(r"[a-z0-9_]{1,60}", mod):
        digest = blake2b(mod.encode(errors="surrogatepass"), digest_size=8).hexdigest()
        mod = f"{re.sub(r'[^a-z0-9]', '_', mod[:40])}-{digest}"
    return home() / "stores" / f"{mod}.json"


def read(mod: str) -> Data:
    """Empty if there is no file. Raises DamagedError, or OSError for one that must be left."""
    try:
        with path_of(mod).open("rb") as file:
            document = json.loads(file.read(MOST_FILE_BYTES))
        version = document.get("version") if isinstance(document, dict) else None
        if isinstance(version, int) and version > VERSION:
            raise OSError("it is from a newer Warpbrood")
        saved = msgspec.convert(document, Saved)
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise DamagedError(str(error)) from None
    try:
        return checked(saved.data)
    except ValueError as error:
        raise DamagedError(f"a store {error}") from None


def write(mod: str, data: Data) -> None:
    """Whole or not at all. Only the player can read it, since its text may be a password."""
    with writing(path_of(mod), private=True) as file:
        text = json.dumps(msgspec.to_builtins(Saved(data=data)), indent=2, ensure_ascii=False)
        file.write(f"{text}\n".encode())


def set_aside(mod: str, why: str = "damaged") -> Path:
    """Rename the file, so that the mod starts afresh and nothing is lost. Raises OSError."""
    return path_of(mod).rename(damaged_name(path_of(mod), why))


@contextmanager
def locked() -> Iterator[None]:
    """Keeps other copies of the game from writing a store meanwhile. Raises OSError."""
    folder = home() / "stores"
    folder.mkdir(parents=True, exist_ok=True)
    try:
        # SQLite's lock works on every system, and ends with a process that is killed.
        with closing(sqlite3.connect(folder / ".lock", LOCK_PATIENCE)) as lock:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
            yield
    except sqlite3.Error as error:
        raise OSError(f"stores/.lock: {error}") from None
