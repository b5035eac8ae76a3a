"""scores.db on the disk. No call here waits for another program's lock: it raises at once."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from game.storage.database.schema import TABLES, Statement, checked_copy, commit, connect
from game.storage.files import check_output, damaged_name, writing


class DatabaseFile:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.sql: sqlite3.Connection | None = None
        self.inode = 0
        self.copied: int | None = None
        """SQLite's data_version at the last copy. It changes when another program writes."""

    def copy_if_changed(self) -> sqlite3.Connection | None:
        """A copy in memory, unless only this object has written since it gave the last one."""
        sql = self._open()
        version = sql.execute("PRAGMA data_version").fetchone()[0]
        if version == self.copied:
            return None
        copy, self.copied = checked_copy(sql), version
        return copy

    def copy_despite_lock(self) -> sqlite3.Connection:
        """Good enough to show, until the lock is lifted. A write in progress fails the check."""
        with closing(connect(f"{self.path.as_uri()}?immutable=1")) as sql:
            return checked_copy(sql)

    def commit(self, statements: Sequence[Statement]) -> None:
        commit(self._open(), statements)

    def salvage(self, remembered: sqlite3.Connection) -> tuple[bytes, sqlite3.Connection]:
        """The damaged bytes, and a sound database of their rows and of those remembered."""
        from game.storage.database.salvage import salvaged  # Seldom needed.

        self.close()
        damaged = self.path.read_bytes()
        sound = salvaged(damaged)
        for table in TABLES:
            for row in remembered.execute(f"SELECT * FROM {table} ORDER BY rowid"):
                marks = ", ".join("?" * len(row))
                sound.execute(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", tuple(row))
        return damaged, sound

    def replace(self, damaged: bytes, sound: sqlite3.Connection) -> Path | None:
        """Gives the file in which the damaged bytes are kept, if there were any."""
        check_output(self.path)
        kept = damaged_name(self.path) if damaged else None
        if kept:
            with writing(kept, private=True) as file:
                file.write(damaged)
        # Another copy of the game may have repaired it meanwhile, and added to it.
        if self.path.read_bytes() == damaged:
            with writing(self.path) as file:
                file.write(sound.serialize())
        return kept

    def close(self) -> None:
        if self.sql:
            self.sql.close()
        self.sql = self.copied = None

    def _open(self) -> sqlite3.Connection:
        """The file that now has the path: the one that was open may have been moved or replaced."""
        exists = self.path.exists()
        if self.sql and exists and self.path.stat().st_ino == self.inode:
            return self.sql
        self.close()
        if not exists:
            self._create()
        self.inode = self.path.stat().st_ino
        self.sql = connect(self.path.as_uri())
        return self.sql

    def _create(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with closing(connect(self.path.as_uri())) as sql:
            commit(sql, ())
