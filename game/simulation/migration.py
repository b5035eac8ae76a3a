"""After a reload, live components become instances of the mod's new classes."""

import dataclasses
import dis
from collections import deque
from collections.abc import Iterator
from enum import Enum
from functools import reduce
from types import FunctionType
from typing import Any

import esper

from components import Asleep
from game.mods.importer import Modules
from game.mods.mod import Mod


class RestartNeededError(Exception):
    """The new version loads, but the run cannot go on with it. Says why."""


class Migration:
    def __init__(self, mod: Mod, modules: Modules) -> None:
        self.prefix = mod.module + "."
        self.modules = modules
        self.made: dict[int, tuple[object, object]] = {}
        """Each object and its heir, so that what was shared stays shared."""

    def carry_over(self) -> None:
        """Change every component of the mod's, or none if one cannot be changed."""
        kinds = [kind for kind in esper._components if self._is_its(kind)]
        changes = [
            (entity, kind, self._heir(component))
            for kind in kinds
            for entity, component in esper.get_component(kind)
        ]
        sleepers = [(one, self._heir(one.parts)) for _, one in esper.get_component(Asleep)]
        for asleep, parts in sleepers:
            asleep.parts = parts
        for entity, kind, heir in changes:
            esper.remove_component(entity, kind)
            esper.add_component(entity, heir)

    def _is_its(self, kind: type) -> bool:
        return f"{kind.__module__}.".startswith(self.prefix)

    def _successor(self, kind: type) -> Any:
        if "<locals>" in kind.__qualname__:
            raise RestartNeededError(f"{kind.__name__} is defined inside a function")
        try:
            return reduce(getattr, kind.__qualname__.split("."), self.modules[kind.__module__])
        except (KeyError, AttributeError):
            raise RestartNeededError(f"the component {kind.__name__} is gone") from None

    def _heir(self, value: Any) -> Any:
        """The value, with every instance of an old class in it made anew."""
        old = type(value)
        if old in (list, tuple, set, frozenset):
            return old(map(self._heir, value))
        if old is deque:
            return deque(map(self._heir, value), value.maxlen)
        if old is dict:
            return dict(map(self._heir, value.items()))
        if not self._is_its(old):
            return value
        if id(value) in self.made:
            return self.made[id(value)][1]

        new = self._successor(old)
        try:
            if isinstance(value, Enum):
                return new[value.name]
            if isinstance(value, tuple):
                return new(**self._heir(value._asdict()))  # type: ignore[attr-defined]
            heir = object.__new__(new)
            self.made[id(value)] = value, heir
            for name, item in _inheritance(value, new):
                object.__setattr__(heir, name, self._heir(item))
        except (KeyError, TypeError, AttributeError) as error:
            raise RestartNeededError(f"{old.__name__} has changed too much") from error
        return heir


def _inheritance(value: object, new: type) -> Iterator[tuple[str, object]]:
    """Each field of the new class, with the old value or else its default."""
    if dataclasses.is_dataclass(new):
        for field in dataclasses.fields(new):
            if hasattr(value, field.name):
                yield field.name, getattr(value, field.name)
            elif field.default is not dataclasses.MISSING:
                yield field.name, field.default
            elif field.default_factory is not dataclasses.MISSING:
                yield field.name, field.default_factory()
            else:
                raise RestartNeededError(f"{new.__name__}.{field.name} is new and has no default")
    if gained := _assigned(new) - _assigned(type(value)):
        raise RestartNeededError(f"{new.__name__}.{min(gained)} is new and has no default")
    if new.__dictoffset__:
        yield from getattr(value, "__dict__", {}).items()
    for name in _assigned(new):
        if hasattr(value, name):
            yield name, getattr(value, name)


def _assigned(kind: type) -> set[str]:
    """The attributes that a class's own code gives each new instance."""
    maker = getattr(kind, "__post_init__" if dataclasses.is_dataclass(kind) else "__init__", None)
    steps = dis.get_instructions(maker) if isinstance(maker, FunctionType) else ()
    return {step.argval for step in steps if step.opname == "STORE_ATTR"}
