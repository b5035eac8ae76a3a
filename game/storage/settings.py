"""settings.toml, which people edit: read forgivingly, and saved with their comments intact."""

import os
import re
import tomllib
from collections.abc import Mapping
from itertools import count
from typing import Any

from game.names import plain_name
from game.storage.home import home

VERSION = 1
MAX_BYTES = 1_000_000
MAX_BAD_LINES = 20
HOW_TO_WRITE = 'write name = value, with true, false, a number or "text"'
UNREAD = "#unread#"
"""Hides a bad line from the parser. It never reaches the file."""


class Settings:
    def __init__(self) -> None:
        self.path = home() / "settings.toml"
        self.problems: list[str] = []
        self.values: dict[str, Any] = {}
        """Every name in its plain form."""
        try:
            self.values = self._plain(tomllib.loads(self._readable()), "")
        except (OSError, ValueError, RecursionError) as error:
            self.complain(f"{_cause(error)}; using the defaults")
        if _newer(self.values):
            self.complain("it is from a newer Warpbrood, and will not be changed")

    def complain(self, problem: str) -> None:
        if (text := f"settings.toml: {problem}") not in self.problems:
            self.problems.append(text)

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
        """Change one value in the file as it now stands; None removes it. May raise OSError."""
        import tomlkit  # Slow to import, and needed only here.

        try:
            document = tomlkit.parse(self._readable())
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
        if value is None:
            table.pop(_spelled(table, path[-1]), None)
        else:
            table[_spelled(table, path[-1])] = value
        self.write(tomlkit.dumps(document).replace(UNREAD, ""))
        self.values = self._plain(document.unwrap(), "")

    def write(self, text: str) -> None:
        """Replace the file in one step, so that a kill or a full disk leaves the old one."""
        target = self.path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".settings-{os.getpid()}.tmp")
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)

    def _readable(self) -> str:
        """The text with each line such as `vsync = True` named and hidden, so the rest counts."""
        lines = self._text().split("\n")
        for _ in range(MAX_BAD_LINES):
            try:
                tomllib.loads("\n".join(lines) + "\n")
                break
            except tomllib.TOMLDecodeError as error:
                place = re.search(r"at line (\d+)", str(error))
                number = int(place[1]) - 1 if place else 0
                twice = "overwrite" in str(error)
                if not place or not _stands_alone(lines[number], twice):
                    raise
                cause = "is given twice" if twice else f"is not TOML ({HOW_TO_WRITE})"
                self.complain(f"line {number + 1}, {lines[number].strip()[:60]}, {cause}; skipped")
                lines[number] = UNREAD + lines[number]
        return "\n".join(lines)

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


def _stands_alone(line: str, twice: bool) -> bool:
    """Whether the fault is this line's, and the lines after it mean the same without it."""
    if re.match(r"[^=]*[\[\]]", line):
        return False
    try:
        tomllib.loads(line)
    except tomllib.TOMLDecodeError:
        return True
    return twice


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
