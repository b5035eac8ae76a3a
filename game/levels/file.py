"""A level as a TOML file. Its text may come from anyone, so all of it is checked."""

import json
import re
import tomllib
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from components import LEFT
from components.level import Design, Letters
from game.input.script import Turn, parse_turns
from game.levels import limits
from game.levels.building import build, check_map
from game.levels.legend import BUGS, FACINGS, SKIES
from game.levels.limits import LevelError
from game.storage.files import Kind, cause_of, writing
from game.suggest import nearest
from game.words import printable

VERSION = 1
LEVEL = Kind("a level", rb"""(?im)(?s:.*)^[ \t"']*map["' \t]*=""")
DEEP_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){130}""")
"""More parts than a row of the map can seem to have. tomllib takes gigabytes for 30,000."""


def read_level(path: Path, with_mods: bool = False) -> Design:
    """One that can be flown. Raises LevelError."""
    return _flyable(read_text(path), with_mods)


@lru_cache(maxsize=4096)
def _flyable(text: str, with_mods: bool) -> Design:
    """Kept, since a list of levels is read again each time that it is shown."""
    build(design := parse(text) if with_mods else without_mods(parse(text)))
    return design


def read_draft(path: Path) -> Design:
    """Its map may be unfinished. Raises LevelError."""
    return without_mods(parse(read_text(path)))


def without_mods(design: Design) -> Design:
    """For My levels, the editor and share codes, which know no mod. Raises LevelError."""
    if design.needs_mods:
        raise LevelError("it has a mod's bugs or terrain: keep it as a file in that mod's pack")
    return design


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(limits.MAX_BYTES + 1)
        if len(content) > limits.MAX_BYTES:
            raise LevelError(f"it is over {limits.MAX_BYTES:,} bytes, the limit for a level")
        return content.decode("utf-8-sig")
    except OSError as error:
        raise LevelError(f"it cannot be read: {cause_of(error)}") from None
    except UnicodeError:
        raise LevelError("it is not UTF-8 text: save it as UTF-8") from None


def write_level(path: Path, design: Design) -> None:
    """Raises WriteError."""
    write_text(path, text_of(design))


def write_text(path: Path, text: str) -> None:
    """Whole or not at all, and over nothing but a level. Raises WriteError."""
    with writing(path, LEVEL) as file:
        file.write(text.encode())


def text_of(design: Design) -> str:
    fields = {
        "version": design.version,
        "name": design.name,
        "hint": design.hint,
        "sky": design.sky,
        "facing": FACINGS[design.facing],
        "line": line_text(design.line),
    }
    lines = [
        f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in fields.items() if value
    ]
    return "\n".join([*lines, "map = '''", *design.rows, "'''", ""])


def line_text(turns: Iterable[Turn]) -> str:
    """As `--turns` takes it."""
    return ",".join(f"{tick}{'L' if side == LEFT else 'R'}" for tick, side in turns)


@lru_cache(maxsize=128)
def parse(text: str) -> Design:
    """Its map may be unfinished. Raises LevelError."""
    text = re.sub("\r\n?", "\n", text.removeprefix("\ufeff"))
    # Text that is copied from a chat or a web page brings its fences and its no-break spaces.
    text = re.sub(r"(?m)^```\w*$", "", text).replace("\u00a0", " ")
    table = _table(text)
    if "version" not in table or "map" not in table:
        missing = "map" if "version" in table else "version"
        raise LevelError(f"it has no {missing}: a level needs version = {VERSION} and a map")
    fields = {}
    for key, value in sorted(table.items(), key=lambda item: item[0] != "version"):
        try:
            if key not in READERS:
                raise ValueError(f"a level has no such key: {nearest(key[:40], READERS)}")
            if key not in ("version", "bugs", "terrain") and not isinstance(value, str):
                raise ValueError("it must be text, in quotes")
            fields[key] = READERS[key](value)
        except ValueError as error:
            raise LevelError(f"{_place_of(key, text)}{tidy(key[:40])}: {error}") from None
    check_map(rows := fields.pop("map"))
    return Design(rows, **{key: value for key, value in fields.items() if value})


def tidy(text: str) -> str:
    """On one line, and with no control codes."""
    return " ".join(printable(unicodedata.normalize("NFC", text)).split())


def checked_text(text: str, most: int) -> str:
    if len(text := tidy(text)) > most:
        raise ValueError(f"it may have {most} letters, and has {len(text)}")
    return text


def checked_line(turns: Sequence[Turn]) -> tuple[Turn, ...]:
    if len(turns) > limits.MAX_TURNS or any(tick > limits.MAX_LINE_TICKS for tick, _ in turns):
        raise ValueError(f"it may have {limits.MAX_TURNS} turns, in {limits.MAX_LINE_TICKS} ticks")
    return tuple(turns)


def _table(text: str) -> dict[str, Any]:
    if len(text) > limits.MAX_BYTES or DEEP_KEY.search(text):
        side = limits.MAX_SIDE
        raise LevelError(f"it is too large: a level has {side}x{side} cells at most")
    try:
        table = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise LevelError(f"it is not TOML: {tidy(str(error))[:200]}") from None
    lowered: dict[str, Any] = {}
    for key, value in table.items():
        if key.lower() in lowered:
            raise LevelError(f"{_place_of(key, text)}{tidy(key[:40])} is given twice")
        lowered[key.lower()] = value
    return lowered


def _place_of(key: str, text: str) -> str:
    for number, line in enumerate(text.split("\n"), 1):
        if match := re.match(rf"""(?i)[\s\["']*+({re.escape(key[:40])})["' \t]*[=.\]]""", line):
            return f"line {number}, column {match.start(1) + 1}: "
    return ""


def _version(value: object) -> int:
    if type(value) is not int or value < 1:
        raise ValueError(f"it must be a whole number, such as {VERSION}")
    if value > VERSION:
        raise ValueError("this level is for a newer game: update Warpbrood")
    return value


def _letters(table: object) -> Letters:
    if not isinstance(table, dict) or not all(type(name) is str for name in table.values()):
        raise ValueError('it must be a table of letters and names, such as { w = "wasp" }')
    for letter in table:
        if letter.lower() not in BUGS:
            raise ValueError(
                f"{letter[:40]!r} is not a bug's letter: use one of {' '.join(sorted(BUGS))}"
            )
    names = {letter.lower(): checked_text(name, limits.MAX_NAME) for letter, name in table.items()}
    return tuple(sorted(names.items()))


def _place_among(names: Sequence[str], text: str) -> int:
    """Letter case and word-breaks make no difference."""
    bare = [re.sub(r"[\s_-]", "", name.lower()) for name in (*names, text)]
    if bare[-1] not in bare[:-1]:
        raise ValueError(f"there is no {text[:40]!r}: {nearest(text[:40].lower(), names)}")
    return bare.index(bare[-1])


READERS: dict[str, Callable[[Any], Any]] = {
    "version": _version,
    "name": lambda text: checked_text(text, limits.MAX_NAME),
    "hint": lambda text: checked_text(text, limits.MAX_HINT),
    "sky": lambda text: SKIES[_place_among(SKIES, text)],
    "facing": lambda text: _place_among(FACINGS, text),
    "line": lambda text: checked_line(parse_turns(text)),
    "bugs": _letters,
    "terrain": _letters,
    "map": lambda text: tuple(filter(None, map(str.strip, text.lower().split("\n")))),
}
