"""The tables of scores.db, and the migrations that lead to them."""

import sqlite3
from collections.abc import Sequence

MIGRATIONS = (
    # To version 1. A new file takes every step too, so a released step never changes.
    """
    CREATE TABLE runs (
        id TEXT PRIMARY KEY, at TEXT, mode TEXT, difficulty TEXT, league TEXT, seed TEXT,
        outcome TEXT, score INTEGER, ticks INTEGER, turns INTEGER, kills INTEGER, pods INTEGER,
        medal TEXT, initials TEXT, replay TEXT);
    CREATE TABLE achievements (name TEXT PRIMARY KEY, at TEXT);
    CREATE TABLE raids (id TEXT PRIMARY KEY, stage INTEGER, save BLOB);
    CREATE TABLE reached (name TEXT PRIMARY KEY, upgrades TEXT);
    CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT);
    CREATE INDEX by_board ON runs (mode, difficulty, league, score);
    CREATE INDEX by_seed ON runs (mode, seed)
    """,
    # To version 2: editions of the rules, ships, the ladder, feats, the codex and Trials.
    """
    ALTER TABLE runs ADD COLUMN edition INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE runs ADD COLUMN ship TEXT NOT NULL DEFAULT 'dart';
    ALTER TABLE runs ADD COLUMN alert INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE runs ADD COLUMN practice INTEGER NOT NULL DEFAULT 0;
    DROP INDEX IF EXISTS by_board;
    CREATE INDEX by_board ON runs (mode, difficulty, league, edition, ship, alert, score);
    ALTER TABLE reached RENAME TO old_reached;
    CREATE TABLE reached (
        name TEXT, upgrades TEXT, edition INTEGER NOT NULL DEFAULT 1, PRIMARY KEY (name, edition));
    INSERT INTO reached (name, upgrades) SELECT name, upgrades FROM old_reached;
    DROP TABLE old_reached;
    CREATE TABLE counts (raid TEXT, name TEXT, count INTEGER, PRIMARY KEY (raid, name));
    CREATE TABLE met (kind TEXT, name TEXT, at TEXT, PRIMARY KEY (kind, name));
    CREATE TABLE trials (level TEXT PRIMARY KEY, turns INTEGER, ticks INTEGER)
    """,
)
VERSION = len(MIGRATIONS)
TABLES = ("runs", "achievements", "raids", "reached", "facts", "counts", "met", "trials")

Statement = tuple[str, Sequence[object]]
"""SQL and its values. It must be harmless to run twice, since after a kill it may be."""


class NewerError(sqlite3.NotSupportedError):
    def __init__(self) -> None:
        super().__init__("they are from a newer Warpbrood, and stay untouched")


class DamagedError(sqlite3.DatabaseError):
    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


def connect(uri: str = ":memory:") -> sqlite3.Connection:
    """It never waits for a lock, and any thread may use it."""
    sql = sqlite3.connect(uri, 0, isolation_level=None, check_same_thread=False, uri=True)
    sql.row_factory = sqlite3.Row
    return sql


def empty_database() -> sqlite3.Connection:
    sql = connect()
    commit(sql, ())
    return sql


def version_of(sql: sqlite3.Connection) -> int:
    version: int = sql.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise NewerError
    return version


def commit(sql: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    """Bring the tables up to date and run the statements: all of that, or none of it."""
    with sql:
        sql.execute("BEGIN EXCLUSIVE")
        version = version_of(sql)
        for number, migration in enumerate(MIGRATIONS[version:], version + 1):
            for step in migration.split(";"):
                sql.execute(step)
            sql.execute(f"PRAGMA user_version = {number}")
        for statement in statements:
            sql.execute(*statement)


def checked_copy(source: sqlite3.Connection) -> sqlite3.Connection:
    """The whole database in memory, in today's version. Raises sqlite3.Error."""
    copy = connect()
    try:
        with source:
            # Take the read lock here: backup() would wait for it without end.
            source.execute("BEGIN")
            version_of(source)
            source.backup(copy)
        _check(copy)
    except sqlite3.Error:
        copy.close()
        raise
    return copy


def is_damage(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_busy(error: Exception) -> bool:
    return _code(error) == sqlite3.SQLITE_BUSY


def _check(copy: sqlite3.Connection) -> None:
    try:
        if version_of(copy) < 1:
            raise DamagedError("its tables are missing")
        if (state := copy.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
            raise DamagedError(state.splitlines()[-1])
        commit(copy, ())
        names = {row["name"] for row in copy.execute("SELECT name FROM sqlite_master")}
        if not names.issuperset(TABLES):
            raise DamagedError("its tables are missing")
    # In memory, nothing but the content can be at fault.
    except (sqlite3.OperationalError, UnicodeError) as error:
        raise DamagedError(str(error)) from None


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
