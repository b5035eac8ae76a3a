"""What lies in a folder of mods: the mods, and what looks meant as one but cannot load."""

import re
from contextlib import suppress
from itertools import islice
from pathlib import Path

from game.storage.home import home

IGNORED = re.compile(r"^[._#~]|(~|\.(bak|backup|orig|old|tmp|swp))(\.py)?$", re.IGNORECASE)
"""Hidden files, and editors' backups."""
OTHER_ARCHIVES = (".7z", ".rar", ".tar", ".gz", ".tgz", ".bz2", ".xz")
INSTALL = "install the mod in it"
LOOKED_AT = 200_000
"""How many bytes of a file are read to tell whether it is code."""
MOST_SEARCHED = 2000
"""Files in a folder that is no mod, in the search for code."""


def mods_folder() -> Path:
    return home() / "mods"


def mod_paths(folder: Path) -> list[Path]:
    return [path for path in _entries(folder) if not IGNORED.search(path.name) and _is_mod(path)]


def strays() -> dict[Path, str]:
    """What is passed over in the player's folder, and what to do about each. Data is not listed."""
    mods = mod_paths(mods_folder())
    code = b"".join(_beginning(path) for path in mods)
    found = {path: _advice(path, code) for path in _entries(mods_folder()) if path not in mods}
    return {path: advice for path, advice in found.items() if advice}


def passed_over() -> list[str]:
    """The same, as lines for a terminal."""
    lines = [f"{path} is passed over: {advice}" for path, advice in strays().items()]
    return [line.replace(INSTALL, f"{INSTALL} with `warpbrood mods add`") for line in lines]


def _advice(path: Path, mods_code: bytes) -> str:
    name = path.name.lower()
    if name == "__init__.py":
        return "it belongs in its mod's own folder: move it there, with the mod's other files"
    if IGNORED.search(name):
        parked = name.startswith("_") and not IGNORED.search(name.lstrip("_")) and _is_mod(path)
        if parked and _sets_up(path / "__init__.py" if path.is_dir() else path):
            return "its name begins with _: rename it, if it is meant to load"
        return ""
    if path.is_symlink() and not path.exists():
        return "it is a link to something that is gone: delete it"
    if path.is_dir():
        if any(each.suffix.lower() == ".py" for each in islice(path.rglob("*"), MOST_SEARCHED)):
            return f"it has no __init__.py: {INSTALL}"
        if re.search(rb"[\"'/]%b[\"'/\\]" % re.escape(bytes(Path(path.name))), mods_code):
            return ""
        return "it has no __init__.py, and no mod uses it: move it away"
    if name.endswith((".zip", ".whl")):
        return f"it is still packed: {INSTALL}"
    if name.endswith(OTHER_ARCHIVES):
        return "it is still packed: unpack it"
    if name.endswith(".py.txt"):
        return "its name ends in .txt: rename it, or install it"
    if ".py." in name or (not name.endswith((".md", ".rst", ".html")) and _is_script(path)):
        return "its name does not end in .py: rename it"
    return ""


def _entries(folder: Path) -> list[Path]:
    # By text, since paths sort differently on Windows.
    return sorted(folder.glob("*"), key=str)


def _is_mod(path: Path) -> bool:
    if path.is_dir():
        # A glob finds nothing in a folder that may not be read, where is_file raises.
        return "__init__.py" in (file.name for file in path.glob("*"))
    return path.suffix.lower() == ".py" and path.is_file()


def _is_script(path: Path) -> bool:
    return path.suffix.lower() in (".pyw", ".ipynb") or _sets_up(path)


def _sets_up(path: Path) -> bool:
    return bool(re.search(rb"(?m)^def setup\(", _beginning(path)))


def _beginning(path: Path) -> bytes:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(LOOKED_AT)
    return b""
