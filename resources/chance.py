"""Random numbers that are the same on every machine and every Python.

Python promises that of `Random.random()` alone, so the rest is built on it.
"""

from collections.abc import Iterable, Sequence
from hashlib import sha256, shake_128
from random import Random
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")


def seeded(seed: str, purpose: str) -> Random:
    """A generator of its own for each purpose, so that one's draws never shift another's."""
    digest = sha256(f"{purpose}:{seed}".encode(errors="backslashreplace")).digest()
    return Random(int.from_bytes(digest))


def below(rng: Random, count: int) -> int:
    """A whole number from 0 to `count` - 1."""
    return int(rng.random() * count)


def sample(rng: Random, among: Iterable[T], most: int) -> list[T]:
    """Up to so many, in a random order, and none of them twice."""
    left = list(among)
    return [left.pop(below(rng, len(left))) for _ in range(min(most, len(left)))]


def pick(rng: Random, among: Sequence[T]) -> T:
    """One of them, for one draw."""
    return among[below(rng, len(among))]


def noise(rng: Random, width: int, height: int) -> NDArray[np.float64]:
    """A grid of numbers from 0 up to 1, for the price of one draw."""
    stream = shake_128(rng.random().hex().encode()).digest(2 * width * height)
    return np.asarray(np.frombuffer(stream, "<u2").reshape(height, width) / 65536)
