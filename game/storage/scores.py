"""Every finished run, and what follows from them: rankings, totals and the Daily streak."""

from dataclasses import asdict, dataclass, field, fields
from datetime import UTC, date, datetime, timedelta
from secrets import token_hex
from typing import NamedTuple

from game.start import Difficulty
from game.storage.database import Database, Statement

RANKED = 10
RECENT_SEEDS = 200
BOARD = "mode, difficulty, league, edition, ship, alert"
ON_BOARD = f"({BOARD}) = (?, ?, ?, ?, ?, ?) AND score > 0"
BEST_FIRST = "score DESC, rowid"
IS_RANKED = "league != 'unranked' AND score > 0"


class Board(NamedTuple):
    """Runs that rank together. The league is "standard", "unranked", or the run's marks."""

    mode: str
    difficulty: Difficulty = "normal"
    league: str = "standard"
    edition: int = 1
    """Of the mode's rules."""
    ship: str = "dart"
    alert: int = 0


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


@dataclass(kw_only=True)
class Entry:
    """A row of the table `runs`. `outcome` is "won", "crashed" or "quit"."""

    id: str = field(default_factory=lambda: token_hex(8))
    at: str = field(default_factory=now)
    mode: str = "classic"
    difficulty: Difficulty = "normal"
    league: str = "standard"
    seed: str
    outcome: str = "crashed"
    score: int
    ticks: int = 0
    turns: int = 0
    kills: int = 0
    pods: int = 0
    medal: str | None = None
    initials: str = ""
    replay: str | None = None
    edition: int = 1
    ship: str = "dart"
    alert: int = 0
    practice: bool = False
    """Whether rock did no harm. Such a win opens nothing."""

    @property
    def board(self) -> Board:
        return Board(self.mode, self.difficulty, self.league, self.edition, self.ship, self.alert)


COLUMNS = ", ".join(column.name for column in fields(Entry))


class Scores:
    def __init__(self, database: Database) -> None:
        self.database = database

    def add(self, entry: Entry, *also: Statement) -> bool:
        """Store a run, and `also` in the same transaction. False if it has to wait."""
        row = asdict(entry)
        columns, marks = ", ".join(row), ", ".join("?" * len(row))
        insert = f"INSERT OR IGNORE INTO runs ({columns}) VALUES ({marks})"
        return self.database.write((insert, tuple(row.values())), *also)

    def sign(self, entry: Entry, initials: str) -> None:
        entry.initials = initials
        self.database.write(("UPDATE runs SET initials = ? WHERE id = ?", (initials, entry.id)))

    def boards(self) -> list[Board]:
        query = f"SELECT DISTINCT {BOARD} FROM runs WHERE {IS_RANKED}"
        return [Board(*row) for row in self.database.read(query)]

    def top(self, board: Board) -> list[Entry]:
        return self._entries(f"WHERE {ON_BOARD} ORDER BY {BEST_FIRST} LIMIT {RANKED}", *board)

    def best_on(self, board: Board, seed: str) -> Entry | None:
        clauses = f"INDEXED BY by_seed WHERE {ON_BOARD} AND seed = ? ORDER BY {BEST_FIRST} LIMIT 1"
        return next(iter(self._entries(clauses, *board, seed)), None)

    def seed_bests(self) -> list[Entry]:
        """The best on each of the seeds flown last, on each board."""
        query = f"SELECT DISTINCT {BOARD}, seed FROM runs NOT INDEXED WHERE {IS_RANKED}"
        flown = self.database.read(f"{query} ORDER BY rowid DESC LIMIT {RECENT_SEEDS}")
        return [best for *board, seed in flown if (best := self.best_on(Board(*board), seed))]

    def totals(self) -> dict[str, int]:
        sums = {name: name for name in ("score", "ticks", "turns", "kills", "pods")}
        sums |= {"runs": "1", "wins": "outcome = 'won'", "golds": "medal = 'gold'"}
        columns = ", ".join(f"total({each})" for each in sums.values())
        rows = self.database.read(f"SELECT {columns} FROM runs")
        return dict(zip(sums, map(int, rows[0] if rows else [0] * len(sums)), strict=True))

    def first_daily(self, day: str) -> Entry | None:
        clauses = "WHERE mode = 'daily' AND seed = ? ORDER BY rowid LIMIT 1"
        return next(iter(self._entries(clauses, day)), None)

    def streak(self, today: str) -> int:
        """Days in a row with a Daily. It lasts while today's can still be flown."""
        rows = self.database.read("SELECT DISTINCT seed FROM runs WHERE mode = 'daily'")
        days = {row["seed"] for row in rows}
        last, streak = date.fromisoformat(today) - timedelta(today not in days), 0
        while str(last - timedelta(streak)) in days:
            streak += 1
        return streak

    def achievements(self) -> dict[str, str]:
        """When each was earned."""
        return {row["name"]: row["at"] for row in self.database.read("SELECT * FROM achievements")}

    def award(self, names: list[str]) -> None:
        insert = "INSERT OR IGNORE INTO achievements (name, at) VALUES (?, ?)"
        if names:
            self.database.write(*[(insert, (name, now())) for name in names])

    def fact(self, name: str) -> str:
        """Something small that is remembered, such as the player's initials, or ""."""
        rows = self.database.read("SELECT value FROM facts WHERE name = ?", name)
        return str(rows[0]["value"]) if rows else ""

    def remember(self, name: str, value: str) -> None:
        insert = "INSERT OR REPLACE INTO facts (name, value) VALUES (?, ?)"
        self.database.write((insert, (name, value)))

    def _entries(self, clauses: str, *values: object) -> list[Entry]:
        rows = self.database.read(f"SELECT {COLUMNS} FROM runs {clauses}", *values)
        return [Entry(**row) for row in rows]
