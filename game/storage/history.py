"""What a player's Raids add up to: wins, counts towards feats, and what has been met."""

from collections.abc import Iterable, Mapping

from game.start import Difficulty
from game.storage.database import Database, Statement
from game.storage.scores import now

Met = tuple[str, str]
"""An entry of the codex: its kind and its name."""


class History:
    def __init__(self, database: Database) -> None:
        self.database = database

    def wins(self, mode: str) -> list[tuple[str, Difficulty, int]]:
        """Each ship, difficulty and alert that has won, in any edition."""
        query = "SELECT DISTINCT ship, difficulty, alert FROM runs WHERE mode = ?"
        query += " AND outcome = 'won' AND league != 'unranked' AND NOT practice"
        return [tuple(row) for row in self.database.read(query, mode)]

    def counts(self, without: str = "") -> dict[str, tuple[int, int]]:
        """By its name, each count's total and its best, over every Raid but the one named."""
        query = "SELECT name, total(count), max(count) FROM counts WHERE raid != ? GROUP BY name"
        return {
            name: (int(total), best) for name, total, best in self.database.read(query, without)
        }

    def met(self) -> set[Met]:
        return {(kind, name) for kind, name in self.database.read("SELECT kind, name FROM met")}

    def meet(self, entries: Iterable[Met]) -> None:
        """Add to the codex, without making the frame wait for the disk."""
        insert = "INSERT OR IGNORE INTO met (kind, name, at) VALUES (?, ?, ?)"
        for entry in entries:
            self.database.write_soon(f"met {entry}", (insert, (*entry, now())))


def counting(raid: str, counts: Mapping[str, int]) -> list[Statement]:
    """A Raid's row only ever rises, so a stretch that is flown twice counts once."""
    upsert = "INSERT INTO counts (raid, name, count) VALUES (?, ?, ?)"
    upsert += " ON CONFLICT DO UPDATE SET count = max(count, excluded.count)"
    return [(upsert, (raid, name, count)) for name, count in counts.items()]
