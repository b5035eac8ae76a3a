"""Tells that two mods are one: by the names that downloads and copies get, or by their files."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from game.mods.mod import Mod
from game.names import plain_name

COPY = r"[ck]opi?[aey]"
MARKS = re.compile(
    rf"^copy of |(\s*\((\d+|(\w+ )?{COPY}( \d+)?)\)| (- )?{COPY}( \d+)?|\.py"
    r"|-(main|master|(?=[a-f]*\d)[0-9a-f]{7,40})"
    r"|[-_ ]v?\d+(\.\d+)+([-.]?(a|b|rc|alpha|beta)\d*)?)+$",
    re.IGNORECASE,
)
"""What a browser, a file manager or a code host adds: `wind (1)`, `wind - Copy`, `wind-1.2`."""
CLUTTER = re.compile(r"\..*|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini|.*\.pyc")
"""What systems and tools leave in a folder."""
NAMED_DATA = re.compile(rb"__file__\)\.(stem|name|with_suffix)")

Files = Mapping[str, bytes]
"""A mod's files, by their paths inside it. Its own code is under ENTRY, even if it is one file."""
ENTRY = "__init__.py"


def original_name(name: str) -> str:
    """From the name of a file without its ending, or of a folder."""
    return plain_name(MARKS.sub("", name.strip()) or name)


def files_of(mod: Mod) -> Files:
    found = {}
    for path in mod.file.parent.rglob("*") if mod.is_package else [mod.file]:
        inner = path.relative_to(mod.file.parent) if mod.is_package else Path(ENTRY)
        if not any(map(CLUTTER.fullmatch, inner.parts)):
            with suppress(OSError):
                if path.is_file():
                    found[inner.as_posix()] = path.read_bytes()
    return found


def same_files(one: Files, other: Files) -> bool:
    return one.keys() == other.keys() and all(_same(one[name], other[name]) for name in one)


def original_of(mod: Mod, others: Iterable[Mod]) -> Mod | None:
    """The first of the others that is this mod over again."""
    name = original_name(_given_name(mod))
    for other in others:
        if original_name(_given_name(other)) == name:
            return other
        if mod.settings and mod.settings != other.settings:
            continue  # The player keeps it twice, to run it in two ways.
        with suppress(OSError):
            # Most differ in their first file, which spares reading the rest.
            alike = _same(code := mod.file.read_bytes(), other.file.read_bytes())
            # A script may find its data by its own name.
            alike &= mod.is_package or not NAMED_DATA.search(code)
            if alike and same_files(files_of(mod), files_of(other)):
                return other
    return None


def precedence(mod: Mod) -> tuple[object, ...]:
    """Sorts copies so that the one to run is first: the plain name, or else the latest version."""
    name = _given_name(mod)
    marked = original_name(name) != plain_name(name)
    version = re.search(r"\d+(\.\d+)+", name) if marked else None
    numbers = [-int(number) for number in version[0].split(".")] if version else []
    return marked, [*numbers, 1], len(name), name


def _given_name(mod: Mod) -> str:
    """As it is spelt on the disk. A link's or an entry point's name counts instead."""
    spelt = mod.file.parent.name if mod.is_package else mod.file.stem
    return spelt if plain_name(spelt) == mod.name else mod.name


def _same(one: bytes, other: bytes) -> bool:
    """However an editor or git has ended their lines."""
    first, second = (each.removeprefix(BOM_UTF8).replace(b"\r\n", b"\n") for each in (one, other))
    return first == second
