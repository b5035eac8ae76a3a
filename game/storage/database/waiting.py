"""Writes that scores.db could not take wait in a file beside it, so that they outlive the game."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from typing import Any

import msgspec

from game.storage.database.schema import VERSION, Statement
from game.storage.files import cause_of, writing


class Record(msgspec.Struct):
    version: int
    """Of the tables that the statements are for."""
    statements: list[tuple[str, list[Any]]]


class WaitingFile:
    def __init__(self, database: Path) -> None:
        self.pattern = f"{database.stem}.waiting-*"
        self.path = database.with_name(f"{database.stem}.waiting-{time.time_ns()}-{token_hex(2)}")
        self.adopted: list[Path] = []
        self.saved: Sequence[Statement] = []

    def adopt(
        self, accept: Callable[[Sequence[Statement]], bool], tell: Callable[[str], object]
    ) -> bool:
        """Offer what earlier games left, oldest first. The next `save` removes what was taken."""
        for path in sorted(self.path.parent.glob(self.pattern)):
            try:
                record = msgspec.msgpack.decode(path.read_bytes(), type=Record)
            except FileNotFoundError:
                continue
            except (OSError, ValueError, msgspec.DecodeError) as error:
                tell(f"{path.name} cannot be read, and is left as it is: {cause_of(error)}.")
                continue
            if record.version <= VERSION and accept(record.statements):
                self.adopted.append(path)
        return bool(self.adopted)

    def save(self, statements: Sequence[Statement]) -> bool:
        """Make the file hold these and no others. With none, there is no file."""
        try:
            if statements != self.saved:
                self._write(statements)
                self.saved = statements
        except OSError:
            return False
        while self.adopted:
            with suppress(OSError):
                self.adopted.pop().unlink()
        return True

    def _write(self, statements: Sequence[Statement]) -> None:
        if not statements:
            self.path.unlink(missing_ok=True)
            return
        record = Record(VERSION, [(query, list(values)) for query, values in statements])
        with writing(self.path) as file:
            file.write(msgspec.msgpack.encode(record))
