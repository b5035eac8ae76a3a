"""scores.db. SQLite makes each write atomic and lets two games share it; no failure stops play."""

import sqlite3
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path

VERSION = 1
WAIT = 5.0
"""Seconds to wait for another copy of the game to finish writing."""
TABLES = {
    "runs": """id TEXT PRIMARY KEY, at TEXT, mode TEXT, difficulty TEXT, league TEXT, seed TEXT,
        outcome TEXT, score INTEGER, ticks INTEGER, turns INTEGER, kills INTEGER, pods INTEGER,
        medal TEXT, initials TEXT, replay TEXT""",
    "achievements": "name TEXT PRIMARY KEY, at TEXT",
    "raids": "id TEXT PRIMARY KEY, stage INTEGER, save BLOB",
    "reached": "name TEXT PRIMARY KEY, upgrades TEXT",
    "facts": "name TEXT PRIMARY KEY, value TEXT",
}
INDEXES = {"by_board": "mode, difficulty, league, score", "by_seed": "mode, seed"}
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)

Statement = tuple[str, Sequence[object]]


class DamagedError(sqlite3.DatabaseError):
    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


class Database:
    """With no path, or a file that it cannot use, it remembers until the game is closed."""

    def __init__(self, path: Path | None, tell: Callable[[str], object]) -> None:
        self.path, self.tell = path, tell
        self.unsaved: list[Statement] = []
        """What could not be written. The next write tries it again."""
        self.sql = self._open()

    def read(self, query: str, *values: object) -> list[sqlite3.Row]:
        try:
            return self.sql.execute(query, values).fetchall()
        except sqlite3.Error as error:
            if not self._recovered(error):
                self.tell(f"Cannot read the scores: {error}.")
            return []

    def write(self, *statements: Statement) -> bool:
        """All of them or none. True once they are safe on the disk."""
        self.unsaved += statements
        try:
            with self.sql:
                self.sql.execute("BEGIN IMMEDIATE")
                for statement in self.unsaved:
                    self.sql.execute(*statement)
        except sqlite3.Error as error:
            if self._recovered(error):
                return self.write()
            self._cannot_save(error)
            return False
        self.unsaved.clear()
        return self.path is not None

    def close(self) -> None:
        if self.unsaved:
            self.write()
        self.sql.close()

    def _open(self) -> sqlite3.Connection:
        while self.path:
            try:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                return _connect(self.path)
            except (OSError, sqlite3.Error) as error:
                if _is_damage(error):
                    self._set_aside(self.path)
                else:
                    self._cannot_save(error)
                    self.path = None
        return _connect(":memory:")

    def _recovered(self, error: sqlite3.Error) -> bool:
        if not (self.path and _is_damage(error)):
            return False
        self.sql.close()
        self._set_aside(self.path)
        self.sql = self._open()
        return True

    def _set_aside(self, path: Path) -> None:
        names = (path.with_stem(f"{path.stem}.damaged-{number}") for number in count(1))
        try:
            aside = path.rename(next(name for name in names if not name.exists()))
        except OSError as error:
            self._cannot_save(error)
            self.path = None
        else:
            self.tell(f"{path.name} was damaged. It is kept as {aside.name}; scores start afresh.")

    def _cannot_save(self, error: Exception) -> None:
        cause = getattr(error, "strerror", None) or error
        self.tell(f"Cannot save scores: {cause} ({self.path}).")


def _is_damage(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in DAMAGE


def _connect(path: Path | str) -> sqlite3.Connection:
    sql = sqlite3.connect(path, WAIT, isolation_level=None)
    sql.row_factory = sqlite3.Row
    try:
        _prepare(sql)
    except sqlite3.Error:
        sql.close()
        raise
    return sql


def _prepare(sql: sqlite3.Connection) -> None:
    # One query, so that another copy of the game cannot make the tables between the two answers.
    version, objects = sql.execute(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    ).fetchone()
    if version > VERSION:
        raise sqlite3.NotSupportedError("they are from a newer Warpbrood, and stay untouched")
    if not version and not objects:
        schema = [f"CREATE TABLE IF NOT EXISTS {name} ({each})" for name, each in TABLES.items()]
        schema += [
            f"CREATE INDEX IF NOT EXISTS {name} ON runs ({on})" for name, on in INDEXES.items()
        ]
        steps = ["BEGIN IMMEDIATE", *schema, f"PRAGMA user_version = {VERSION}", "COMMIT"]
        sql.executescript(";".join(steps))
    names = {row["name"] for row in sql.execute("SELECT name FROM sqlite_master")}
    if not names >= TABLES.keys() or sql.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise DamagedError
