"""Reads a zip, a folder or a script into memory. It writes nothing, and runs nothing."""

import os
import re
import stat
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from glob import escape
from pathlib import Path
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.mods.copies import CLUTTER, Files

MOST_BYTES, MOST_FILES = 50_000_000, 2000
DATA = (".png", ".txt", ".toml", ".json", ".csv", ".wav", ".ogg", ".frag", ".glsl")
"""The kinds of file that a script may bring with it from its folder."""
QUOTED = re.compile(r"""(?=["']([^"'\n]{1,200})["'])""")
VENV = "pyvenv.cfg"
"""The file that marks a virtual environment."""
ENCRYPTED, UTF8_NAME = 1, 0x800
"""Bits of a zip entry's flags."""


class InstallError(Exception):
    """Why something was not installed. Nothing has changed."""


def read_zip(path: Path) -> Files:
    _check_size([path.stat().st_size])
    try:
        with ZipFile(path) as archive:
            entries = {_safe_name(entry): entry for entry in archive.infolist()}
            environments = tuple(
                name.removesuffix(VENV) for name in entries if name.endswith(f"/{VENV}")
            )
            wanted = {
                name: entry
                for name, entry in entries.items()
                if not (entry.filename.endswith(("/", "\\")) or name.startswith(environments))
                and not any(map(CLUTTER.fullmatch, name.split("/")))
            }
            for name, entry in wanted.items():
                _check_kind(name, entry)
            _check_size(entry.file_size for entry in wanted.values())
            # No more is unpacked than the size that was checked, whatever the entry really holds.
            return {name: archive.open(one).read(one.file_size + 1) for name, one in wanted.items()}
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError):
        raise InstallError("it is not a whole zip file: download it again") from None


def read_folder(folder: Path) -> Files:
    return _read(folder, _walk(folder))


def read_script(path: Path) -> Files:
    """With the data beside it that it names, or that is named after it."""
    folder, found = path.parent, [path]
    for file in found:
        _check_size(each.stat().st_size for each in found)
        if file is path or file.suffix.lower() == ".toml":
            quoted = QUOTED.findall(file.read_text("utf-8", "replace"))
            patterns = [f"{escape(path.stem)}.*", *filter(None, map(_pattern_for, quoted))]
            named = (each for pattern in patterns for each in _data_at(file.parent, pattern))
            found += [each for each in dict.fromkeys(named) if each not in found]
    return _read(folder, found)


def _pattern_for(text: str) -> str | None:
    """If the text may be a path inside the mod's folder. `{n}` in an f-string is any text."""
    text = text.removeprefix("./").rstrip("/")
    if not re.fullmatch(r"[\w{][\w {}().,'+/-]*", text) or ".." in text:
        return None
    pattern = re.sub(r"(\{[^}]*\})+", "*", text)
    # "{name}.png" alone would take every picture from a folder of downloads.
    return None if re.fullmatch(r"\*[^/]*", pattern) else pattern


def _data_at(folder: Path, pattern: str) -> Iterator[Path]:
    for path in sorted(folder.glob(pattern)):
        inside = sorted(path.glob("[!.]*")) if "*" not in pattern else []
        yield from (one for one in [path, *inside] if one.suffix.lower() in DATA and one.is_file())


def _walk(folder: Path) -> Iterator[Path]:
    with os.scandir(folder) as entries:
        for entry in entries:
            path = Path(entry)
            if CLUTTER.fullmatch(entry.name) or (path / VENV).exists():
                continue
            if entry.is_symlink():
                raise _link(entry.name)
            if entry.is_dir():
                yield from _walk(path)
            elif entry.is_file():
                yield path


def _read(folder: Path, paths: Iterable[Path]) -> Files:
    listed: list[Path] = []

    def sizes() -> Iterator[int]:
        for path in paths:
            listed.append(path)
            yield path.stat().st_size

    _check_size(sizes())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in listed}


def _check_size(sizes: Iterable[int]) -> None:
    """It stops at the first file too many, so that a whole disk is refused at once."""
    total = 0
    for count, size in enumerate(sizes, 1):
        total += size
        if total > MOST_BYTES:
            raise InstallError(f"it is over {MOST_BYTES // 1_000_000} MB, the most for a mod")
        if count > MOST_FILES:
            raise InstallError(f"it has over {MOST_FILES:,} files, the most for a mod")


def _safe_name(entry: ZipInfo) -> str:
    """By the rules of every system, so that a zip is refused everywhere or nowhere."""
    name = entry.filename
    if not entry.flag_bits & UTF8_NAME:
        # macOS writes UTF-8 without saying so, and keeps an accent apart from its letter.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    name = normalize("NFC", name).replace("\\", "/")
    parts = [part for part in name.split("/") if part not in ("", ".")]
    if name.startswith("/") or any(":" in part or not part.strip(". ") for part in parts):
        raise InstallError(f"it would write outside its folder, to {name[:60]!r}")
    return "/".join(parts)


def _check_kind(name: str, entry: ZipInfo) -> None:
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise _link(name)
    if entry.flag_bits & ENCRYPTED or entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise InstallError("it has a password, or rare compression: unpack it, and add the folder")


def _link(name: str) -> InstallError:
    return InstallError(f"it holds a link, {name[:60]!r}, which could lead outside its folder")
