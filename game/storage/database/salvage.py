"""Finds the rows that are left in a damaged scores.db.

SQLite reaches a row from the first page, by way of its table's root page, so one bad page can hide
all the others. Here each page of rows is opened as a table of its own, and is known by its rows.
"""

import sqlite3
import struct
from collections.abc import Iterator
from contextlib import closing, suppress
from typing import Annotated, Any

import msgspec

from game.start import Difficulty
from game.storage.database.schema import connect, empty_database

Time = Annotated[str, msgspec.Meta(pattern=r"^\d{4}-\d\d-\d\dT")]
Json = Annotated[str, msgspec.Meta(pattern=r"^[\[{]")]
RUN = str, str, str, Difficulty, str, str, str, int, int, int, int, int, str | None, str, str | None
SHAPES: dict[str, tuple[Any, ...]] = {
    "runs": (*RUN, int | None, str | None, int | None, int | None),
    "achievements": (str, Time),
    "raids": (str, int, bytes),
    "reached": (str, Json, int | None),
    "facts": (str, str),
    "counts": (str, str, int),
    "met": (str, str, Time),
    "trials": (str, int, int),
}
"""The types of each table's columns. Where two tables fit a page equally well, the first has it."""
WIDEST = max(map(len, SHAPES.values()))

# From https://www.sqlite.org/fileformat.html
PAGE_OF_ROWS = 0x0D
PAGE_SIZE_AT, PAGE_COUNT_AT, FREE_LIST_AT = 16, 28, 32
USUAL_PAGE_SIZE = 4096

Row = tuple[Any, ...]


def salvaged(data: bytes) -> sqlite3.Connection:
    """A sound database in memory, with every row that can still be read from these bytes."""
    found: list[tuple[int, str, Row]] = []
    for page in _pages_of_rows(data):
        table = max(SHAPES, key=lambda table: sum(_fits(row, table) for row in page.values()))
        found += [(rowid, table, row) for rowid, row in page.items() if _fits(row, table)]
    sql = empty_database()
    # Ties on a board go to the earlier run, so the order matters.
    for _, table, row in sorted(found, key=lambda each: each[0]):
        values = row[: len(SHAPES[table])]
        # A row from version 1 lacks the later columns. REPLACE gives each NULL its default.
        sql.execute(f"REPLACE INTO {table} VALUES ({', '.join('?' * len(values))})", values)
    return sql


def _fits(row: Row, table: str) -> bool:
    shape = SHAPES[table] + (None,) * (WIDEST - len(SHAPES[table]))
    try:
        msgspec.convert(row, tuple[shape], builtin_types=[bytes])  # type: ignore[valid-type]
    except msgspec.ValidationError:
        return False
    return True


def _pages_of_rows(data: bytes) -> Iterator[dict[int, Row]]:
    """Each page's rows, by rowid."""
    size = int.from_bytes(data[PAGE_SIZE_AT : PAGE_SIZE_AT + 2])
    size = size if size >= 512 and size.bit_count() == 1 else USUAL_PAGE_SIZE
    data += bytes(-len(data) % size)
    free = _free_pages(data, size)
    with closing(connect()) as sql:
        sql.execute(f"PRAGMA page_size = {size}")
        sql.execute(f"CREATE TABLE page ({', '.join(f'c{n}' for n in range(WIDEST))})")
        image = bytearray(sql.serialize()[:size] + data[size:])
        struct.pack_into(">I", image, PAGE_COUNT_AT, len(image) // size)
        sql.deserialize(image)
        for number, first_byte in enumerate(image[::size], 1):
            if first_byte == PAGE_OF_ROWS and number not in free:
                yield _rows_of(sql, number)


def _rows_of(sql: sqlite3.Connection, page: int) -> dict[int, Row]:
    rowids, rows = [], {}
    with suppress(sqlite3.Error):
        sql.execute("PRAGMA writable_schema = ON")
        sql.execute("UPDATE sqlite_master SET rootpage = ?", (page,))
        sql.execute("PRAGMA writable_schema = RESET")
        for (rowid,) in sql.execute("SELECT rowid FROM page"):
            rowids.append(rowid)
    # One at a time, since a long row goes on in other pages, which may be the bad ones.
    for rowid in rowids:
        with suppress(sqlite3.Error):
            for row in sql.execute("SELECT * FROM page WHERE rowid = ?", (rowid,)):
                rows[rowid] = tuple(row)
    return rows


def _free_pages(data: bytes, size: int) -> set[int]:
    """These may still hold rows that were deleted, such as the save of a Raid that has ended."""
    free: set[int] = set()
    with suppress(struct.error):
        (trunk,) = struct.unpack_from(">I", data, FREE_LIST_AT)
        while trunk and trunk not in free:
            free.add(trunk)
            start = (trunk - 1) * size
            trunk, count = struct.unpack_from(">II", data, start)
            free.update(struct.unpack_from(f">{count}I", data[start + 8 : start + size]))
    return free
