"""Names, seeds and values as people type them."""

import time
import unicodedata
from math import isfinite
from typing import TypeVar

import msgspec

T = TypeVar("T")

MAX_SEED = 1000
SEED_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
KINDS = {bool: "true or false", int: "a whole number", float: "a number", str: "text in quotes"}


def plain_name(name: str) -> str:
    """Letter case, surrounding spaces and the kind of word-break make no difference to a name."""
    return "_".join(clean_seed(name).replace("-", " ").split())


def clean_seed(text: str) -> str:
    """Any text is a seed; its case and its surrounding spaces don't count."""
    text = text.encode(errors="backslashreplace").decode()
    return unicodedata.normalize("NFC", text.strip().casefold())


def clock_seed() -> str:
    """Six letters from the clock, none of which looks like another."""
    number, base = time.time_ns() // 1000 * 2654435761, len(SEED_LETTERS)
    return "".join(SEED_LETTERS[number // base**place % base] for place in range(6))


def typed(value: object, kind: type[T]) -> T:
    """A value from a file or a command line as the type that it must have."""
    try:
        text = value.strip() if isinstance(value, str) and kind is not str else value
        result = msgspec.convert(text, kind, strict=False)
        if not isinstance(result, float) or isfinite(result):
            return result
    except msgspec.ValidationError:
        pass
    raise ValueError(f"{value!r} is not {KINDS[kind]}")
