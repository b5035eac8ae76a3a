"""A digest of the rules' state, the same on every machine and Python."""

from collections import deque
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import lru_cache
from hashlib import blake2b
from numbers import Number
from random import Random

import esper
import numpy as np

from components import Catalogue, Star, StarField
from components.events import Listeners
from systems import Frame

UNCHECKED = (Star, StarField, Listeners, Frame, Catalogue)
MAX_DEPTH = 12


def checksum() -> str:
    """Covers every component's fields, but not an entity's id or a field with `compare=False`."""
    entities = []
    for entity in esper.get_entities():
        components: tuple[object, ...] = esper.components_for_entity(entity)
        parts = [_text(component) for component in components if type(component) not in UNCHECKED]
        if parts:
            entities.append("".join(sorted(parts)))
    text = "\n".join(sorted(entities))
    return blake2b(text.encode(errors="backslashreplace"), digest_size=8).hexdigest()


def _text(value: object, within: tuple[int, ...] = ()) -> str:
    """Like `repr`, but with no addresses and no dependence on the order of a set."""
    if value is None or type(value) in (float, int, str, bool):
        return repr(value)
    if id(value) in within or len(within) > MAX_DEPTH:
        return "..."
    within = (*within, id(value))
    match value:
        case Enum():
            return value.name
        case bytes() | bytearray():
            return value.hex()
        case np.ndarray() | np.generic():
            return repr(value.tolist())
        case Random():
            return repr(value.getstate())
        case set() | frozenset():
            return str(sorted(_text(item, within) for item in value))
        case dict():
            return str(sorted(_text(item, within) for item in value.items()))
        case list() | tuple() | deque():
            return f"[{','.join(_text(item, within) for item in value)}]"
        case Number():
            return str(value)
        case _ if callable(value):
            return str(getattr(value, "__name__", ""))
    kind: type = type(value)
    names = _field_names(kind) or sorted(getattr(value, "__dict__", ()))
    parts = [_text(getattr(value, name, None), within) for name in names]
    return f"{kind.__name__}({','.join(parts)})"


@lru_cache(maxsize=256)
def _field_names(kind: type) -> list[str]:
    if is_dataclass(kind):
        return [field.name for field in fields(kind) if field.compare]
    return [name for parent in kind.__mro__ for name in vars(parent).get("__slots__", ())]
