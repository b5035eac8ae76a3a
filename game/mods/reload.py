"""Swaps a saved mod into a run that keeps going."""

import dataclasses
from collections.abc import Iterator
from enum import Enum
from types import ModuleType
from typing import Any

import esper

from components import Tuning
from game.mods.importer import install, modules_of
from game.mods.mod import Mod
from game.run import Run
from systems import the

Classes = dict[tuple[str, str], type]


class RestartNeededError(Exception):
    """The new version loads, but the live components cannot become its. Says why."""


def reload_mod(run: Run, mod: Mod) -> bool:
    """False if the new version fails: the old one then runs on, and the roster has the failure."""
    run.enter()
    roster = run.roster
    old = next((member for member in roster.members if member.mod.name == mod.name), None)
    old_modules, old_tuning = modules_of(mod), run.tuning()

    new = roster.declare(mod)
    if new:
        roster.forget(new)
        members = [new if member is old else member for member in roster.members]
        members += [] if old else [new]
        if roster.admit(new, members):
            if old is None or old.failed:
                raise RestartNeededError(f"{mod.name} was not running")
            _carry_over(_classes(old_modules), _classes(modules_of(mod)))
            _retune(old_tuning, run.tuning())
            run.refresh()
            run.reloaded = True
            return True
    install(mod, old_modules)
    return False


def _retune(old: Tuning, new: Tuning) -> None:
    """Apply only what the edit changed: upgrades and systems may have changed the rest."""
    for name, value in dataclasses.asdict(new).items():
        if value != getattr(old, name):
            setattr(the(Tuning), name, value)


def _classes(modules: dict[str, ModuleType]) -> Classes:
    return {
        (name, kind.__qualname__): kind
        for name, module in modules.items()
        for kind in vars(module).values()
        if isinstance(kind, type) and kind.__module__ == name
    }


def _carry_over(old: Classes, new: Classes) -> None:
    successors = {kind: new.get(key) for key, kind in old.items()}
    for kind in successors:
        component: object
        for entity, component in esper.get_component(kind):
            heir = _converted(component, successors)
            esper.remove_component(entity, kind)
            esper.add_component(entity, heir)


def _converted(value: Any, successors: dict[type, type | None]) -> Any:
    """The value, with every instance of an old class in it made anew."""
    if type(value) in (list, tuple, set):
        return type(value)(_converted(item, successors) for item in value)
    if type(value) is dict:
        return dict(_converted(item, successors) for item in value.items())
    if type(value) not in successors:
        return value
    name, kind = type(value).__name__, successors[type(value)]
    if kind is None:
        raise RestartNeededError(f"the component {name} is gone")
    if isinstance(value, Enum):
        if value.name not in getattr(kind, "__members__", ()):
            raise RestartNeededError(f"{name}.{value.name} is gone")
        return getattr(kind, value.name)
    if isinstance(value, tuple):
        raise RestartNeededError(f"{name} is a tuple: make it a dataclass")

    heir: object = object.__new__(kind)
    for field, item in _inheritance(value, kind):
        object.__setattr__(heir, field, _converted(item, successors))
    return heir


def _inheritance(value: object, kind: type) -> Iterator[tuple[str, object]]:
    """Each field of the new class, with the old value or else its default."""
    if not dataclasses.is_dataclass(kind):
        if _assigned(kind) != _assigned(type(value)) or not hasattr(value, "__dict__"):
            raise RestartNeededError(
                f"{kind.__name__} is not a dataclass, and its fields may differ"
            )
        yield from vars(value).items()
        return
    for field in dataclasses.fields(kind):
        if hasattr(value, field.name):
            yield field.name, getattr(value, field.name)
        elif field.default is not dataclasses.MISSING:
            yield field.name, field.default
        elif field.default_factory is not dataclasses.MISSING:
            yield field.name, field.default_factory()
        else:
            raise RestartNeededError(f"{kind.__name__}.{field.name} is new and has no default")


def _assigned(kind: type) -> object:
    """The names that a plain class's __init__ uses."""
    return getattr(getattr(vars(kind).get("__init__"), "__code__", None), "co_names", ())
