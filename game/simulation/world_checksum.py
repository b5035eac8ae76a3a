"""A digest of a whole world, mods' components included, for comparing two runs of the same code.

It changes when a class or a field does, so nothing stores it. Replays use checksum.py.
"""

from collections import deque
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import lru_cache
from hashlib import blake2b
from numbers import Number
from random import Random
from typing import Any

import numpy as np

from components import Catalogue, Cave, Hive, Position, Star, StarField, Tile
from components.events import Listeners
from systems import Frame, the
from systems.esper_internals import entities_by_kind, every_entity

UNCHECKED = {Star, StarField, Listeners, Frame, Catalogue, Hive}
PLAIN = {type(None), bool, int, float, str}
MAX_DEPTH = 12


def world_checksum() -> str:
    """Covers every component's fields, but not an entity's id or a field with `compare=False`."""
    entities, cave = every_entity(), the(Cave)
    bare = _bare_tiles(cave)
    rock: list[float] = []
    for entity in map(cave.tiles.__getitem__, sorted(cave.tiles)):
        if entity in bare:
            parts = entities[entity]
            rock += parts[Position].x, parts[Position].y, parts[Tile].shape

    others = []
    for parts in map(entities.__getitem__, entities.keys() - bare):
        if texts := [text_of(part) for kind, part in parts.items() if kind not in UNCHECKED]:
            others.append("".join(sorted(texts)))

    digest = blake2b(np.array(rock, "<f8").tobytes(), digest_size=8)
    digest.update("\n".join(sorted(others)).encode(errors="backslashreplace"))
    return digest.hexdigest()


def _bare_tiles(cave: Cave) -> set[int]:
    """Those with a Tile, a Position and nothing else. The thousands of them skip `text_of`."""
    bare, kinds = set(cave.tiles.values()), entities_by_kind()
    for kind in (Tile, Position):
        bare &= kinds.get(kind, set())
    for other, entities in kinds.items():
        if other not in (Tile, Position):
            bare -= entities
    return bare


def text_of(value: Any, within: tuple[int, ...] = ()) -> str:
    """Like `repr`, but with no addresses and no dependence on the order of a set."""
    kind: type = type(value)
    if kind in PLAIN or (kind is tuple and PLAIN.issuperset(map(type, value))):
        return repr(value)
    if id(value) in within or len(within) > MAX_DEPTH:
        return "..."
    within = (*within, id(value))
    if (names := _compared_fields(kind)) is None:
        if (text := _special(value, within)) is not None:
            return text
        slots = [name for parent in kind.__mro__ for name in vars(parent).get("__slots__", ())]
        names = slots or sorted(getattr(value, "__dict__", ()))
    texts = [kind.__name__]
    for name in names:
        item = getattr(value, name, None)
        texts.append(repr(item) if type(item) in PLAIN else text_of(item, within))
    return f"({','.join(texts)})"


def _special(value: object, within: tuple[int, ...]) -> str | None:
    """For collections, arrays and other values whose state is not in their attributes."""
    match value:
        case list() | tuple() | deque():
            return f"[{','.join([text_of(item, within) for item in value])}]"
        case Enum():
            return value.name
        case bytes() | bytearray():
            return value.hex()
        case np.ndarray() | np.generic():
            return repr(value.tolist())
        case Random():
            return repr(value.getstate())
        case set() | frozenset():
            return str(sorted(text_of(item, within) for item in value))
        case dict():
            return str(sorted(text_of(item, within) for item in value.items()))
        case Number():
            return str(value)
    return str(getattr(value, "__name__", "")) if callable(value) else None


@lru_cache(maxsize=256)
def _compared_fields(kind: type) -> list[str] | None:
    return [field.name for field in fields(kind) if field.compare] if is_dataclass(kind) else None
