"""Which mods there are, which are on, and in what order they load."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from importlib.machinery import PathFinder
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path

from game.mods.mod import Mod, mod_at
from game.names import plain_name
from game.storage.home import home
from game.storage.settings import Settings
from game.suggest import nearest

EXAMPLES = Path(__file__).parents[2] / "mods"
ENTRY_POINTS = "warpbrood.mods"
IGNORED = re.compile(r"^[._#~]|(~|\.(bak|backup|orig|old|tmp|swp))(\.py)?$", re.IGNORECASE)
"""Hidden files, and editors' backups."""


def known_mods(settings: Settings) -> dict[str, Mod]:
    """By name. A mod in the player's folder hides an installed one, and that an example."""
    found = [*_in_folder(EXAMPLES, "example"), *_installed(), *_in_folder(home() / "mods", "user")]
    mods: dict[str, Mod] = {}
    for mod in found:
        if (twin := mods.get(mod.name)) and twin.source == mod.source:
            mod = replace(mod, problem=f"{twin.file} has the same name: rename one of them")
        mods[mod.name] = _configured(mod, settings)
    return dict(sorted(mods.items()))


def choose_mods(
    settings: Settings, named: Sequence[str] = (), only_named: bool = False
) -> list[Mod]:
    """The mods for a run, in order. Raises LookupError for a name that is no file and no mod."""
    known = known_mods(settings)
    chosen = {name: mod for name, mod in known.items() if mod.enabled and not only_named}
    given: dict[str, Mod] = {}
    for text in named:
        mod = find_mod(text, known, settings)
        while mod.name in given and given[mod.name].file != mod.file:
            mod = replace(mod, name=mod.name + "_again")
        given[mod.name] = mod
    needed = {mod.name: mod for mod in with_needs(list(given.values()), known)}
    return in_order(list((chosen | needed).values()))


def with_needs(mods: list[Mod], known: dict[str, Mod]) -> list[Mod]:
    """These mods, and each known one that they need, however indirectly."""
    found = list(mods)
    for mod in found:
        for name in mod.listed("NEEDS"):
            if name in known and all(name != other.name for other in found):
                found.append(known[name])
    return found


def find_mod(text: str, known: dict[str, Mod], settings: Settings) -> Mod:
    """The mod at a path, or else the one of that name."""
    try:
        if (mod := mod_at(Path(text))).file.is_file():
            return _configured(mod, settings)
    except OSError as error:
        raise LookupError(f"cannot read the mod {text[:200]}: {error.strerror}") from None
    if plain_name(text) in known:
        return known[plain_name(text)]
    if Path(text).is_dir():
        raise LookupError(f"the folder {text} is not a mod: it has no __init__.py")
    raise LookupError(
        f"there is no mod file {text}, and no mod of that name: {nearest(text, known)}"
    )


def in_order(mods: list[Mod]) -> list[Mod]:
    """As given, but with each after those that it NEEDS or must load AFTER."""
    by_name = {mod.name: mod for mod in mods}
    ordered: dict[str, Mod] = {}

    def place(mod: Mod, waiting: tuple[str, ...]) -> None:
        for name in mod.follows:
            if name in (*waiting, mod.name):
                circle = " after ".join((*waiting, mod.name, name))
                mod = replace(mod, problem=f"the mods' order is a circle: {circle}")
            elif name in by_name and name not in ordered:
                place(by_name[name], (*waiting, mod.name))
        ordered.setdefault(mod.name, mod)

    for mod in mods:
        place(mod, ())
    return list(ordered.values())


def strays() -> list[Path]:
    """What lies in the player's folder and looks meant as a mod, but is not one."""
    return [path for path in _visible(home() / "mods") if not _is_mod(path) and _holds_code(path)]


def _in_folder(folder: Path, source: str) -> list[Mod]:
    return [mod_at(path, source) for path in _visible(folder) if _is_mod(path)]


def _visible(folder: Path) -> list[Path]:
    # By text, since paths sort differently on Windows.
    paths = sorted(folder.glob("*"), key=str)
    return [path for path in paths if not IGNORED.search(path.name)]


def _is_mod(path: Path) -> bool:
    if path.is_dir():
        # A glob finds nothing in a folder that may not be read, where is_file raises.
        return "__init__.py" in (file.name for file in path.glob("*"))
    return path.suffix.lower() == ".py" and path.is_file()


def _holds_code(path: Path) -> bool:
    if path.is_dir():
        return any(path.rglob("*.py"))
    return path.name.lower().endswith((".py.txt", ".zip", ".whl"))


def _installed() -> Iterator[Mod]:
    for entry in sorted(entry_points(group=ENTRY_POINTS), key=lambda entry: entry.value):
        module, _, function = (part.strip() for part in entry.value.partition(":"))
        origin = _origin(module)
        yield Mod(
            plain_name(entry.name),
            Path(origin or module),
            "installed",
            installed_as=module,
            setup=function or "setup",
            problem=None if origin else f"its entry point, {entry.value}, names no module",
        )


def _origin(module: str) -> str | None:
    """A module's file. find_spec("a.b") would run a, even for a mod that is switched off."""
    top, *inner = module.split(".")
    spec = find_spec(top) if top.isidentifier() else None
    for name in inner:
        spec = spec and PathFinder.find_spec(name, list(spec.submodule_search_locations or ()))
    return spec.origin if spec else None


def _configured(mod: Mod, settings: Settings) -> Mod:
    values = dict(settings.table("mods", mod.name))
    values.pop("enabled", None)
    enabled = settings.mod_is_on(mod.name, default=mod.source != "example")
    return replace(mod, enabled=enabled, settings=values)
