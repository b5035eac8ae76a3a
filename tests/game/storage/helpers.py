import sqlite3
from contextlib import closing
from pathlib import Path

from game.storage.scores import Board

FIXTURES = Path(__file__).parents[2] / "fixtures"


def points(scores, board=None):
    return [entry.score for entry in scores.top(board or Board("classic"))]


def rows_in(path):
    """What the file itself holds, by table."""
    with closing(sqlite3.connect(path)) as sql:
        tables = sql.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {
            name: sql.execute(f"SELECT * FROM {name} ORDER BY rowid").fetchall()
            for (name,) in tables
        }
