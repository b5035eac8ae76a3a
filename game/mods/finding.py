"""Which mods there are, which are on, and in what order they load."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path

from game.home import home
from game.mods.mod import Mod, mod_at
from game.names import plain_name, typed
from game.settings import Settings
from game.suggest import nearest

EXAMPLES = Path(__file__).parents[2] / "mods"
ENTRY_POINTS = "warpbrood.mods"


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
    return in_order(list((chosen | given).values()))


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
        for name in (*mod.listed("NEEDS"), *mod.listed("AFTER")):
            if name in (*waiting, mod.name):
                circle = " after ".join((*waiting, mod.name, name))
                mod = replace(mod, problem=f"the mods' order is a circle: {circle}")
            elif name in by_name and name not in ordered:
                place(by_name[name], (*waiting, mod.name))
        ordered.setdefault(mod.name, mod)

    for mod in mods:
        place(mod, ())
    return list(ordered.values())


def _in_folder(folder: Path, source: str) -> Iterator[Mod]:
    for path in sorted(folder.glob("*")):
        hidden = path.name.startswith((".", "_", "#", "~"))
        backup = path.name.endswith("~") or path.suffix.lower() in (".bak", ".orig", ".old")
        mod = mod_at(path, source)
        if not hidden and not backup and mod.file.suffix.lower() == ".py" and mod.file.is_file():
            yield mod


def _installed() -> Iterator[Mod]:
    for entry in sorted(entry_points(group=ENTRY_POINTS), key=lambda entry: entry.value):
        try:
            spec = find_spec(entry.module)
        except (Exception, SystemExit):
            # Finding a.b runs a. Whatever goes wrong there is that mod's failure, not ours.
            spec = None
        origin = spec and spec.origin
        problem = None if origin else f"its entry point, {entry.value}, cannot be imported"
        file = Path(origin or entry.module)
        yield Mod(
            plain_name(entry.name), file, "installed", installed_as=entry.module, problem=problem
        )


def _configured(mod: Mod, settings: Settings) -> Mod:
    values = dict(settings.table("mods", mod.name))
    enabled = mod.source != "example"
    try:
        enabled = typed(values.pop("enabled", enabled), bool)
    except ValueError as error:
        settings.complain(f"mods.{mod.name}.enabled: {error}")
    return replace(mod, enabled=enabled, settings=values)
