"""What a mod's store may hold, and how a change to one is applied."""

import json
from collections.abc import Mapping
from math import isfinite
from typing import Any

Data = dict[str, Any]

MOST_BYTES = 16_000
"""As JSON. A replay has a copy for each stage, and may have 1 MB in all."""
MOST_DEPTH = 16
MOST_WHOLE = 10**18
MISSING: Any = object()


def checked(data: Mapping[str, Any]) -> Data:
    """A copy, as it will be read back from a file. Raises ValueError, which begins with a verb."""
    if not isinstance(data, dict):
        raise ValueError(f"must be a dict, not {type(data).__name__}")
    check_value(data)
    try:
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
    except UnicodeError:
        raise ValueError("holds text that is not valid Unicode") from None
    if len(text) > MOST_BYTES:
        raise ValueError(f"may hold {MOST_BYTES:,} bytes of JSON, not {len(text):,}")
    copy: Data = json.loads(text)
    return copy


def check_value(value: object, depth: int = 0) -> None:
    """Raises ValueError unless it is JSON data."""
    if depth > MOST_DEPTH:
        raise ValueError(f"may nest {MOST_DEPTH} deep, and may not hold itself")
    match value:
        case dict() | list() | tuple() | str() if len(value) > MOST_BYTES:
            raise ValueError(f"may hold {MOST_BYTES:,} bytes of JSON, and this is more")
        case dict():
            for key, item in value.items():
                if not isinstance(key, str):
                    raise ValueError(f"takes only text as a key: use str({key!r})")
                check_value(item, depth + 1)
        case list() | tuple():
            for item in value:
                check_value(item, depth + 1)
        case float() if not isfinite(value):
            raise ValueError(f"may hold only JSON data, and no {value}")
        case int() if abs(value) > MOST_WHOLE:
            raise ValueError("holds whole numbers up to 10**18: use a float")
        case None | int() | float() | str():
            pass
        case _:
            raise ValueError(f"may hold only JSON data, and no {type(value).__name__}")


def filled(data: Data, defaults: Data) -> Data:
    """With the keys of `defaults` that it lacks, at any depth."""
    whole = dict(data)
    for key, default in defaults.items():
        value = whole.setdefault(key, default)
        if isinstance(value, dict) and isinstance(default, dict):
            whole[key] = filled(value, default)
    return whole


def merged(saved: Any, old: Any, new: Any) -> Any:
    """`saved`, with the values that changed from `old` to `new`. It keeps all others."""
    if new == old:
        return saved
    if saved == old or not (isinstance(saved, dict) and isinstance(new, dict)):
        return new
    old = old if isinstance(old, dict) else {}
    values = {
        key: merged(*(each.get(key, MISSING) for each in (saved, old, new))) for key in saved | new
    }
    return {key: value for key, value in values.items() if value is not MISSING}


def overwrite(target: Any, source: Any) -> None:
    """Make one dict equal another. The dicts and lists in it stay the objects that they are."""
    for key in target.keys() - source.keys():
        del target[key]
    for key, value in source.items():
        held = target.get(key)
        if isinstance(held, dict) and isinstance(value, dict):
            overwrite(held, value)
        elif isinstance(held, list) and isinstance(value, list):
            held[:] = value
        else:
            target[key] = value
