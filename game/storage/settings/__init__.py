"""settings.toml, which people edit: read forgivingly, and saved with all else as they left it."""

import tomllib
from functools import cached_property
from typing import Any

from game.names import plain_name
from game.storage.files import cause_of, writing
from game.storage.home import home
from game.storage.settings.switches import Switches, note_switch
from game.storage.settings.toml_edit import edited
from game.storage.settings.toml_entries import NOT_UTF_8, Entry, Keys, entries_of, leaves

VERSION = 1
MAX_BYTES = 1_000_000
BOM = "\ufeff"
HOW_TO_WRITE = 'write name = value, with true, false, a number or "text"'


class Settings:
    def __init__(self) -> None:
        self.path = home() / "settings.toml"
        self.problems: list[str] = []
        self.values: dict[str, Any] = {}
        """Every name in its plain form."""
        self.switches: Switches | None = None
        """None if the file cannot be read at all."""
        try:
            self._take(Reading(self._text()))
        except (OSError, ValueError) as error:
            self.complain(f"{cause_of(error)}; using the defaults, with every mod off")

    def complain(self, problem: str) -> None:
        if (text := f"settings.toml: {problem}") not in self.problems:
            self.problems.append(text)

    def table(self, *path: str) -> dict[str, Any]:
        table = self.values
        for depth, name in enumerate(path, 1):
            table = table.get(name, {})
            if not isinstance(table, dict):
                dotted = ".".join(path[:depth])
                self.complain(f"{dotted} must be a table, under [{dotted}]")
                return {}
        return table

    def mod_is_on(self, name: str, default: bool) -> bool:
        """False whenever the player may have switched it off."""
        try:
            return bool(self.switches and self.switches.is_on(name, default))
        except ValueError as error:
            self.complain(f"mods.{name}.enabled: {error}; the mod stays off until switched on")
            return False

    def save(self, *path: str, value: object) -> None:
        """Change one value in the file as it now stands; None removes it. May raise OSError."""
        path = tuple(map(plain_name, path))
        try:
            old = Reading(self._text() or f"version = {VERSION}\n")
            new = old.changed(path, value)
        except ValueError as error:
            raise OSError(f"settings.toml is left as it is, since {error}") from None
        self.write(new.text)
        self._take(new)
        match path:
            case ("mods", mod, "enabled"):
                note_switch(mod, value is not False)

    def write(self, text: str) -> None:
        with writing(self.path) as file:
            file.write(text.encode(errors="surrogateescape"))

    def _take(self, reading: "Reading") -> None:
        self.values, self.switches = reading.values, Switches(reading.entries)
        for problem in reading.problems:
            self.complain(problem)
        if reading.is_newer:
            self.complain("it is from a newer Warpbrood, and will not be changed")

    def _text(self) -> str:
        try:
            with self.path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        except (FileNotFoundError, NotADirectoryError):
            return ""
        if len(data) > MAX_BYTES:
            raise ValueError("it is over 1 MB")
        if b"\0" in data[:8]:
            raise ValueError("it is not UTF-8 text: save it as UTF-8, or delete it")
        # A stray byte then spoils only its own line, and a save puts it back.
        return data.decode(errors="surrogateescape")


class Reading:
    """What a text means as settings, and what is wrong with it."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.entries = entries_of(text.removeprefix(BOM))
        self.values: dict[str, Any] = {}
        self.problems: list[str] = []
        headings: set[Keys] = set()
        for entry in self.entries:
            if entry.kind == "mistake":
                self._name(entry, _what_is_wrong(entry))
            elif entry.kind != "comment" and entry.path:
                if entry.mended:
                    self._name(entry, f"is not TOML; read as [{'.'.join(entry.path)}]")
                if entry.kind == "heading" and entry.path in headings:
                    self._name(entry, "is given twice; both parts count")
                headings.add(entry.path if entry.kind == "heading" else ())
                for path, value in leaves(entry.path, entry.value):
                    if not _put(self.values, path, value):
                        self._name(entry, f"gives {'.'.join(path)} twice; using the first")

    @property
    def is_newer(self) -> bool:
        version = self.values.get("version")
        return isinstance(version, int) and version > VERSION

    @cached_property
    def is_toml(self) -> bool:
        try:
            tomllib.loads(self.text.removeprefix(BOM))
        except (ValueError, RecursionError):
            return False
        return True

    def changed(self, path: Keys, value: object) -> "Reading":
        """Raises ValueError unless the new text has this value, and differs in no other."""
        if self.is_newer:
            raise ValueError("it is from a newer Warpbrood")
        expected = self._flat()
        for depth in range(1, len(path)):
            if path[:depth] in expected:
                raise ValueError(f"{'.'.join(path[:depth])} must be a table")
        expected.pop(path, None)
        if value is not None:
            expected[path] = repr(list(value) if isinstance(value, tuple) else value)
        new = Reading(BOM * self.text.startswith(BOM) + edited(self.entries, path, value))
        if new._flat() != expected or (self.is_toml and not new.is_toml):
            raise ValueError(f"{'.'.join(path)} cannot be changed without changing more")
        return new

    def _flat(self) -> dict[Keys, str]:
        """Values as text, so that 1 differs from true, and nan equals nan."""
        return {path: repr(value) for path, value in leaves((), self.values) if value != {}}

    def _name(self, entry: Entry, problem: str) -> None:
        shown = "".join(each if each.isprintable() else "?" for each in entry.text.strip()[:60])
        self.problems.append(f"line {entry.line}, {shown}, {problem}")


def _what_is_wrong(entry: Entry) -> str:
    if NOT_UTF_8.search(entry.text):
        return "is not UTF-8 (save it as UTF-8); skipped"
    if entry.text.lstrip().startswith("["):
        return "is not a heading such as [sound]; skipped, with the lines under it"
    return f"is not TOML ({HOW_TO_WRITE}); skipped"


def _put(table: Any, path: Keys, value: object) -> bool:
    """False if the place is taken."""
    for name in path[:-1]:
        table = table.setdefault(name, {})
        if not isinstance(table, dict):
            return False
    if value == {}:
        return isinstance(table.setdefault(path[-1], {}), dict)
    is_new = path[-1] not in table
    table.setdefault(path[-1], value)
    return is_new
