"""After a reload, makes a mod's live components into instances of its new classes."""

import dataclasses
from collections import deque
from collections.abc import Iterator
from enum import Enum
from functools import reduce
from typing import Any

import esper

from components import Asleep
from game.mods.importer import Modules
from game.mods.mod import Mod
from game.simulation.reloading.outline import outline
from systems.esper_internals import entities_by_kind


class RestartNeededError(Exception):
    """The new version loads, but the run cannot go on with it. Says why."""


class Migration:
    def __init__(self, old: Mod, new: Mod, modules: Modules) -> None:
        """`modules` are the new version's."""
        self.old, self.new = old, new
        self.modules = modules
        self.made: dict[int, tuple[object, object]] = {}
        """Each old object and its new one, so that what was shared stays shared."""
        self.new_classes: dict[type, Any] = {}

    def apply(self) -> None:
        """Change every component of the mod's, or none if one cannot be changed."""
        kinds: list[type[Any]] = list(filter(self._is_the_mods, entities_by_kind()))
        changes: list[tuple[int, type, object]] = [
            (entity, kind, self._migrated(component))
            for kind in kinds
            for entity, component in esper.get_component(kind)
        ]
        sleepers = [(one, self._migrated(one.parts)) for _, one in esper.get_component(Asleep)]
        for asleep, parts in sleepers:
            asleep.parts = parts
        for entity, kind, component in changes:
            esper.remove_component(entity, kind)
            esper.add_component(entity, component)

    def _is_the_mods(self, kind: type) -> bool:
        return self.new.has_module(kind.__module__)

    def _new_class(self, kind: type) -> Any:
        if kind in self.new_classes:
            return self.new_classes[kind]
        if "<locals>" in kind.__qualname__:
            raise RestartNeededError(f"{kind.__name__} is defined inside a function")
        try:
            new: Any = reduce(getattr, kind.__qualname__.split("."), self.modules[kind.__module__])
        except (KeyError, AttributeError):
            raise RestartNeededError(f"the component {kind.__name__} is gone") from None
        # An edit there may give each instance an attribute that the live ones lack.
        name = "__post_init__" if dataclasses.is_dataclass(new) else "__init__"
        was, now = getattr(kind, name, None), getattr(new, name, None)
        if was is not now and outline(self.old, was) != outline(self.new, now):
            raise RestartNeededError(f"{kind.__name__}.{name} has changed")
        self.new_classes[kind] = new
        return new

    def _migrated(self, value: Any) -> Any:
        """The value, with every instance of an old class in it made anew."""
        old = type(value)
        if old in (list, tuple, set, frozenset):
            return old(map(self._migrated, value))
        if old is deque:
            return deque(map(self._migrated, value), value.maxlen)
        if old is dict:
            return dict(map(self._migrated, value.items()))
        if not self._is_the_mods(old):
            return value
        if id(value) in self.made:
            return self.made[id(value)][1]
        new = self._new_class(old)
        try:
            if isinstance(value, Enum):
                return new[value.name]
            if isinstance(value, tuple):
                return new(**self._migrated(value._asdict()))  # type: ignore[attr-defined]
            instance = object.__new__(new)
            self.made[id(value)] = value, instance
            for name, item in _attributes(value, new):
                object.__setattr__(instance, name, self._migrated(item))
        except (KeyError, TypeError, AttributeError) as error:
            raise RestartNeededError(f"{old.__name__} has changed too much") from error
        return instance


def _attributes(value: object, new: type) -> Iterator[tuple[str, object]]:
    """Each attribute that an instance of the new class needs: the old value, or else a default."""
    for field in dataclasses.fields(new) if dataclasses.is_dataclass(new) else ():
        if hasattr(value, field.name):
            yield field.name, getattr(value, field.name)
        elif field.default is not dataclasses.MISSING:
            yield field.name, field.default
        elif field.default_factory is not dataclasses.MISSING:
            yield field.name, field.default_factory()
        else:
            raise RestartNeededError(f"{new.__name__}.{field.name} is new and has no default")
    if new.__dictoffset__:
        yield from getattr(value, "__dict__", {}).items()
    for name in (name for parent in new.__mro__ for name in vars(parent).get("__slots__", ())):
        if not name.startswith("__") and hasattr(value, name):
            yield name, getattr(value, name)
