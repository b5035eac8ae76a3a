"""The kinds of row, for code that treats them all alike."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from components import (
    Alert,
    Bug,
    Catalogue,
    Family,
    Job,
    Move,
    Sector,
    ShipKind,
    Terrain,
    Trait,
    Upgrade,
)
from game.mods.rows import checks
from game.suggest import nearest

Key = str | int
"""A row's name, or an alert's rung."""


@dataclass(frozen=True)
class RowKind:
    word: str
    tables: tuple[str, ...]
    """The fields of a Catalogue, and of a Declared, that hold such rows. The first wins."""
    check: Callable[[Any], None]
    key: str = "name"
    functions: tuple[str, ...] = ()
    """The fields whose values are functions."""

    def rows(self, catalogue: Catalogue) -> dict[Any, Any]:
        return {
            key: row
            for table in reversed(self.tables)
            for key, row in getattr(catalogue, table).items()
        }


KINDS: dict[type, RowKind] = {
    Bug: RowKind("bug", ("bugs",), checks.check_bug),
    Move: RowKind("move", ("moves",), checks.check_move, functions=("make",)),
    ShipKind: RowKind("ship", ("ships",), checks.check_ship),
    Trait: RowKind("trait", ("traits",), checks.check_trait, functions=("give",)),
    Terrain: RowKind(
        "terrain", ("terrains",), checks.check_terrain, functions=("spawn", "scatter")
    ),
    Job: RowKind("job", ("jobs",), checks.check_job, functions=("stock",)),
    Upgrade: RowKind("upgrade", ("upgrades", "bonuses"), checks.check_upgrade),
    Family: RowKind("family", ("families",), checks.check_family),
    Alert: RowKind("alert", ("alerts",), checks.check_alert, key="rung"),
    Sector: RowKind("sector", ("sectors",), checks.check_sector, functions=("cave", "level")),
}


def named_by(row: object) -> Iterator[tuple[type, str]]:
    """The other rows that it cannot do without."""
    if isinstance(row, Bug):
        yield from ((Sector, name) for name in row.lives_in)
    elif isinstance(row, Sector):
        wanted = [(Bug, name) for name in (*row.bugs, *row.natives, row.boss)]
        wanted_too = (Job, row.job), (Terrain, row.terrain)
        yield from ((kind, name) for kind, name in (*wanted, *wanted_too) if name)


def no_such(kind: type, key: Key, *catalogues: Catalogue) -> str:
    """The message for a row that none of these has."""
    known = {str(name) for one in catalogues for name in KINDS[kind].rows(one)}
    return f"there is no {KINDS[kind].word} {key!r}: {nearest(str(key), known)}"
