"""settings.toml, which people edit: read forgivingly, and saved with their comments intact."""

import os
import tomllib
from collections.abc import Mapping
from itertools import count
from typing import Any

from game.home import home
from game.names import plain_name

VERSION = 1
MAX_BYTES = 1_000_000


class Settings:
    def __init__(self) -> None:
        self.path = home() / "settings.toml"
        self.problems: list[str] = []
        self.values: dict[str, Any] = {}
        """Every name in its plain form."""
        try:
            self.values = self._plain(tomllib.loads(self._text()), "")
        except (OSError, ValueError, RecursionError) as error:
            self.complain(f"{_cause(error)}; using the defaults")
        if _newer(self.values):
            self.complain("it is from a newer Warpbrood, and will not be changed")

    def complain(self, problem: str) -> None:
        self.problems.append(f"settings.toml: {problem}")

    def table(self, *path: str) -> dict[str, Any]:
        table = self.values
        for depth, name in enumerate(path, 1):
            table = table.get(name, {})
            if not isinstance(table, dict):
                self.complain(
                    f"{'.'.join(path[:depth])} must be a table, under [{'.'.join(path[:depth])}]"
                )
                return {}
        return table

    def save(self, *path: str, value: object) -> None:
        """Change one value in the file as it now stands. Raises OSError if that cannot be done."""
        import tomlkit  # Slow to import, and needed only here.

        self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            document = tomlkit.parse(self._text())
        except (ValueError, RecursionError):
            names = (self.path.with_name(f"settings.damaged-{n}.toml") for n in count(1))
            aside = self.path.rename(next(name for name in names if not name.exists()))
            self.complain(f"it could not be read, and is kept as {aside.name}")
            document = tomlkit.document()
        if _newer(document):
            raise OSError("settings.toml is from a newer Warpbrood")
        document.setdefault(_spelled(document, "version"), VERSION)

        table: Any = document
        for name in path[:-1]:
            name = _spelled(table, name)
            if not isinstance(table.setdefault(name, {}), Mapping):
                raise OSError(f"in settings.toml, {name} must be a table")
            table = table[name]
        table[_spelled(table, path[-1])] = value

        target = self.path.resolve()
        draft = target.with_name(f".settings-{os.getpid()}.tmp")
        with draft.open("w", encoding="utf-8") as file:
            file.write(tomlkit.dumps(document))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
        self.values = self._plain(document.unwrap(), "")

    def _text(self) -> str:
        if not self.path.exists():
            return ""
        if self.path.stat().st_size > MAX_BYTES:
            raise ValueError("it is over 1 MB")
        return self.path.read_text("utf-8-sig")

    def _plain(self, table: dict[str, Any], within: str) -> dict[str, Any]:
        plain = {}
        for spelling, value in table.items():
            name = plain_name(spelling)
            if name in plain:
                self.complain(f"{within}{name} is given twice; using the first")
            else:
                plain[name] = (
                    self._plain(value, f"{within}{name}.") if isinstance(value, dict) else value
                )
        return plain


def _spelled(table: Mapping[str, Any], name: str) -> str:
    """A name as the file already spells it."""
    return next((spelling for spelling in table if plain_name(spelling) == name), name)


def _newer(table: Mapping[str, Any]) -> bool:
    version = table.get(_spelled(table, "version"), VERSION)
    return isinstance(version, int) and version > VERSION


def _cause(error: Exception) -> str:
    return (
        "it is not UTF-8 text: save it as UTF-8" if isinstance(error, UnicodeError) else str(error)
    )
