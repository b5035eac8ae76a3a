"""Changing some fields of a row, or of the parts inside it. The row itself is never written to."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any

from components import BossFight
from game.mods.mod import Where
from game.mods.rows.checks import check_value
from game.mods.rows.kinds import KINDS, Key
from game.suggest import nearest

EVERY = "*"
"""In place of a name: every row of the kind."""


class NoSuchPartError(ValueError):
    pass


@dataclass(frozen=True)
class Patch:
    kind: type
    key: Key
    part: type | None
    """If it has one, the changes are to each such object inside the row."""
    changes: Mapping[str, Any]
    """By field: the new value, or a function from the current value to the new."""
    where: Where

    def check(self) -> None:
        """All that can be known without the row."""
        kind = self.part or self.kind
        if not (isinstance(kind, type) and is_dataclass(kind)):
            raise TypeError(f"a part is given by its class, such as Attack: got {kind!r}")
        names = [field.name for field in fields(kind) if field.init]
        for name, value in self.changes.items():
            if name not in names:
                raise ValueError(f"{kind.__name__} has no field {name!r}: {nearest(name, names)}")
            if not self.part and name == KINDS[kind].key:
                raise ValueError(f"a patch cannot change a row's {name}: add a new row")
            if not callable(value):
                check_value(kind, name, value)

    def finds_part_in(self, row: object) -> bool:
        return self.part in _parts_in(row)

    def applied(self, row: Any) -> Any:
        """A new row. Raises an error if that would be a bad one."""
        if self.part and not self.finds_part_in(row):
            name, parts = getattr(row, KINDS[self.kind].key), _parts_in(row)
            raise NoSuchPartError(
                f"the {KINDS[self.kind].word} {name!r} has no {self.part.__name__}: "
                + nearest(self.part.__name__, [part.__name__ for part in parts])
            )
        new = self._within(row) if self.part else self._changed(row)
        KINDS[self.kind].check(new)
        return new

    def _changed(self, old: Any) -> Any:
        kind, values = type(old), {}
        functions = KINDS[kind].functions if kind in KINDS else ()
        types = {field.name: field.type for field in fields(old)}
        for name, value in self.changes.items():
            if callable(value) and name not in functions:
                # The game's rows last from run to run, and the function may write to its argument.
                value = value(deepcopy(getattr(old, name)))
                value = round(value) if types[name] is int and type(value) is float else value
                check_value(kind, name, value)
            values[name] = value
        new = replace(old, **values)
        if kind is BossFight and len(new.phases) != len(old.phases):
            raise ValueError(f"its moves are written for {len(old.phases)} phases: keep so many")
        return new

    def _within(self, value: Any) -> Any:
        """The same object, if there is no such part in it."""
        if type(value) is self.part:
            return self._changed(value)
        inner = _contents(value)
        new = {key: self._within(item) for key, item in inner.items()}
        if all(new[key] is item for key, item in inner.items()):
            return value
        if isinstance(value, list | tuple):
            return type(value)(new.values())
        return replace(value, **new)


def _contents(value: Any) -> dict[Any, Any]:
    """A list's items, or a dataclass's fields. A row inside another is patched by its own name."""
    if type(value) in (list, tuple):
        return dict(enumerate(value))
    if not is_dataclass(value) or isinstance(value, type):
        return {}
    inner = {field.name: getattr(value, field.name) for field in fields(value) if field.init}
    return {name: item for name, item in inner.items() if name not in ("rule", "bonuses")}


def _parts_in(value: Any) -> set[type]:
    inner = _contents(value).values()
    return {type(item) for item in inner if is_dataclass(item)}.union(*map(_parts_in, inner))
