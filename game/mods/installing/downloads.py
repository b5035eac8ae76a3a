"""Finds the mods in what a player has downloaded, however deep they lie and whatever is beside."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from stat import S_ISDIR, S_ISREG
from unicodedata import category

from game.mods.copies import ENTRY, Files, original_name
from game.mods.folder import OTHER_ARCHIVES, mod_paths, mods_folder
from game.mods.installing.unpacking import InstallError, read_folder, read_script, read_zip
from game.mods.mod import RESERVED, Mod, mod_at
from game.storage.files import cause_of

ZIPS = (".zip", ".whl")
SCRIPT = re.compile(r"\.py(\.txt|\.\d+)?$", re.IGNORECASE)
"""Notepad adds .txt, and wget a number."""
PROJECT_FILES = re.compile(
    r"(tests?|docs?|examples?|build|dist|.*\.(egg|dist)-info)/.*|(.*/)?(test_.*|conftest)\.py"
    r"|(setup|noxfile)\.py|pyproject\.toml|setup\.cfg|requirements.*\.txt|[^/]*\.(md|lock)"
    r"|(readme|licen[cs]e|copying|changelog)(\.(txt|rst))?",
    re.IGNORECASE,
)
"""What a project has beside its mod."""
VAGUE_NAMES = ("main", "mod", "src", "__main__")
"""A mod that is called one of these takes the name of its project."""
NO_MOD = "it has no mod in it: no file has a function setup(app)"


@dataclass(frozen=True)
class Download:
    """One mod, in memory. What the player agrees to is then just what is installed."""

    name: str
    files: Files
    origin: Path

    @cached_property
    def mod(self) -> Mod:
        """To be read, and never run."""
        return Mod.from_source(self.name, self.files[ENTRY])


def may_hold_mods(path: Path) -> bool:
    name = path.name.lower()
    return path.is_dir() or name.endswith(ZIPS + OTHER_ARCHIVES) or bool(SCRIPT.search(name))


def downloads_in(path: Path) -> list[Download]:
    """Raises InstallError unless there is at least one, and each can be installed."""
    path = path.absolute()
    try:
        found = _found_at(path.parent if path.name == ENTRY else path)
    except OSError as error:
        raise InstallError(f"it cannot be read: {cause_of(error)}") from None
    if not found:
        raise InstallError(NO_MOD)
    for download in found:
        if not download.name or RESERVED.fullmatch(download.name):
            raise InstallError(f"{download.name!r} cannot name a mod: rename it")
        if flaw := download.mod.flaw:
            raise InstallError(f"it is broken: {flaw}")
    return list({download.name: download for download in found}.values())


def _found_at(path: Path) -> list[Download]:
    mode = path.stat().st_mode
    if path.resolve() == mods_folder().resolve():
        raise InstallError("it is your mods folder itself")
    if S_ISDIR(mode):
        return _search(read_folder(path), path.resolve().name, path)
    if S_ISREG(mode) and path.suffix.lower() in ZIPS:
        return _search(read_zip(path), path.stem, path)
    if S_ISREG(mode) and SCRIPT.search(path.name):
        files = {ENTRY if name == path.name else name: it for name, it in read_script(path).items()}
        script = Download(_name(SCRIPT.sub("", path.name)), files, path)
        return [script] if script.mod.sets_up else []
    if path.name.lower().endswith(OTHER_ARCHIVES):
        raise InstallError("only a zip can be opened: unpack it, and add the folder")
    raise InstallError("it is not a .py file, a folder or a zip")


def _search(files: Files, project: str, origin: Path) -> list[Download]:
    """The mods at the top of these files; or if there are none, those further down."""
    if ENTRY in files and (whole := Download(_name(project), files, origin)).mod.sets_up:
        return [whole]
    files = {name: data for name, data in files.items() if not PROJECT_FILES.fullmatch(name)}
    folders: dict[str, dict[str, bytes]] = {}
    scripts = []
    for name, data in sorted(files.items()):
        top, _, rest = name.partition("/")
        if rest:
            folders.setdefault(top, {})[rest] = data
        elif name.lower().endswith(".py") and Mod.from_source(name, data).sets_up:
            scripts.append(name)

    def named(own: str) -> str:
        return project if own.lower() in VAGUE_NAMES else own

    def search_in(names: Iterable[str]) -> list[Download]:
        return [one for name in names for one in _search(folders[name], named(name), origin)]

    beside = {name: data for name, data in files.items() if name not in scripts}
    found = [
        Download(_name(named(one[:-3])), beside | {ENTRY: files[one]}, origin) for one in scripts
    ]
    found += search_in(name for name in folders if ENTRY in folders[name])
    return found or search_in(name for name in folders if ENTRY not in folders[name])


def _name(given: str) -> str:
    """Plain words, unless it is an update of a mod whose settings and store go by another name."""
    name = original_name(given)
    if any(mod_at(path).name == name for path in mod_paths(mods_folder())):
        return name
    # Many alphabets write their vowels as marks, which are no letters to `re`.
    words = "".join(one if category(one)[0] in "LMN" else " " for one in name).split()
    return "_".join(words)[:60]
