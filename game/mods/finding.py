"""Which mods there are, which are on, and in what order they load."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from importlib.machinery import PathFinder
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path

from game.mods.copies import original_of, precedence
from game.mods.folder import mod_paths, mods_folder
from game.mods.mod import Mod, mod_at
from game.names import plain_name
from game.storage.settings import Settings
from game.suggest import nearest

EXAMPLES = Path(__file__).parents[2] / "mods"
ENTRY_POINTS = "warpbrood.mods"


def known_mods(settings: Settings) -> dict[str, Mod]:
    """By name. A mod in the player's folder hides an installed one, and that an example."""
    found = [*_in_folder(EXAMPLES, "example"), *_installed(), *_in_folder(mods_folder(), "user")]
    mods: dict[str, Mod] = {}
    for mod in found:
        if (twin := mods.get(mod.name)) and twin.source == mod.source:
            mod = replace(mod, problem=f"{twin.file} has the same name: rename one of them")
        mods[mod.name] = _configured(mod, settings)
    _mark_copies(mods, settings)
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
    # One that is named takes the place of its copy, as it does of its namesake.
    chosen = {
        name: mod
        for name, mod in chosen.items()
        if name in needed or not original_of(mod, given.values())
    }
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


def switched(mods: list[Mod], mod: Mod, on: bool) -> list[Mod]:
    """With one more or one fewer, in the order in which the next launch will load them."""
    mods = [each for each in mods if each.name != mod.name] + [mod] * on
    return in_order(sorted(mods, key=lambda each: (each.source == "--mod", each.name)))


def trouble_with(mod: Mod, loading: Container[str]) -> str | None:
    """Why a mod will not load among these, as far as shows without running it."""
    missing = [f"it needs {name}" for name in mod.listed("NEEDS") if name not in loading]
    idle = None if mod.installed_as or mod.sets_up else "it has no function setup(app)"
    return mod.problem or mod.flaw or next(iter(missing), idle)


def _mark_copies(mods: dict[str, Mod], settings: Settings) -> None:
    """A second copy in the player's folder is off, unless it is chosen in its original's place."""
    own = sorted((mod for mod in mods.values() if mod.source == "user"), key=precedence)
    originals = [mod for mod in mods.values() if mod.source != "user" and mod.enabled]
    for mod in own:
        original = original_of(mod, originals)
        if not original or any(mod.name in other.listed("NEEDS") for other in own):
            originals.append(mod)
        else:
            on = not original.enabled and settings.mod_is_on(mod.name, default=False)
            mods[mod.name] = replace(mod, enabled=on, copy_of=original.name)


def _in_folder(folder: Path, source: str) -> list[Mod]:
    return [mod_at(path, source) for path in mod_paths(folder)]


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
