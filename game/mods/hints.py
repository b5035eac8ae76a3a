"""What the author of a failed line probably meant. This runs only once a mod has failed."""

import re
import sys
import traceback
from collections.abc import Iterable, Iterator
from contextlib import suppress
from difflib import get_close_matches
from functools import reduce
from importlib import import_module
from inspect import signature
from types import FrameType, ModuleType
from typing import Any

from game.mods.mod import NAMESPACE

PACKAGES = "components", "systems", "game"
"""Those that mods import from."""


def hint_for(error: BaseException) -> str:
    """The end of a message, or "" if there is nothing to add."""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    # Looking at a mod's objects can run its code, which must not fail the game.
    with suppress(Exception):
        match error:
            case ModuleNotFoundError(name=str(name)) if name == "warpbrood" or _closest(
                name, PACKAGES
            ):
                return "the game's packages are components, systems and game"
            case ImportError(name=str(module)):
                if missing := re.match(r"cannot import name '(\w+)'", str(error)):
                    return _not_in_module(missing[1], sys.modules[module])
            case AttributeError(name=str(name), obj=ModuleType() as module):
                return _not_in_module(name, module)
            case AttributeError(name=str(name), obj=owner):
                if _lacks_dataclass(type(owner)) and name in type(owner).__annotations__:
                    return _add_dataclass(type(owner))
                return _did_you_mean(name, dir(owner))
            case NameError(name=str(name)):
                return _import_it(name) or _did_you_mean(name, _names_in(frames[-1]))
            case TypeError():
                return _wrong_call(str(error), frames[-1])
    return ""


def _not_in_module(name: str, module: ModuleType) -> str:
    own = getattr(module, "__all__", dir(module))
    if module.__name__.partition(".")[0] not in (*PACKAGES, "esper"):
        return _did_you_mean(name, own)
    homes = _homes()
    if name in homes:
        return f"it is in {homes[name]}: from {homes[name]} import {name}"
    close = _closest(name, [*own, *homes])
    if close and close not in own:
        return f"did you mean {close!r}, from {homes[close]}?"
    return _did_you_mean(name, own)


def _import_it(name: str) -> str:
    if name == "esper":
        return "add: import esper"
    home = (_homes() | {"dataclass": "dataclasses"}).get(name)
    return f"add: from {home} import {name}" if home else ""


def _wrong_call(message: str, frame: FrameType) -> str:
    """Python names the function that was called, except for a msgspec Struct."""
    called = message.partition("()")[0]
    names = _names_in(frame)
    classes = [one for one in names.values() if isinstance(one, type)]
    for cls in filter(_lacks_dataclass, classes):
        if called in (cls.__name__, vars(cls.__base__).get("__init__", object).__qualname__):
            return _add_dataclass(cls)
    if not (keyword := re.search(r"[Uu]nexpected keyword argument '(\w+)'", message)):
        return ""
    if called == message:
        used = [names.get(name) for name in frame.f_code.co_names]
        fields = [field for one in used for field in getattr(one, "__struct_fields__", ())]
        return _did_you_mean(keyword[1], fields)
    for function in _functions_named(called, names):
        taken = [name for name in signature(function).parameters if name != "self"]
        return _did_you_mean(keyword[1], taken) or f"it takes {', '.join(taken) or 'none'}"
    return ""


def _functions_named(qualified: str, names: dict[str, Any]) -> Iterator[Any]:
    """Among the caller's names, and then in the modules of the game and its mods."""
    first, *attributes = qualified.rpartition("<locals>.")[2].split(".")
    ours = (*PACKAGES, "resources", "esper", NAMESPACE)
    modules = [one for name, one in list(sys.modules.items()) if name.partition(".")[0] in ours]
    for space in (names, *map(vars, modules)):
        with suppress(KeyError, AttributeError):
            yield reduce(getattr, attributes, space[first])


def _lacks_dataclass(cls: type) -> bool:
    own = vars(cls)
    is_plain = type(cls) is type and "__init__" not in own and "__new__" not in own
    return is_plain and bool(own.get("__annotations__"))


def _add_dataclass(cls: type) -> str:
    return f"put @dataclass above class {cls.__name__}"


def _homes() -> dict[str, str]:
    """The package of each public name."""
    return {name: package for package in PACKAGES for name in import_module(package).__all__}


def _names_in(frame: FrameType) -> dict[str, Any]:
    return {**frame.f_builtins, **frame.f_globals, **frame.f_locals}


def _did_you_mean(name: str, known: Iterable[str]) -> str:
    close = _closest(name, known)
    return close and f"did you mean {close!r}?"


def _closest(name: str, known: Iterable[str]) -> str:
    public = sorted(one for one in known if one != name and not one.startswith("_"))
    same_letters = [one for one in public if one.lower() == name.lower()]
    return next(iter(same_letters or get_close_matches(name, public, n=1)), "")
