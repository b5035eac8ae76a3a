"""A TOML file as a list of entries, each parsed alone, so that a mistake costs only its own line.

The entries' texts add up to the file, so changing one leaves every other byte as it was.
"""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from game.names import plain_name

MAX_MISTAKES = 50
NEWLINE = re.compile(r"\r\n|\r|\n")
TOKEN = re.compile(
    r""""{3}(?:\\.|[^\\])*?"{3,5}|'{3}.*?'{3,5}|"(?:\\[^\r\n]|[^"\\\r\n])*"|'[^'\r\n]*\'"""
    r"|#[^\r\n]*|\r\n|[\r\n\[\]{}=]",
    re.DOTALL,
)
"""Strings, comments, and the marks outside them that give an entry its shape."""
ODD_SPACE = re.compile(rf"({TOKEN.pattern})|[\u00a0\u2007\u202f\u3000]", re.DOTALL)
NAME = r"""[\w "'.-]*\w["' ]*"""
NEARLY_A_HEADING = re.compile(rf"\s*(?:\[+({NAME})\]*|({NAME})\]+)\s*(#.*)?\s*")
NEARLY_A_KEY = re.compile(r"\s*([\w.-]+)\s*[=:]")
NOT_UTF_8 = re.compile("[\udc80-\udcff]")
"""What the error handler "surrogateescape" makes of a byte that is not UTF-8."""

Keys = tuple[str, ...]


@dataclass
class Entry:
    """A heading, a key with its value, a comment or a blank line, or a line that is a mistake."""

    kind: Literal["heading", "value", "comment", "mistake"]
    text: str
    line: int
    table: Keys | None = ()
    """The heading that it stands under, or is. None under one that cannot be used."""
    keys: Keys = ()
    """Its own key, which has several parts if it is dotted."""
    value: Any = None
    mended: bool = False
    """Whether it is a heading that is not TOML, but whose meaning is plain."""

    @property
    def path(self) -> Keys | None:
        """The plain names that lead to it."""
        return None if self.table is None else tuple(map(plain_name, self.table + self.keys))


def entries_of(text: str) -> list[Entry]:
    """Raises ValueError if so much is wrong that it cannot be meant as TOML."""
    entries: list[Entry] = []
    table: Keys | None = ()
    arrays: set[Keys] = set()
    start, line, mistakes = 0, 1, 0
    while start < len(text):
        try:
            entry = _parsed(text[start : _end_of_entry(text, start)], line)
        except (ValueError, RecursionError):
            end = NEWLINE.search(text, start)
            entry = _mistake(text[start : end.end() if end else None], line)
            if (mistakes := mistakes + 1) > MAX_MISTAKES:
                raise ValueError(f"over {MAX_MISTAKES} of its lines are not TOML") from None
        if entry.kind == "heading" or entry.table is None:
            table = entry.table
        # No setting is in an array of tables, [[name]], so all that is in one is passed over.
        if table and any(table[:depth] in arrays for depth in range(len(table) + 1)):
            table = None
        entry.table = table
        if table and entry.kind == "heading" and entry.value == []:
            arrays.add(table)
        entries.append(entry)
        start, line = start + len(entry.text), line + len(NEWLINE.findall(entry.text))
    return entries


def comments_in(text: str) -> list[str]:
    return [token for token in TOKEN.findall(text) if token.startswith("#")]


def leaves(path: Keys, value: Any) -> Iterator[tuple[Keys, Any]]:
    """Each value within an inline table, with its plain path; or else the value itself."""
    if isinstance(value, dict) and value:
        for name, inner in value.items():
            yield from leaves((*path, plain_name(name)), inner)
    else:
        yield path, value


def value_span(text: str) -> tuple[int, int]:
    """Where the value is in an entry's text, between the = and any comment at the end."""
    tokens = list(TOKEN.finditer(text.rstrip("\r\n")))
    start = next(token.end() for token in tokens if token[0] == "=")
    value = text[start : tokens[-1].start() if tokens[-1][0].startswith("#") else None]
    return start + len(value) - len(value.lstrip()), start + len(value.rstrip())


def _end_of_entry(text: str, start: int) -> int:
    """An entry ends with the first line that leaves no bracket or string open."""
    depth = 0
    for token in TOKEN.finditer(text, start):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth <= 0 and token[0] in "\r\n":
            return token.end()
    return len(text)


def _parsed(text: str, line: int) -> Entry:
    # Text pasted from a web page often has no-break spaces. Only in a string do they count.
    plain = NEWLINE.sub("\n", ODD_SPACE.sub(lambda found: found[1] or " ", text))
    document = tomllib.loads(plain)
    if not document:
        return Entry("comment", text, line)
    if NOT_UTF_8.search(TOKEN.sub(lambda token: token[0] * (token[0][0] != "#"), text)):
        raise UnicodeError
    if text.lstrip().startswith("["):
        keys, value = _only_path(document)
        return Entry("heading", text, line, keys, value={} if value == {} else [])
    keys, _ = _only_path(tomllib.loads(plain[: value_span(plain)[0]] + "0"))
    for key in keys:
        document = document[key]
    return Entry("value", text, line, keys=keys, value=document)


def _only_path(document: Any) -> tuple[Keys, Any]:
    keys = []
    while isinstance(document, dict) and document:
        [(key, document)] = document.items()
        keys.append(key)
    return tuple(keys), document


def _mistake(text: str, line: int) -> Entry:
    if len(text) < 200 and (heading := NEARLY_A_HEADING.fullmatch(text)):
        keys = tuple(key.strip("\"' ") for key in (heading[1] or heading[2]).split("."))
        if all(keys) and (heading[1] or '"' not in text):
            return Entry("heading", text, line, keys, value={}, mended=True)
    if text.lstrip().startswith("["):
        return Entry("mistake", text, line, None)
    key = NEARLY_A_KEY.match(text)
    return Entry("mistake", text, line, keys=tuple(key[1].split(".")) if key else ())
